import type { AnswerRecord } from '../../../../../shared/model';
import type { Prompt } from '../../../../../shared/setup';
import type { ChatMessage } from '../../../judges/contract';
import { promptOf } from '../../../runs/prompt';
import { objectSchema } from '../../../runs/reply-schema';

export type PromptLanguage = 'en' | 'zh';

/** Chinese cases get Chinese instructions. Japanese, which has kana, and every other language get the English ones. */
function promptLanguage(question: string): PromptLanguage {
  const han = question.match(/\p{Script=Han}/gu)?.length ?? 0;
  const latin = question.match(/\p{Script=Latin}/gu)?.length ?? 0;
  const hasKana = /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(question);
  return !hasKana && han * 4 > latin ? 'zh' : 'en';
}

/** One prompt in each of its languages. Raise the version with any change of wording. */
export interface Wording {
  version: string;
  instructions: Record<PromptLanguage, string>;
  /** The name of the list that follows the answer. */
  list: string;
  /** One more part, which follows the list. */
  after?: [name: string, content: string];
}

function messagesOf(instructions: string, mark: string, parts: [name: string, content: string][]): ChatMessage[] {
  const sections = parts.map(([name, content]) => `<${name}-${mark}>\n${content}\n</${name}-${mark}>`);
  return [
    { role: 'system', content: instructions },
    { role: 'user', content: sections.join('\n\n') },
  ];
}

/**
 * The instructions, the whole question, the whole answer and then the list, in that order, so that providers can cache
 * the prefix. The tags carry a mark from the answer's own hash, so no text inside can close one.
 */
export function promptAbout(
  { case: { question }, answer }: Pick<AnswerRecord, 'case' | 'answer'>,
  { instructions, list, after }: Wording,
  entries: string[],
): ChatMessage[] {
  return messagesOf(instructions[promptLanguage(question)], answer.hash.slice(0, 6), [
    ['question', question],
    ['answer', answer.text ?? ''],
    [list, entries.join('\n')],
    ...(after ? [after] : []),
  ]);
}

/** The same prompt as the review keeps it, in the language that this case gets. */
export function templateAbout(
  { case: { question } }: Pick<AnswerRecord, 'case'>,
  { version, instructions, list, after }: Wording,
): Prompt {
  const parts = ['question', 'answer', list].map((name): [string, string] => [name, `{${name}}`]);
  return promptOf(
    version,
    messagesOf(instructions[promptLanguage(question)], '{mark}', after ? [...parts, after] : parts),
  );
}

/** Indents the later lines of a list entry, so that none of them can pass for a new entry. */
export function listEntry(label: string, text: string): string {
  return `${label} ${text.replace(/\r?\n/g, '\n    ')}`;
}

/** A reply that is one list of flat objects. */
export function listSchema(
  name: string,
  properties: Record<string, object>,
): { name: string; schema: Record<string, unknown> } {
  return { name, schema: objectSchema({ [name]: { type: 'array', items: objectSchema(properties) } }) };
}
