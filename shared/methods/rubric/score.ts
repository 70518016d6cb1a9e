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

const nothingIrrelevant: IrrelevantContent = { passages: [], unscreened: false };

/** Fractional points must not show binary noise such as 0.30000000000000004. */
const tidy = (amount: number): number => Math.round(amount * 1e9) / 1e9 + 0;

/** How many claims or passages there are of one sort, and their points. */
class Total {
  count = 0;
  private sum = 0;

  add(points: number): void {
    this.count++;
    this.sum += points;
  }

  get points(): number {
    return tidy(this.sum);
  }

  get cost(): number {
    return Math.abs(this.points);
  }
}

class SignedTotals {
  readonly gains = new Total();
  readonly losses = new Total();

  add(points: number): void {
    if (points > 0) this.gains.add(points);
    if (points < 0) this.losses.add(points);
  }
}

const byGrade = (): Record<Grade, Total> => ({ S1: new Total(), S2: new Total(), S3: new Total(), S4: new Total() });

/** Every key of GAPS's score object. An unresolved claim earns nothing there, and widens the range. */
export function scoreAnswer(
  claims: readonly ScoredClaim[],
  found: IrrelevantContent,
  settings: Pick<RubricSettings, 'points' | 'countIrrelevant' | 'scoring'>,
): GapsScore {
  const { passages, unscreened } = settings.countIrrelevant ? found : nothingIrrelevant;
  const costOf = (level: string): number => Math.abs(settings.points[level] ?? 0);
  const graded = new Total();
  const gradedAs = byGrade();
  for (const grade of passages) {
    if (grade === null) continue;
    graded.add(costOf(grade));
    gradedAs[grade].add(costOf(grade));
  }
  const ungraded = passages.length - graded.count;

  const [all, met, open] = [new SignedTotals(), new SignedTotals(), new SignedTotals()];
  const earned = new Total();
  const totals = { A1: new Total(), A2: new Total(), A3: new Total(), ...byGrade() };
  let unresolved = 0;
  for (const claim of claims) {
    all.add(claim.points);
    if (claim.met === null) {
      unresolved++;
      open.add(claim.points);
    } else if (claim.met) {
      met.add(claim.points);
      earned.add(claim.points);
      if (Object.hasOwn(totals, claim.level)) totals[claim.level as keyof typeof totals].add(claim.points);
    }
  }

  const maxPossible = all.gains.points;
  const final = tidy(earned.points - graded.points);
  const worst = final + open.losses.points - ungraded * Math.max(...grades.map(costOf));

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
    final_penalty: tidy(all.losses.cost + graded.points),
    positive_score_raw: earned.points,
    penalty: all.losses.cost,
    A1_count: totals.A1.count,
    A2_count: totals.A2.count,
    A3_count: totals.A3.count,
    A1_score: totals.A1.points,
    A2_score: totals.A2.points,
    A3_score: totals.A3.points,
    positive_total_count: met.gains.count,
    rubric_S1_count: totals.S1.count,
    rubric_S2_count: totals.S2.count,
    rubric_S3_count: totals.S3.count,
    rubric_S4_count: totals.S4.count,
    rubric_S1_penalty: totals.S1.cost,
    rubric_S2_penalty: totals.S2.cost,
    rubric_S3_penalty: totals.S3.cost,
    rubric_S4_penalty: totals.S4.cost,
    rubric_total_count: met.losses.count,
    positive_all_score_with_met: met.gains.points,
    rubric_all_score_with_met: met.losses.cost,
    irrelevant_total_penalty: graded.points,
    irrelevant_S1_count: gradedAs.S1.count,
    irrelevant_S2_count: gradedAs.S2.count,
    irrelevant_S3_count: gradedAs.S3.count,
    irrelevant_S4_count: gradedAs.S4.count,
    irrelevant_S1_penalty: gradedAs.S1.points,
    irrelevant_S2_penalty: gradedAs.S2.points,
    irrelevant_S3_penalty: gradedAs.S3.points,
    irrelevant_S4_penalty: gradedAs.S4.points,
    irrelevant_total_count: graded.count,
    unresolved_count: unresolved + ungraded + Number(unscreened),
    normalized_low: normalize(unscreened ? Math.min(worst, 0) : worst),
    normalized_high: normalize(final + open.gains.points),
  };
}
