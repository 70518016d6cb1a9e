import type { Item } from '../../../assessment';
import { entry, sum, sumOf } from '../../../collections';
import {
  type Agreement,
  agreementOf,
  type Confusion,
  confusionCell,
  emptyConfusion,
} from '../../../statistics/agreement';
import { Z_95 } from '../../../statistics/intervals';
import { MET } from '../model';

/** Lenient errors favour the answer: a merit credited wrongly, or a defect missed. */
export type Lean = 'lenient' | 'strict' | 'neither';

export interface Comparison extends Agreement {
  /** The audited claims that were compared. */
  items: number;
  /** Weighted, so it estimates the counts over every claim. */
  confusion: Confusion;
}

export interface JudgeQuality extends Comparison {
  /** Null for the panel's verdict. */
  judge: string | null;
  lean: Lean;
  /** The macro-F1 is under the review's threshold. */
  belowThreshold: boolean;
  levels: (Comparison & { level: string })[];
}

interface Counts {
  items: number;
  confusion: Confusion;
}

const noCounts = (): Counts => ({ items: 0, confusion: emptyConfusion() });
const compare = (counts: Counts): Comparison => ({ ...counts, ...agreementOf(counts.confusion) });

/** One judge, or the panel, against the reviewer on an audit's claims. */
class QualityTally {
  private readonly overall = noCounts();
  private readonly levels = new Map<string, Counts>();
  /** How far the errors favoured the answer, for each part of the sample that was drawn as one. */
  private readonly favours = new Map<Item | number, number>();

  add(item: Item, value: string, chance: number, drawnWith: Item | number): void {
    const judgeMet = value === MET;
    const reviewerMet = item.ruling.value === MET;
    for (const counts of [this.overall, entry(this.levels, item.claim.level, noCounts)]) {
      counts.items++;
      counts.confusion[confusionCell(judgeMet, reviewerMet)] += 1 / chance;
    }
    const favour = (Math.sign(item.points) * (Number(judgeMet) - Number(reviewerMet))) / chance;
    if (favour !== 0) this.favours.set(drawnWith, favour + (this.favours.get(drawnWith) ?? 0));
  }

  finish(judge: string | null, threshold: number): JudgeQuality {
    const overall = compare(this.overall);
    const favour = sum(this.favours.values());
    const leans = Math.abs(favour) > Z_95 * Math.sqrt(sumOf(this.favours.values(), (each) => each ** 2));
    const direction = favour > 0 ? 'lenient' : 'strict';
    return {
      ...overall,
      judge,
      lean: leans ? direction : 'neither',
      belowThreshold: overall.macroF1 !== null && overall.macroF1 < threshold,
      levels: [...this.levels]
        .map(([level, counts]) => ({ level, ...compare(counts) }))
        .sort((first, second) => first.level.localeCompare(second.level, 'en')),
    };
  }
}

/** The panel and each of its judges against the reviewer. */
export class PanelQuality {
  private readonly judges = new Map<string | null, QualityTally>([[null, new QualityTally()]]);

  /** `answerId` is given where the claim was drawn with others of its answer, whose errors may go together. */
  add(item: Item, chance: number, answerId?: number): void {
    for (const { judge, value } of [{ judge: null, value: item.verdict }, ...item.votes]) {
      if (value !== null)
        entry(this.judges, judge, () => new QualityTally()).add(item, value, chance, answerId ?? item);
    }
  }

  /** The panel comes first. */
  finish(threshold: number): JudgeQuality[] {
    return [...this.judges]
      .map(([judge, tally]) => tally.finish(judge, threshold))
      .sort((first, second) => (first.judge ?? '').localeCompare(second.judge ?? '', 'en'));
  }
}
