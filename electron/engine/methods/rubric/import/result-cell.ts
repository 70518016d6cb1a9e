import { isRecord } from '../../../../../shared/validation';
import { nestsTooDeeply } from '../../../import/limits';
import { parseLiteral } from './literal';

type Fields = Record<string, unknown>;

/** A JSON cell of earlier results. Excel cuts a long one, and then only the parts that are whole are used. */
export interface ResultCell {
  value: unknown;
  broken: boolean;
  isWhole(part: unknown): boolean;
}

export function readResultCell(cell: string): ResultCell {
  try {
    const value: unknown = JSON.parse(cell === '' ? 'null' : cell);
    if (!nestsTooDeeply(value)) return { value, broken: false, isWhole: () => true };
  } catch {
    // The lenient parser below says how far the cell can be trusted.
  }
  const { value, fault, unfinished } = parseLiteral(cell);
  return { value, broken: fault !== null, isWhole: (part) => !unfinished.has(part) };
}

export function recordsIn(list: unknown, cell?: ResultCell): Fields[] {
  return Array.isArray(list)
    ? list.filter((item): item is Fields => isRecord(item) && (cell?.isWhole(item) ?? true))
    : [];
}

export function stringOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** Names for the voters on one item. A model that was asked twice keeps both of its votes. */
export function voterNames(votes: Fields[]): string[] {
  const seen = new Map<string, number>();
  return votes.map((vote, index) => {
    const name = stringOf(vote.model_id) || `judge ${index + 1}`;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}
