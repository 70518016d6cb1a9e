import { sum } from '../collections';
import { seededResampler } from './random';

/** Every interval in the product is at 95%. */
export interface Interval {
  low: number;
  high: number;
}

export interface Estimate extends Interval {
  estimate: number;
}

export interface Difference extends Estimate {
  /** The cases that both sides have. */
  cases: number;
  /** False when the interval covers 0, or the cases are too few to tell. */
  distinguishable: boolean;
}

export interface BootstrapOptions {
  seed?: number;
  resamples?: number;
}

export const Z_95 = 1.959963984540054;
export const BOOTSTRAP_RESAMPLES = 2000;
/** With fewer, even a lead in every case comes by chance more than once in twenty. */
export const FEWEST_PAIRS = 6;

/** The Wilson score interval of a proportion. Null when there are no trials. */
export function wilsonInterval(successes: number, trials: number): Estimate | null {
  if (trials <= 0) return null;
  const estimate = successes / trials;
  const pull = Z_95 ** 2 / trials;
  const centre = (estimate + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((estimate * (1 - estimate) + pull / 4) / trials)) / (1 + pull);
  return { estimate, low: successes === 0 ? 0 : centre - reach, high: successes === trials ? 1 : centre + reach };
}

/** Interpolates between neighbours, as NumPy and Excel do. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)] ?? 0;
  return below + (place % 1) * ((sorted[Math.ceil(place)] ?? 0) - below);
}

/** The mean of each resample. `values` are sorted first, so that the result does not depend on the order of the rows. */
export function resampledMeans(
  values: readonly number[],
  { seed = 1, resamples = BOOTSTRAP_RESAMPLES }: BootstrapOptions = {},
): Float64Array {
  const pool = Float64Array.from(values).sort();
  const sumOfResample = seededResampler(seed);
  return new Float64Array(resamples).map(() => sumOfResample(pool) / pool.length);
}

/** The mean of one value a case, with its percentile bootstrap interval. Null for fewer than two cases. */
export function bootstrapMean(values: readonly number[], options: BootstrapOptions = {}): Estimate | null {
  if (values.length < 2) return null;
  const means = resampledMeans(values, options).sort();
  const estimate = sum(Float64Array.from(values).sort()) / values.length;
  return { estimate, low: quantile(means, 0.025), high: quantile(means, 0.975) };
}

/** `first` minus `second`, resampling the cases that both have. Null when they share fewer than two. */
export function pairedDifference<Key>(
  first: ReadonlyMap<Key, number>,
  second: ReadonlyMap<Key, number>,
  options: BootstrapOptions = {},
): Difference | null {
  const differences: number[] = [];
  for (const [key, value] of first) {
    const other = second.get(key);
    if (other !== undefined) differences.push(value - other);
  }
  const interval = bootstrapMean(differences, options);
  if (!interval) return null;
  const rounding = 1e-12;
  const distinguishable = differences.length >= FEWEST_PAIRS && (interval.low > rounding || interval.high < -rounding);
  return { ...interval, cases: differences.length, distinguishable };
}
