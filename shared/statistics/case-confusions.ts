import { entry } from '../collections';
import { type Agreement, agreementOf, type Confusion, confusionCell, emptyConfusion } from './agreement';
import { CaseTables, jackknifeReach } from './agreement-intervals';
import { wilsonInterval } from './intervals';

/** A figure with its 95% interval. The interval's ends are null where there is only one case. */
export interface Measured {
  estimate: number;
  low: number | null;
  high: number | null;
}

/** A figure is null where it is undefined. */
export type MeasuredAgreement = Record<keyof Agreement, Measured | null>;

const cells = Object.keys(emptyConfusion()) as (keyof Confusion)[];
/** Weights such as a third leave a remainder when they are taken away again. */
const ROUNDING = 1e-9;

function added(first: Confusion, second: Confusion, sign: 1 | -1): Confusion {
  const sum = emptyConfusion();
  for (const cell of cells) {
    const count = first[cell] + sign * second[cell];
    sum[cell] = count < ROUNDING ? 0 : count;
  }
  return sum;
}

/** How far one more disagreement moves each figure, beside how far it moves plain agreement. */
function leverage({
  truePositive,
  falsePositive,
  falseNegative,
  trueNegative,
}: Confusion): Record<keyof Agreement, number> {
  const total = truePositive + falsePositive + falseNegative + trueNegative;
  const [said, held] = [(truePositive + falsePositive) / total, (truePositive + falseNegative) / total];
  return {
    agreement: 1,
    kappa: 1 / (said * (1 - held) + held * (1 - said)),
    macroF1: 1 / ((said + held) * (2 - said - held)),
  };
}

/** The largest share of claims on which something could happen, and yet be seen on none of these. */
const unseenShare = (claims: number): number => wilsonInterval(0, claims)?.high ?? 1;

/** A rater against a reference, counted for each case apart, since the claims of one case go together. */
export class CaseConfusions {
  private readonly cases = new Map<number, Confusion>();

  /** The weights of one claim add up to 1. */
  add(caseId: number, raterSaidYes: boolean, referenceSaidYes: boolean, weight = 1): void {
    entry(this.cases, caseId, emptyConfusion)[confusionCell(raterSaidYes, referenceSaidYes)] += weight;
  }

  get whole(): Confusion {
    return [...this.cases.values()].reduce((sum, confusion) => added(sum, confusion, 1), emptyConfusion());
  }

  get claims(): number {
    return Math.round(Object.values(this.whole).reduce((sum: number, count: number) => sum + count, 0));
  }

  figures(): MeasuredAgreement {
    const [plain, pooled] = [new CaseTables(), new CaseTables()];
    for (const [caseId, confusion] of this.cases) {
      for (const rater of [true, false]) {
        for (const reference of [true, false]) {
          const count = confusion[confusionCell(rater, reference)];
          plain.of(caseId).add(`${rater}`, `${reference}`, count);
          pooled.of(caseId).add(`${rater}`, `${reference}`, count / 2);
          pooled.of(caseId).add(`${reference}`, `${rater}`, count / 2);
        }
      }
    }
    // With two values, macro-F1 is (1 + kappa) / 2 of the table that pools both raters' shares.
    const ofPooled = pooled.interval('kappa', this.claims);
    const intervals = {
      agreement: plain.interval('agreement', this.claims),
      kappa: plain.interval('kappa', this.claims),
      macroF1: ofPooled && { low: (1 + ofPooled.low) / 2, high: (1 + ofPooled.high) / 2 },
    };
    const estimates = agreementOf(this.whole);
    const measured = (figure: keyof Agreement): Measured | null => {
      const estimate = estimates[figure];
      return estimate === null ? null : { estimate, low: null, high: null, ...intervals[figure] };
    };
    return { agreement: measured('agreement'), kappa: measured('kappa'), macroF1: measured('macroF1') };
  }

  /** The share of claims on which the rater wrongly said yes, minus the share on which it wrongly said no. */
  bias(): Measured | null {
    const biasOf = ({ truePositive, falsePositive, falseNegative, trueNegative }: Confusion): number =>
      (falsePositive - falseNegative) / (truePositive + falsePositive + falseNegative + trueNegative);
    if (this.cases.size === 0) return null;
    return jackknifed(biasOf(this.whole), this.withoutEach().map(biasOf), unseenShare(this.claims), 1);
  }

  /** This rater's figures minus another's. Both must have been given the same claims in the same order. */
  minus(other: CaseConfusions): MeasuredAgreement {
    const [ours, theirs] = [this.withoutEach().map(agreementOf), other.withoutEach().map(agreementOf)];
    const measured = (figure: keyof Agreement): Measured | null => {
      const gap = (first?: Agreement, second?: Agreement): number | null => {
        const [a = null, b = null] = [first?.[figure], second?.[figure]];
        return a === null || b === null ? null : a - b;
      };
      const estimate = gap(agreementOf(this.whole), agreementOf(other.whole));
      if (estimate === null) return null;
      const leftOut = ours.map((figures, at) => gap(figures, theirs[at]));
      const least = unseenShare(this.claims) * Math.max(leverage(this.whole)[figure], leverage(other.whole)[figure]);
      return jackknifed(estimate, leftOut, least, figure === 'kappa' ? 2 : 1);
    };
    return { agreement: measured('agreement'), kappa: measured('kappa'), macroF1: measured('macroF1') };
  }

  private withoutEach(): Confusion[] {
    const { whole } = this;
    return [...this.cases.values()].map((confusion) => added(whole, confusion, -1));
  }
}

/** A jackknife shrinks to nothing where two raters never differ, so it reaches at least `least` each way. */
function jackknifed(estimate: number, leftOut: (number | null)[], least: number, bound: number): Measured {
  if (leftOut.length < 2) return { estimate, low: null, high: null };
  const known = leftOut.filter((value) => value !== null);
  if (known.length < leftOut.length) return { estimate, low: -bound, high: bound };
  const reach = Math.max(jackknifeReach(known), least);
  return { estimate, low: Math.max(-bound, estimate - reach), high: Math.min(bound, estimate + reach) };
}

/** 1 where the whole interval is above 0, -1 where it is below, and otherwise 0. */
export function sideOf(figure: Measured | null): -1 | 0 | 1 {
  if ((figure?.low ?? 0) > 0) return 1;
  return (figure?.high ?? 0) < 0 ? -1 : 0;
}
