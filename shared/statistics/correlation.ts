import { sumOf } from '../collections';
import { type Estimate, FEWEST_PAIRS, Z_95 } from './intervals';

/** Each value's rank, less the mean rank. Equal values share the mean of theirs. */
function centredRanks(values: readonly number[]): number[] {
  const [first, last] = [new Map<number, number>(), new Map<number, number>()];
  for (const [place, value] of Float64Array.from(values).sort().entries()) {
    if (!first.has(value)) first.set(value, place);
    last.set(value, place);
  }
  return values.map((value) => ((first.get(value) ?? 0) + (last.get(value) ?? 0) - (values.length - 1)) / 2);
}

/** Spearman's rank correlation, with Bonett and Wright's interval. Null for few points, or where one side never varies. */
export function rankCorrelation(points: readonly (readonly [number, number])[]): Estimate | null {
  if (points.length < FEWEST_PAIRS) return null;
  const [xs, ys] = [centredRanks(points.map(([x]) => x)), centredRanks(points.map(([, y]) => y))];
  const scale = Math.sqrt(sumOf(xs, (x) => x * x) * sumOf(ys, (y) => y * y));
  if (scale === 0) return null;
  const estimate = Math.max(-1, Math.min(1, sumOf(xs.entries(), ([place, x]) => x * (ys[place] ?? 0)) / scale));
  const reach = Z_95 * Math.sqrt((1 + estimate ** 2 / 2) / (points.length - 3));
  return { estimate, low: Math.tanh(Math.atanh(estimate) - reach), high: Math.tanh(Math.atanh(estimate) + reach) };
}
