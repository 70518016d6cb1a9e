import { UserError } from '../../shared/errors';
import { encodingExamples } from '../../shared/messages/encodings';
import type { Notice } from '../../shared/model';
import type { Text } from '../../shared/text';
import { verbatim } from '../../shared/text';

/** Users' and models' words stay words: a control character could move the cursor or retitle the window. */
function printable(words: string): string {
  return words.replace(/[^\P{Cc}\n\t]/gu, ' ');
}

/** Results go to standard output, and everything else to standard error. */
export function print(words: string): void {
  process.stdout.write(`${printable(words)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function say(words: string): void {
  process.stderr.write(`${printable(words)}\n`);
}

export function warn(message: Text | string): void {
  say(`Warning: ${typeof message === 'string' ? message : message.en}`);
}

export const HOW_TO_CHOOSE = `To choose an encoding, add --encoding NAME, such as ${encodingExamples}.`;

/** What a command adds to a message, whose own words are for the app too and so name no flag. */
export function cureFor(code: string): string {
  const aboutEncoding = code === 'encoding.assumed' || code === 'encoding.misfit';
  return aboutEncoding ? ` ${HOW_TO_CHOOSE}` : '';
}

/** Returns whether any data was left out, which is exit code 3. */
export function warnOfNotices(notices: readonly Notice[]): boolean {
  for (const notice of notices) warn(notice.text.en + cureFor(notice.code));
  return notices.some((notice) => notice.severity === 'skipped');
}

/** A command was used wrongly. Commands speak English alone. */
export function usageError(words: string): UserError {
  return new UserError(verbatim(words), 'input', 'usage');
}
