import { sumOf } from '../../../shared/collections';
import type { PlannedTask } from './contract';

const CLOSING_ROUNDS = 5;
const MOST_REORDERED = 0.2;

const lengthOf = (task: PlannedTask): number => sumOf(task.expected, (use) => use.outputTokens);

/** Keeps the order of the cases, but ends with the shortest replies, so that no slot waits long for the last one. */
export function endingEvenly(tasks: readonly PlannedTask[], concurrency: number): PlannedTask[] {
  const closing = tasks.length - Math.min(CLOSING_ROUNDS * concurrency, Math.floor(tasks.length * MOST_REORDERED));
  return [...tasks.slice(0, closing), ...tasks.slice(closing).sort((a, b) => lengthOf(b) - lengthOf(a))];
}
