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

/** Matches by id alone. Ids that were not asked are ignored, and one that is answered in two ways has no vote. */
export function votesIn(
  entries: readonly Entry[],
  asked: readonly number[],
  readValue: (entry: Entry) => string | null,
): Map<number, CastVote> {
  const votes = new Map<number, CastVote>();
  for (const id of asked) {
    const given = entries.filter((entry) => readId(entry.id) === id);
    const [first] = given;
    const value = first ? readValue(first) : null;
    if (!first || value === null || given.some((entry) => readValue(entry) !== value)) continue;
    votes.set(id, { value, reason: textOf(first.reason), quote: textOf(first.quote) });
  }
  return votes;
}
