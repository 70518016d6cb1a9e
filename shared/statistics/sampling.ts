import { sum } from '../collections';
import { Z_95 } from './intervals';

/** One claim of one model's answers. */
export interface Unit {
  /** What the claim adds to the model's score when it is Met. */
  weight: number;
  /** The expected chance that the verdict is wrong. */
  doubt: number;
}

/** A drawn claim, once it is decided. */
export interface Observation {
  weight: number;
  chance: number;
  /** The reviewer's Met (1 or 0) minus the judges'. */
  error: number;
}

const UNIFORM_SHARE = 0.2;
/** The chance of error is kept above 0, so that any claim can be drawn, and at most a half. */
const expectedError = (doubt: number): number => Math.min(0.5, Math.max(0.02, doubt));

/** Each unit's chance of being drawn. They add up to `share` of the units, and none passes 1. */
export function drawChances(units: readonly Unit[], share: number): number[] {
  const stakes = units.map(({ weight, doubt }) => Math.abs(weight) * Math.sqrt(expectedError(doubt)));
  const total = sum(stakes);
  const sizes = stakes.map((stake) => UNIFORM_SHARE / units.length + (total && ((1 - UNIFORM_SHARE) * stake) / total));
  if (share >= 1) return sizes.map(() => 1);
  // What the cap takes from the largest units goes to the others.
  let budget = share * units.length;
  let rest = sum(sizes);
  for (const size of Float64Array.from(sizes).sort().reverse()) {
    if (size * budget < rest) break;
    budget -= 1;
    rest -= size;
  }
  return sizes.map((size) => Math.min(1, (size * budget) / rest));
}

/** The variance that one wrong verdict on a drawn claim adds. */
function spread(weight: number, chance: number): number {
  return (1 - chance) * (weight / chance) ** 2;
}

/** Two more wrong verdicts than were seen, since a sample with few errors would otherwise claim too much. */
const GUARD_ERRORS = 2;

export interface Correction {
  /** To be added to the score from the verdicts. */
  shift: number;
  variance: number;
}

/** The Horvitz-Thompson estimate of what deciding every claim would change. */
export function correctionFrom(observations: readonly Observation[]): Correction {
  let shift = 0;
  let variance = 0;
  let guard = 0;
  let sampled = 0;
  for (const { weight, chance, error } of observations) {
    shift += (weight * error) / chance;
    variance += spread(weight * error, chance);
    guard += spread(weight, chance);
    if (chance < 1) sampled++;
  }
  return { shift, variance: variance + (sampled && (GUARD_ERRORS * guard) / sampled) };
}

/** Half the width that the interval would have if the judges erred as often as expected. */
export function expectedMargin(units: readonly Unit[], chances: readonly number[]): number {
  let variance = 0;
  let guard = 0;
  let sampled = 0;
  units.forEach(({ weight, doubt }, index) => {
    const chance = chances[index] ?? 1;
    variance += chance * expectedError(doubt) * spread(weight, chance);
    guard += chance * spread(weight, chance);
    if (chance < 1) sampled += chance;
  });
  return Z_95 * Math.sqrt(variance + (sampled && (GUARD_ERRORS * guard) / sampled));
}
