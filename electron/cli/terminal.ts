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

const WHERE_POINTS_ARE = 'A command takes the points from "point" in config.yaml.';

const cures = new Map([
  ['add.noAnswerColumn', 'To choose it, add --answer-columns NAME.'],
  ['add.unusedProse', 'To choose it, add --answer-columns NAME.'],
  ['encoding.assumed', HOW_TO_CHOOSE],
  ['encoding.misfit', HOW_TO_CHOOSE],
  ['exam.unknownBase', 'Here, add --cop-base 0 or --cop-base 1.'],
  ['import.levelWithoutPoints', WHERE_POINTS_ARE],
  ['judgedInput.otherPoints', WHERE_POINTS_ARE],
  ['import.noQuestionColumn', 'To choose it, add --question-col NAME.'],
  [
    'import.noRubricColumn',
    'To choose it, add --rubric-col NAME, or --claim-col NAME for one claim a row. If it has none, add --rubric-col none.',
  ],
  ['add.unmatched', 'To add it as a case with no rubric, add --new-cases.'],
  ['add.noMatch', 'To add its questions as new cases, add --new-cases.'],
  ['cases.withoutRubric', 'To draft the rubrics, use "second-opinion draft".'],
  ['import.unusedProse', 'To choose it, add --answer-columns NAME.'],
  ['import.labelsUnread', 'To choose it, add --label-columns NAME.'],
  ['import.labelUnknown', 'To say what it means, add --labels LABEL=met or LABEL=not_met.'],
]);

/** What a command adds to a message, whose own words are for the app too and so name no flag. */
export function cureFor(code: string): string {
  return cures.has(code) ? ` ${cures.get(code)}` : '';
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
