import { sum, sumOf } from '../../../collections';
import { quantile } from '../../../statistics/intervals';

export interface Spread {
  mean: number;
  /** The sample standard deviation. Null for one value. */
  sd: number | null;
  min: number;
  q1: number;
  median: number;
  q3: number;
  max: number;
  /** The furthest values within 1.5 interquartile ranges of the box. */
  whiskers: [number, number];
  /** The distinct values beyond the whiskers, to two decimals. */
  outliers: number[];
}

export function spreadOf(values: readonly number[]): Spread | null {
  if (values.length === 0) return null;
  const sorted = Float64Array.from(values).sort();
  const mean = sum(sorted) / sorted.length;
  const squares = sumOf(sorted, (value) => (value - mean) ** 2);
  const q1 = quantile(sorted, 0.25);
  const q3 = quantile(sorted, 0.75);
  const reach = 1.5 * (q3 - q1) + 1e-9;
  const isNear = (value: number): boolean => value >= q1 - reach && value <= q3 + reach;
  return {
    mean,
    sd: sorted.length > 1 ? Math.sqrt(squares / (sorted.length - 1)) : null,
    min: quantile(sorted, 0),
    q1,
    median: quantile(sorted, 0.5),
    q3,
    max: quantile(sorted, 1),
    whiskers: [sorted.find(isNear) ?? q1, sorted.findLast(isNear) ?? q3],
    outliers: [...new Set(sorted.filter((value) => !isNear(value)).map((value) => Math.round(value * 100) / 100))],
  };
}

export const DENSITY_STEPS = 50;

/**
 * A Gaussian kernel density with Scott's bandwidth, at even steps from `from` to `to`. It is reflected at both ends,
 * since no score lies beyond them and many can sit exactly on the floor.
 */
export function densityOf(values: readonly number[], [from, to]: readonly [number, number]): number[] {
  const step = (to - from) / DENSITY_STEPS;
  const width = Math.max((spreadOf(values)?.sd ?? 0) * values.length ** -0.2, step);
  const bell = (distance: number): number => Math.exp(-0.5 * (distance / width) ** 2);
  const scale = Math.max(values.length, 1) * width * Math.sqrt(2 * Math.PI);
  return Array.from({ length: DENSITY_STEPS + 1 }, (_, index) => {
    const at = from + index * step;
    let sum = 0;
    for (const value of values) sum += bell(at - value) + bell(at + value - 2 * from) + bell(2 * to - at - value);
    return sum / scale;
  });
}
