import { sumOf } from '../../../shared/collections';
import type { Work } from './contract';

const CLOSING_ROUNDS = 5;
const MOST_REORDERED = 0.2;

const lengthOf = (work: Work): number => sumOf(work.expected, (use) => use.outputTokens);

/** Keeps the order of the cases, but ends with the shortest replies, so that no slot waits long for the last one. */
export function endingEvenly(work: readonly Work[], concurrency: number): Work[] {
  const closing = work.length - Math.min(CLOSING_ROUNDS * concurrency, Math.floor(work.length * MOST_REORDERED));
  return [...work.slice(0, closing), ...work.slice(closing).sort((a, b) => lengthOf(b) - lengthOf(a))];
}
