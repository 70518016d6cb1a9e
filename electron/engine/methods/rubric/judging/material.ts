import type { AnswerRecord } from '../../../../../shared/model';
import type { ChatMessage } from '../../../judges/contract';
import { objectSchema } from '../../../runs/reply-schema';

export type PromptLanguage = 'en' | 'zh';

/** Chinese cases get Chinese instructions. Japanese, which has kana, and every other language get the English ones. */
function promptLanguage(question: string): PromptLanguage {
  const han = question.match(/\p{Script=Han}/gu)?.length ?? 0;
  const latin = question.match(/\p{Script=Latin}/gu)?.length ?? 0;
  const hasKana = /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(question);
  return !hasKana && han * 4 > latin ? 'zh' : 'en';
}

/**
 * The instructions, the whole question, the whole answer and then the list, in that order, so that providers can cache
 * the prefix. The tags carry a mark from the answer's own hash, so no text inside can close one.
 */
export function promptAbout(
  record: Pick<AnswerRecord, 'case' | 'answer'>,
  instructions: Record<PromptLanguage, string>,
  lists: Record<string, string[]>,
): ChatMessage[] {
  const mark = record.answer.hash.slice(0, 6);
  const section = (name: string, content: string): string => `<${name}-${mark}>\n${content}\n</${name}-${mark}>`;
  const sections = [
    section('question', record.case.question),
    section('answer', record.answer.text ?? ''),
    ...Object.entries(lists).map(([name, entries]) => section(name, entries.join('\n'))),
  ];
  return [
    { role: 'system', content: instructions[promptLanguage(record.case.question)] },
    { role: 'user', content: sections.join('\n\n') },
  ];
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
