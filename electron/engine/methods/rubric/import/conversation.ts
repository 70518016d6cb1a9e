import type { RubricCaseDetail } from '../../../../../shared/methods/rubric/model';
import { isRecord } from '../../../../../shared/validation';
import { nameKey } from '../../../import/sheet';
import { tidy } from './keys';
import { parseLiteral } from './literal';

type Turn = NonNullable<RubricCaseDetail['turns']>[number];

function listIn(cell: string): unknown[] {
  if (!cell.startsWith('[')) return [];
  const { value, fault } = parseLiteral(cell);
  return !fault && Array.isArray(value) ? value : [];
}

/** A message's content is a text, or a list of parts that are all text. */
function turnOf(value: unknown): Turn | null {
  if (!isRecord(value) || typeof value.role !== 'string') return null;
  const role = nameKey(value.role);
  const content = value.content ?? '';
  if (typeof content === 'string') return { role, content };
  const parts = Array.isArray(content) ? content.map((part) => (isRecord(part) ? part.text : null)) : [null];
  return parts.every((part) => typeof part === 'string') ? { role, content: parts.join('\n\n') } : null;
}

function turnsIn(items: unknown[]): Turn[] {
  const turns = items.map(turnOf);
  return turns.every((turn) => turn !== null) ? turns : [];
}

/** A question, or HealthBench's conversation as its turns and as one labelled text. */
export function readQuestion(cell: string): { question: string; turns?: Turn[] } {
  const turns = turnsIn(listIn(cell));
  const [first] = turns;
  if (!first) return { question: tidy(cell) };
  if (turns.length === 1 && first.role === 'user') return { question: tidy(first.content) };
  const label = (role: string): string => role.charAt(0).toUpperCase() + role.slice(1);
  return { question: turns.map(({ role, content }) => `${label(role)}: ${content}`).join('\n\n'), turns };
}

/** An answer's words, also where the cell holds the chat message that carried them. `data` marks any other JSON. */
export function readAnswer(cell: string): { text: string; data: boolean } {
  if (!/^\s*(\[\s*["'{]|\{\s*["'])/.test(cell)) return { text: cell, data: false };
  const { value, fault } = parseLiteral(cell.trim());
  const choices = isRecord(value) && Array.isArray(value.choices) ? value.choices : null;
  const messages = choices?.map((choice) => (isRecord(choice) ? choice.message : null)) ?? [value].flat();
  const [last, before] = turnsIn(messages).reverse();
  // Of two replies in a row, nobody can tell which was meant.
  const replied = !fault && last?.role === 'assistant' && before?.role !== 'assistant';
  return replied ? { text: last.content.trim() === '' ? '' : last.content, data: false } : { text: cell, data: true };
}

export function readTags(cell: string): string[] {
  return listIn(cell).filter((tag) => typeof tag === 'string');
}

/** HealthBench has no categories, but gives each example one theme. */
export function themeOf(tags: string[]): string {
  return tags.find((tag) => tag.startsWith('theme:'))?.slice('theme:'.length) ?? '';
}

/** The turns of a labelled text, for an export that holds only that. */
export function turnsOf(question: string): Turn[] | undefined {
  const [before, ...parts] = question.split(/(?:^|\n\n)(User|Assistant|System|Developer): /);
  if (before !== '') return undefined;
  return parts.flatMap((role, index) =>
    index % 2 === 0 ? [{ role: role.toLowerCase(), content: parts[index + 1] ?? '' }] : [],
  );
}
