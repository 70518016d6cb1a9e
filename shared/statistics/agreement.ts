/** How often two raters gave each pair of values. Counts may be weighted. */
export class PairTable {
  total = 0;
  private agreed = 0;
  private readonly firsts = new Map<string, number>();
  private readonly seconds = new Map<string, number>();

  add(first: string, second: string, weight = 1): void {
    this.total += weight;
    if (first === second) this.agreed += weight;
    this.firsts.set(first, (this.firsts.get(first) ?? 0) + weight);
    this.seconds.set(second, (this.seconds.get(second) ?? 0) + weight);
  }

  /** Adds another table's counts, or with a weight of -1 takes them away. */
  addTable(other: PairTable, weight = 1): this {
    this.total += weight * other.total;
    this.agreed += weight * other.agreed;
    for (const side of ['firsts', 'seconds'] as const)
      for (const [value, count] of other[side]) this[side].set(value, (this[side].get(value) ?? 0) + weight * count);
    return this;
  }

  /** The agreement that chance alone would give, as each figure reckons it. */
  chance(figure: 'kappa' | 'alpha'): number {
    const { total } = this;
    const matching = this.matchingPairs();
    return figure === 'kappa' ? matching / total ** 2 : (matching - total) / (total * (total - 1));
  }

  agreement(): number | null {
    return this.total > 0 ? this.agreed / this.total : null;
  }

  /** Cohen's kappa. Null when chance alone would give full agreement, as when both always say the same one thing. */
  kappa(): number | null {
    return this.beyondChance(this.chance('kappa'));
  }

  /** Krippendorff's nominal alpha, for a table that was filled by `addUnit`. */
  alpha(): number | null {
    return this.beyondChance(this.chance('alpha'));
  }

  /** Adds the coincidences of all the values that any number of raters gave one item. */
  addUnit(values: readonly string[], times = 1): void {
    values.forEach((first, place) => {
      values.forEach((second, other) => {
        if (other !== place) this.add(first, second, times / (values.length - 1));
      });
    });
  }

  private matchingPairs(): number {
    return [...this.firsts].reduce((sum, [value, count]) => sum + count * (this.seconds.get(value) ?? 0), 0);
  }

  private beyondChance(chance: number): number | null {
    const observed = this.agreement();
    return observed === null || chance > 1 - 1e-12 ? null : (observed - chance) / (1 - chance);
  }
}

/** A judge against the reviewer, whose decision is taken as true. Positive is Met. */
export interface Confusion {
  truePositive: number;
  falsePositive: number;
  falseNegative: number;
  trueNegative: number;
}

export interface Agreement {
  agreement: number | null;
  kappa: number | null;
  /** The mean of the F1 for Met and the F1 for Not met. Null when the reviewer never used one of the two. */
  macroF1: number | null;
}

export function emptyConfusion(): Confusion {
  return { truePositive: 0, falsePositive: 0, falseNegative: 0, trueNegative: 0 };
}

export function confusionCell(judgeMet: boolean, reviewerMet: boolean): keyof Confusion {
  if (judgeMet) return reviewerMet ? 'truePositive' : 'falsePositive';
  return reviewerMet ? 'falseNegative' : 'trueNegative';
}

export function agreementOf({ truePositive, falsePositive, falseNegative, trueNegative }: Confusion): Agreement {
  const table = new PairTable();
  table.add('met', 'met', truePositive);
  table.add('met', 'not', falsePositive);
  table.add('not', 'met', falseNegative);
  table.add('not', 'not', trueNegative);
  const f1 = (hits: number): number => (2 * hits) / (2 * hits + falsePositive + falseNegative);
  const bothUsed = truePositive + falseNegative > 0 && trueNegative + falsePositive > 0;
  return {
    agreement: table.agreement(),
    kappa: table.kappa(),
    macroF1: bothUsed ? (f1(truePositive) + f1(trueNegative)) / 2 : null,
  };
}
