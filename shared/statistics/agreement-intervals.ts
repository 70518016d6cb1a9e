import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { entry, sum, sumOf } from '../collections';
import { PairTable } from './agreement';
import { type Interval, wilsonInterval } from './intervals';

export type AgreementFigure = 'agreement' | 'kappa' | 'alpha';

/** Half of a 95% interval, from a figure's value without each of two or more cases in turn. */
export function jackknifeReach(leftOut: readonly number[]): number {
  const mean = sum(leftOut) / leftOut.length;
  const variance = (1 - 1 / leftOut.length) * sumOf(leftOut, (value) => (value - mean) ** 2);
  return tQuantile(0.975, leftOut.length - 1) * Math.sqrt(variance);
}

/** Ratings counted for each case apart. Claims of one case go together, so the case is the unit of uncertainty. */
export class CaseTables {
  private readonly tables = new Map<number, PairTable>();

  of(caseId: number): PairTable {
    return entry(this.tables, caseId, () => new PairTable());
  }

  whole(): PairTable {
    return [...this.tables.values()].reduce((whole, table) => whole.addTable(table), new PairTable());
  }

  /**
   * A jackknife over cases, with Student's t. That shrinks to nothing where raters always agree, so it is widened to
   * hold the Wilson interval of their agreement on `items` claims, put on the figure's own scale.
   * Null for one case, or where the figure is undefined.
   */
  interval(figure: AgreementFigure, items: number): Interval | null {
    const cases = [...this.tables.values()];
    const whole = this.whole();
    const estimate = whole[figure]();
    if (estimate === null || cases.length < 2) return null;

    const lowest = figure === 'agreement' ? 0 : -1;
    const leftOut = cases.flatMap((table) => new PairTable().addTable(whole).addTable(table, -1)[figure]() ?? []);
    // Without one case the figure is undefined, so it rests on that case alone.
    if (leftOut.length < cases.length) return { low: lowest, high: 1 };
    const reach = jackknifeReach(leftOut);

    const chance = figure === 'agreement' ? 0 : whole.chance(figure);
    const scaled = (share: number): number => (share - chance) / (1 - chance);
    const { low = 0, high = 1 } = wilsonInterval((whole.agreement() ?? 0) * items, items) ?? {};
    return {
      low: Math.max(lowest, Math.min(estimate - reach, scaled(low))),
      high: Math.min(1, Math.max(estimate + reach, scaled(high))),
    };
  }
}
