import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { groupBy, sumOf } from '../collections';
import type { Estimate } from './intervals';

/** One decision, and whether each of two verdicts agrees with it. */
export interface PairedDecision {
  /** A case, with its reworded variants. */
  family: string;
  /** How many claims it stands for. */
  weight: number;
  before: boolean;
  after: boolean;
}

export interface AgreementChange {
  before: number;
  after: number;
  /** After minus before. */
  difference: Estimate;
  finding: 'gain' | 'loss' | 'unclear';
}

export const FEWEST_DECISIONS = 20;
/** With fewer, even a gain in every case could hardly pass the test below. */
export const FEWEST_CASES = 8;
/** The normal quantile for a risk of 0.5%, as for a timed audit's lead, since she may look often and try several wordings. */
const Z_STRICT = 2.807033768343811;
/** Two more changed verdicts than were seen, since a sample with few would otherwise claim too much. */
const GUARD_CHANGES = 2;

/** Claims of one case go together, so the case is the unit of uncertainty. Null when the decisions are too few. */
export function agreementChange(decisions: readonly PairedDecision[]): AgreementChange | null {
  const cases = [...groupBy(decisions, ({ family }) => family).values()].map((own) => ({
    weight: sumOf(own, ({ weight }) => weight),
    gain: sumOf(own, ({ weight, before, after }) => weight * (Number(after) - Number(before))),
  }));
  if (decisions.length < FEWEST_DECISIONS || cases.length < FEWEST_CASES) return null;
  const total = sumOf(decisions, ({ weight }) => weight);
  const share = (side: 'before' | 'after'): number => sumOf(decisions, (it) => it.weight * Number(it[side])) / total;
  const estimate = sumOf(cases, ({ gain }) => gain) / total;
  const spread = sumOf(cases, ({ gain, weight }) => (gain - estimate * weight) ** 2) / (1 - 1 / cases.length);
  const guard = (GUARD_CHANGES * sumOf(decisions, ({ weight }) => weight ** 2)) / decisions.length;
  const margin = (tQuantile(0.975, cases.length - 1) * Math.sqrt(spread + guard)) / total;
  const [low, high] = [Math.max(-1, estimate - margin), Math.min(1, estimate + margin)];
  // If lessons did nothing, each case's change would be as likely to have the other sign.
  const beyondChance = Math.abs(estimate * total) > Z_STRICT * Math.sqrt(sumOf(cases, ({ gain }) => gain ** 2));
  const finding = !beyondChance ? 'unclear' : low > 0 ? 'gain' : high < 0 ? 'loss' : 'unclear';
  return { before: share('before'), after: share('after'), difference: { estimate, low, high }, finding };
}
