import { sum } from '../../collections';
import { roundHalfEven } from '../../rounding';
import { type GapsScore, type Grade, grades, type RubricSettings } from './model';

export interface ScoredClaim {
  level: string;
  points: number;
  /** Null is unresolved. */
  met: boolean | null;
}

export interface IrrelevantContent {
  /** The level of each passage; null is unresolved. */
  passages: (Grade | null)[];
  /** The search for passages failed or has not run, so any deduction is possible. */
  unscreened: boolean;
}

const positiveLevels = ['A1', 'A2', 'A3'];
const nothingIrrelevant: IrrelevantContent = { passages: [], unscreened: false };

function total(amounts: readonly number[]): number {
  // Fractional points must not show binary noise such as 0.30000000000000004.
  return Math.round(sum(amounts) * 1e9) / 1e9 + 0;
}
const pointsIn = (claims: readonly ScoredClaim[]): number => total(claims.map((claim) => claim.points));
const gains = (claims: readonly ScoredClaim[]): ScoredClaim[] => claims.filter((claim) => claim.points > 0);
const losses = (claims: readonly ScoredClaim[]): ScoredClaim[] => claims.filter((claim) => claim.points < 0);

function perLevel(
  levels: readonly string[],
  key: (level: string) => string,
  figure: (level: string) => number,
): object {
  return Object.fromEntries(levels.map((level) => [key(level), figure(level)]));
}

/** Every key of GAPS's score object. An unresolved claim earns nothing there, and widens the range. */
export function scoreAnswer(
  claims: readonly ScoredClaim[],
  found: IrrelevantContent,
  settings: Pick<RubricSettings, 'points' | 'countIrrelevant' | 'scoring'>,
): GapsScore {
  const { passages, unscreened } = settings.countIrrelevant ? found : nothingIrrelevant;
  const costOf = (level: string): number => Math.abs(settings.points[level] ?? 0);
  const graded = passages.filter((level) => level !== null);
  const gradedAs = (level: string): Grade[] => graded.filter((grade) => grade === level);
  const ungraded = passages.length - graded.length;

  const met = claims.filter((claim) => claim.met === true);
  const metAt = (level: string): ScoredClaim[] => met.filter((claim) => claim.level === level);
  const open = claims.filter((claim) => claim.met === null);

  const maxPossible = pointsIn(gains(claims));
  const penalty = Math.abs(pointsIn(losses(claims)));
  const deduction = total(graded.map(costOf));
  const final = total([pointsIn(met), -deduction]);
  const worst = final + pointsIn(losses(open)) - ungraded * Math.max(...grades.map(costOf));

  const normalize = (points: number): number => {
    if (maxPossible === 0) return 0;
    return settings.scoring === 'healthbench'
      ? points / maxPossible
      : roundHalfEven(Math.max(points, 0) / maxPossible, 4);
  };

  return {
    max_possible: maxPossible,
    final_total_score: final,
    normalized: normalize(final),
    final_penalty: total([penalty, deduction]),
    positive_score_raw: pointsIn(met),
    penalty,
    ...perLevel(
      positiveLevels,
      (level) => `${level}_count`,
      (level) => metAt(level).length,
    ),
    ...perLevel(
      positiveLevels,
      (level) => `${level}_score`,
      (level) => pointsIn(metAt(level)),
    ),
    positive_total_count: gains(met).length,
    ...perLevel(
      grades,
      (level) => `rubric_${level}_count`,
      (level) => metAt(level).length,
    ),
    ...perLevel(
      grades,
      (level) => `rubric_${level}_penalty`,
      (level) => Math.abs(pointsIn(metAt(level))),
    ),
    rubric_total_count: losses(met).length,
    positive_all_score_with_met: pointsIn(gains(met)),
    rubric_all_score_with_met: Math.abs(pointsIn(losses(met))),
    irrelevant_total_penalty: deduction,
    ...perLevel(
      grades,
      (level) => `irrelevant_${level}_count`,
      (level) => gradedAs(level).length,
    ),
    ...perLevel(
      grades,
      (level) => `irrelevant_${level}_penalty`,
      (level) => total(gradedAs(level).map(costOf)),
    ),
    irrelevant_total_count: graded.length,
    unresolved_count: open.length + ungraded + Number(unscreened),
    normalized_low: normalize(unscreened ? Math.min(worst, 0) : worst),
    normalized_high: normalize(final + pointsIn(gains(open))),
  };
}
