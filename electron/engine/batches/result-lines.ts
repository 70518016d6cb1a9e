import { createReadStream, statSync } from 'node:fs';
import { parseStrictly } from '../../../shared/judges/reply-json';
import type { Detail } from '../../../shared/model';
import { isRecord } from '../../../shared/validation';

export type ResultLine =
  | { type: 'result'; id: string; response: Detail; error: unknown }
  | { type: 'request' }
  /** `cut`: it begins as a result does. `broken`: it is something else. */
  | { type: 'cut' | 'broken' };

const LONGEST_LINE = 16 * 2 ** 20;

/** Windows PowerShell saves what is piped through it as UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

async function* linesIn(path: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let begun = '';
  for await (const chunk of createReadStream(path)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const [first = '', ...others] = decoder.decode(chunk, { stream: true }).split(/\r\n?|\n/);
    if (begun.length <= LONGEST_LINE) begun += first;
    for (const line of others) {
      yield begun;
      begun = line;
    }
  }
  yield begun;
}

export function readResultLine(line: string): ResultLine {
  const value = parseStrictly(line);
  if (value === undefined && /^\{\s*"/.test(line)) return { type: 'cut' };
  if (!isRecord(value) || typeof value.custom_id !== 'string') return { type: 'broken' };
  if (!('response' in value || 'error' in value)) return { type: 'body' in value ? 'request' : 'broken' };
  const response = isRecord(value.response) ? value.response : {};
  return { type: 'result', id: value.custom_id, response, error: value.error || null };
}

/** Each line that is not blank, with its number. The file is never in memory as a whole. */
export async function* resultLines(path: string, secret?: string): AsyncGenerator<ResultLine & { number: number }> {
  let number = 0;
  for await (const line of linesIn(path)) {
    number += 1;
    // Trimming also drops the byte-order marks of files that were joined.
    const trimmed = line.trim();
    if (trimmed) yield { ...readResultLine(secret ? trimmed.replaceAll(secret, '[key]') : trimmed), number };
  }
}

export async function holdsRequests(path: string): Promise<boolean> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  for await (const line of resultLines(path)) return line.type === 'request';
  return false;
}
