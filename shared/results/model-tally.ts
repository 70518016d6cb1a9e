import type { Assessed, Score, ScoreRange } from '../assessment';

/** How one model stands over a set of answers, under any method. */
export interface ModelSummary {
  /** The mean over the scored answers, or null. Its range also covers the answers that await a score. */
  score: Score | null;
  /** The same from the verdicts alone, before any decision. */
  judgesScore: number | null;
  /** Answers with a score. */
  n: number;
  /** Answers with no verdict at all, or not generated yet. Left out of the mean, but not of its range. */
  unjudged: number;
  /** Those of the unjudged whose case has no rubric, where there are any. They are in neither the mean nor its range. */
  withoutRubric?: number;
  /** Empty answers. Left out of the mean. */
  empty: number;
  items: number;
  /** Items with no outcome. While there are any, the score is provisional. */
  unresolved: number;
  decided: number;
  /** Decisions that differ from a verdict. */
  overridden: number;
}

/** HealthBench lets an answer fall below 0 and clips only the mean. Every other score is within 0 to 1 already. */
function clippedMean(sum: number, count: number): number {
  return Math.min(1, Math.max(0, sum / count));
}

export class MeanScore {
  count = 0;
  private readonly sum: Score = { value: 0, low: 0, high: 0 };
  private readonly awaited = { count: 0, low: 0, high: 0 };

  /** An answer with no score yet widens the range, and leaves the mean alone. */
  addAwaited({ low, high }: ScoreRange): void {
    this.awaited.count++;
    this.awaited.low += low;
    this.awaited.high += high;
  }

  add({ value, low, high }: Score): void {
    this.count++;
    this.sum.value += value;
    this.sum.low += low;
    this.sum.high += high;
  }

  result(): Score | null {
    if (this.count === 0) return null;
    const mean = (sum: number): number => clippedMean(sum, this.count);
    const atEnd = (side: keyof ScoreRange): number =>
      clippedMean(this.sum[side] + this.awaited[side], this.count + this.awaited.count);
    return {
      value: mean(this.sum.value),
      low: Math.min(mean(this.sum.low), atEnd('low')),
      high: Math.max(mean(this.sum.high), atEnd('high')),
    };
  }
}

export class ModelTally {
  private readonly scores = new MeanScore();
  private readonly judges = { sum: 0, count: 0 };
  private withoutRubric = 0;
  private readonly counts = { unjudged: 0, empty: 0, items: 0, unresolved: 0, decided: 0, overridden: 0 };

  add({ record, assessment }: Assessed): void {
    const { counts } = this;
    if (assessment.score) this.scores.add(assessment.score);
    else if (assessment.items.length === 0 && record.answer.text?.trim() === '') counts.empty++;
    else counts.unjudged++;
    if (assessment.awaitsRubric) this.withoutRubric++;
    if (assessment.awaited) this.scores.addAwaited(assessment.awaited);
    if (assessment.judgesScore !== null) {
      this.judges.sum += assessment.judgesScore;
      this.judges.count++;
    }
    for (const { routine, outcome, verdict, ruling } of assessment.items) {
      if (routine) continue;
      counts.items++;
      if (outcome === null) counts.unresolved++;
      if (ruling.state !== 'decided') continue;
      counts.decided++;
      if (verdict !== null && verdict !== ruling.value) counts.overridden++;
    }
  }

  result(): ModelSummary {
    const judgesScore = this.judges.count === 0 ? null : clippedMean(this.judges.sum, this.judges.count);
    const { counts, withoutRubric } = this;
    return {
      score: this.scores.result(),
      judgesScore,
      n: this.scores.count,
      ...counts,
      ...(withoutRubric > 0 && { withoutRubric }),
    };
  }
}

export function isProvisional({ score, unresolved }: Pick<ModelSummary, 'score' | 'unresolved'>): boolean {
  return score !== null && (unresolved > 0 || score.low !== score.high);
}
