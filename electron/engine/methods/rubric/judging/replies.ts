import { readId } from '../../../../../shared/judges/loose-values';
import { isRecord } from '../../../../../shared/validation';

export type Entry = Record<string, unknown>;

export interface CastVote {
  value: string;
  reason: string;
  quote: string;
}

function fieldsOf(value: unknown): Entry {
  if (!isRecord(value)) return {};
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]));
}

export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(' … ');
  return typeof value === 'string' ? value.trim() : '';
}

/** The entries of a reply's list: under its name, or as a bare list, or as one bare entry with an id. */
export function entriesOf(json: unknown, name: string): Entry[] | null {
  const fields = fieldsOf(json);
  const list = Array.isArray(json) ? json : 'id' in fields && !(name in fields) ? [json] : fields[name];
  return Array.isArray(list) ? list.map(fieldsOf) : null;
}

/** A weak model copies the example in its prompt, which is no opinion on the answer. */
export function withoutEchoes(entries: readonly Entry[], example: Entry): Entry[] {
  return entries.filter((entry) => Object.entries(example).some(([field, value]) => entry[field] !== value));
}

/** A judge that counts from 0, or from 1 in a later group, would put each vote on a neighbouring claim. */
function isRenumbered(entries: readonly Entry[], asked: readonly number[]): boolean {
  const given = entries.map((entry) => readId(entry.id));
  const last = Math.max(...asked);
  return asked.some((id) => !given.includes(id)) && given.some((id) => id !== null && id < last && !asked.includes(id));
}

/** Matches by id alone. Ids that were not asked are ignored, and one that is answered in two ways has no vote. */
export function votesIn(
  entries: readonly Entry[],
  asked: readonly number[],
  readValue: (entry: Entry) => string | null,
): Map<number, CastVote> {
  const votes = new Map<number, CastVote>();
  if (isRenumbered(entries, asked)) return votes;
  for (const id of asked) {
    const given = entries.filter((entry) => readId(entry.id) === id);
    const [first] = given;
    const value = first ? readValue(first) : null;
    if (!first || value === null || given.some((entry) => readValue(entry) !== value)) continue;
    votes.set(id, { value, reason: textOf(first.reason), quote: textOf(first.quote) });
  }
  return votes;
}
