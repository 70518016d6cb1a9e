import type { Estimate } from '../../../statistics/intervals';
import { type CaseScores, compared } from '../audit/case-scores';
import type { ModelDifference, Statistics } from '../audit/statistics';
import type { ModelResult } from './overview';

/** Two models compared case by case, each with all its samples. `first` and `second` are their columns. */
export interface Pair extends ModelDifference {
  /** The cases that both have a score for. */
  cases: number;
  /** Neither has a score for any other case. */
  sameCases: boolean;
}

interface Side {
  model: ModelResult;
  scores: CaseScores;
}

type Correction = Pick<Pair, 'corrected' | 'correctedLead'>;

/** The paired difference, moved by each model's correction. The two are audited on their own, so the variances add. */
function corrected(difference: number | undefined, first: ModelResult, second: ModelResult): Correction {
  const [a, b] = [first.corrected, second.corrected];
  if (difference === undefined || !a || !b) return { corrected: null, correctedLead: null };
  const estimate = difference + (a.estimate - (first.score?.value ?? 0)) - (b.estimate - (second.score?.value ?? 0));
  const interval: Estimate = {
    estimate,
    low: Math.max(-1, estimate - Math.hypot(a.estimate - a.low, b.high - b.estimate)),
    high: Math.min(1, estimate + Math.hypot(a.high - a.estimate, b.estimate - b.low)),
  };
  return { corrected: interval, correctedLead: interval.low > 0 ? 'first' : interval.high < 0 ? 'second' : null };
}

function pairOf(first: Side, second: Side, { differences }: Statistics): Pair {
  const cases = [...first.scores.byCase.keys()].filter((caseId) => second.scores.byCase.has(caseId)).length;
  const sameCases = cases === first.model.n && cases === second.model.n;
  const names = { first: first.model.column, second: second.model.column };
  const known =
    first.model.modelIds.length + second.model.modelIds.length === 2
      ? differences.find((each) => each.first === names.first && each.second === names.second)
      : undefined;
  if (known && sameCases) return { ...known, cases, sameCases };
  const paired = known ?? compared(first.scores, second.scores);
  const correction = corrected(paired.overCases?.estimate, first.model, second.model);
  return { ...paired, ...names, ...correction, cases, sameCases };
}

/** Every two models. The first of a pair has the higher score with decisions. */
export function pairsOf(sides: readonly Side[], statistics: Statistics): Pair[] {
  const ranked = sides.toSorted((a, b) => (b.model.score?.value ?? 0) - (a.model.score?.value ?? 0));
  return ranked.flatMap((first, rank) => ranked.slice(rank + 1).map((second) => pairOf(first, second, statistics)));
}
