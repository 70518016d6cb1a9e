import type { Assessed } from '../../../assessment';
import { entry } from '../../../collections';
import { type ModelSummary, ModelTally } from '../../../results/model-tally';
import { claimKinds, type Grade, grades, MET, type RubricAssessment } from '../model';
import { type Spread, spreadOf } from './spread';

/** The lower edges of the score bands. What lies below the last is one more band. */
export const BAND_FLOORS = [0.9, 0.8, 0.7, 0.6] as const;
export const DEFAULT_SCORE_FIELD = 'normalized';

export interface LevelHits {
  level: string;
  met: number;
  /** The claims of this level that have an outcome. */
  judged: number;
}

/** One model's figures over all its answers, or over those of one category. */
export interface Group extends ModelSummary {
  modelId: number;
  /** Of the analysis's score field. */
  spread: Spread | null;
  /** Scored answers in each band, best first. */
  bands: number[];
  hits: LevelHits[];
  /** Irrelevant passages by grade. */
  deductions: Record<Grade, number>;
  /** Each key of GAPS's score object, summed over the answers that have one. */
  totals: Record<string, number>;
}

export class GroupTally {
  readonly values: number[] = [];
  private readonly summary = new ModelTally();
  private readonly bands = [...BAND_FLOORS.map(() => 0), 0];
  private readonly hits = new Map<string, LevelHits>();
  private readonly deductions: Record<Grade, number> = { S1: 0, S2: 0, S3: 0, S4: 0 };
  private keys?: string[];
  private readonly sums: number[] = [];

  constructor(
    private readonly modelId: number,
    private readonly scoreField: string,
  ) {}

  add(answer: Assessed<RubricAssessment>): void {
    const { score, gaps, items } = answer.assessment;
    this.summary.add(answer);
    if (score) {
      this.values.push(this.scoreField === DEFAULT_SCORE_FIELD ? score.value : (gaps?.[this.scoreField] ?? 0));
      const band = BAND_FLOORS.filter((floor) => score.value < floor).length;
      this.bands[band] = (this.bands[band] ?? 0) + 1;
    }
    if (gaps) {
      // Every score object has the same keys in the same order, and a list is much quicker to add to.
      this.keys ??= Object.keys(gaps);
      Object.values(gaps).forEach((value, place) => {
        this.sums[place] = (this.sums[place] ?? 0) + value;
      });
    }
    for (const { claim, outcome, detail } of items) {
      if (claim.kind === claimKinds.passage) {
        const grade = grades.find((known) => known === outcome);
        if (grade && !detail.repeated) this.deductions[grade]++;
      } else if (claim.kind === claimKinds.rubric && outcome !== null) {
        const hits = entry(this.hits, claim.level, () => ({ level: claim.level, met: 0, judged: 0 }));
        hits.judged++;
        if (outcome === MET) hits.met++;
      }
    }
  }

  result(): Group {
    const { modelId, bands, deductions, keys = [], sums } = this;
    const totals = Object.fromEntries(keys.map((key, place) => [key, sums[place] ?? 0]));
    const hits = [...this.hits.values()];
    return { ...this.summary.result(), modelId, spread: spreadOf(this.values), bands, hits, deductions, totals };
  }
}

export function hitsAt(group: Group, level: string): LevelHits {
  return group.hits.find((hits) => hits.level === level) ?? { level, met: 0, judged: 0 };
}
