import { sumOf } from '../../../shared/collections';
import type { PlannedTask } from './contract';

const CLOSING_ROUNDS = 2;
const MOST_REORDERED = 0.2;

const lengthOf = (task: PlannedTask): number => sumOf(task.expected, (use) => use.outputTokens);

/**
 * Keeps the order of the cases until near the end, where it lets all slots finish together. The last round holds replies
 * of every length, so that a slot which comes free early gets a long one, and one which comes free late a short one.
 */
export function endingEvenly(tasks: readonly PlannedTask[], concurrency: number): PlannedTask[] {
  const closing = tasks.length - Math.min(CLOSING_ROUNDS * concurrency, Math.floor(tasks.length * MOST_REORDERED));
  const longestFirst = tasks.slice(closing).sort((a, b) => lengthOf(b) - lengthOf(a));
  const rounds = Math.ceil(longestFirst.length / concurrency);
  const isLast = (_: PlannedTask, place: number): boolean => place % rounds === rounds - 1;
  return [
    ...tasks.slice(0, closing),
    ...longestFirst.filter((task, place) => !isLast(task, place)),
    ...longestFirst.filter(isLast),
  ];
}
