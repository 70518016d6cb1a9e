import type { RubricCaseDetail } from '../../../../../shared/methods/rubric/model';
import { isRecord } from '../../../../../shared/validation';
import { tidy } from './keys';
import { parseLiteral } from './literal';

type Turn = NonNullable<RubricCaseDetail['turns']>[number];

function listIn(cell: string): unknown[] {
  if (!cell.startsWith('[')) return [];
  const { value, fault } = parseLiteral(cell);
  return !fault && Array.isArray(value) ? value : [];
}

function isTurn(value: unknown): value is Turn {
  return isRecord(value) && typeof value.role === 'string' && typeof value.content === 'string';
}

/** A question, or HealthBench's conversation as its turns and as one labelled text. */
export function readQuestion(cell: string): { question: string; turns?: Turn[] } {
  const items = listIn(cell);
  const [first] = items;
  if (!isTurn(first) || !items.every(isTurn)) return { question: tidy(cell) };
  if (items.length === 1 && first.role === 'user') return { question: tidy(first.content) };
  const turns = items.map(({ role, content }) => ({ role, content }));
  const label = (role: string): string => role.charAt(0).toUpperCase() + role.slice(1);
  return { question: turns.map(({ role, content }) => `${label(role)}: ${content}`).join('\n\n'), turns };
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
