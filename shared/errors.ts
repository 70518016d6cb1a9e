import { codeOf, type Text, text } from './text';

/** `input`: the user can mend a file or an argument. `stopped`: work halted and is saved. `internal`: our fault. */
export type ErrorKind = 'input' | 'stopped' | 'internal';

/** An error as data, since a thrown error loses all but its message between threads and processes. */
export interface Problem {
  kind: ErrorKind;
  /** Tells a program which error it is, such as "file.inUse". Compare this, and never the words. */
  code: string;
  text: Text;
}

export type Result<T> = { ok: true; value: T } | { ok: false; problem: Problem };

/** A failure whose message names the place and the cure. */
export class UserError extends Error implements Problem {
  override readonly name = 'UserError';
  readonly text: Text;
  readonly kind: ErrorKind;
  readonly code: string;

  constructor(message: Text, kind: ErrorKind = 'input', code = codeOf(message) ?? 'other') {
    super(message.en);
    this.text = message;
    this.kind = kind;
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toProblem(error: unknown): Problem {
  if (error instanceof UserError) return { kind: error.kind, code: error.code, text: error.text };
  const cause = messageOf(error);
  return {
    kind: 'internal',
    code: 'internal',
    text: text(
      `Something went wrong inside Second Opinion: ${cause}. Your saved work is not affected.`,
      `Second Opinion 内部出错：${cause}。已保存的内容不受影响。`,
      `Second Opinion の内部でエラーが発生しました：${cause}。保存済みの内容に影響はありません。`,
    ),
  };
}

export async function toResult<T>(work: () => T | Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, problem: toProblem(error) };
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw errorOf(result.problem);
}

export function errorOf({ text: message, kind, code }: Problem): UserError {
  return new UserError(message, kind, code);
}
