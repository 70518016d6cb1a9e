import type { Item } from '../../../assessment';
import { entry } from '../../../collections';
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
export class QualityTally {
  private readonly overall = noCounts();
  private readonly levels = new Map<string, Counts>();
  private favour = 0;
  private favourVariance = 0;

  add(item: Item, value: string, chance: number): void {
    const judgeMet = value === MET;
    const reviewerMet = item.ruling.value === MET;
    for (const counts of [this.overall, entry(this.levels, item.claim.level, noCounts)]) {
      counts.items++;
      counts.confusion[confusionCell(judgeMet, reviewerMet)] += 1 / chance;
    }
    const favour = (Math.sign(item.points) * (Number(judgeMet) - Number(reviewerMet))) / chance;
    this.favour += favour;
    this.favourVariance += favour ** 2;
  }

  finish(judge: string | null, threshold: number): JudgeQuality {
    const overall = compare(this.overall);
    const leans = Math.abs(this.favour) > Z_95 * Math.sqrt(this.favourVariance);
    const direction = this.favour > 0 ? 'lenient' : 'strict';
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
