import type { Ruling } from '../assessment';
import { entry, sum } from '../collections';
import { CaseTables } from './agreement-intervals';
import type { Interval } from './intervals';

export interface RaterPair {
  first: string;
  second: string;
  /** The items that both rated. */
  items: number;
  agreement: number | null;
  kappa: number | null;
  /** Over cases. Null where the ratings came without their cases, or from one case alone. */
  agreementInterval: Interval | null;
  kappaInterval: Interval | null;
}

/** Agreement among reviewers, or among judges. Each may have rated only some of the items. */
export interface RaterAgreement {
  raters: { name: string; items: number; values: Record<string, number> }[];
  pairs: RaterPair[];
  /** The items that two or more rated. */
  sharedItems: number;
  alpha: number | null;
  alphaInterval: Interval | null;
}

export type Ratings = ReadonlyMap<string, string>;

export class RaterTally {
  private readonly values = new Map<string, Map<string, number>>();
  private readonly pairs = new Map<string, Map<string, CaseTables>>();
  private readonly coincidences = new CaseTables();
  private sharedItems = 0;

  /** Takes one item's values by rater, or those of `times` items alike. Intervals need the case that it belongs to. */
  add(ratings: Ratings, caseId = 0, times = 1): void {
    for (const [name, value] of ratings) {
      const counts = entry(this.values, name, () => new Map<string, number>());
      counts.set(value, (counts.get(value) ?? 0) + times);
      for (const [other, otherValue] of ratings) {
        if (name >= other) continue;
        const tables = entry(this.pairs, name, () => new Map<string, CaseTables>());
        entry(tables, other, () => new CaseTables())
          .of(caseId)
          .add(value, otherValue, times);
      }
    }
    if (ratings.size < 2) return;
    this.sharedItems += times;
    this.coincidences.of(caseId).addUnit([...ratings.values()], times);
  }

  finish(): RaterAgreement {
    return {
      raters: byName(this.values).map(([name, counts]) => ({
        name,
        items: sum(counts.values()),
        values: Object.fromEntries(counts),
      })),
      pairs: byName(this.pairs).flatMap(([first, tables]) =>
        byName(tables).map(([second, cases]) => {
          const table = cases.whole();
          return {
            first,
            second,
            items: table.total,
            agreement: table.agreement(),
            kappa: table.kappa(),
            agreementInterval: cases.interval('agreement', table.total),
            kappaInterval: cases.interval('kappa', table.total),
          };
        }),
      ),
      sharedItems: this.sharedItems,
      alpha: this.coincidences.whole().alpha(),
      alphaInterval: this.coincidences.interval('alpha', this.sharedItems),
    };
  }
}

/** Each reviewer's own opinion. An adjudication is not one, and a reviewer who sent two that differ has none. */
export function opinionsOf({ current }: Ruling): Ratings {
  const opinions = new Map<string, string>();
  const torn: string[] = [];
  for (const { reviewer, value, settles } of current) {
    if (value === null || settles !== null) continue;
    if ((opinions.get(reviewer) ?? value) !== value) torn.push(reviewer);
    opinions.set(reviewer, value);
  }
  for (const reviewer of torn) opinions.delete(reviewer);
  return opinions;
}

function byName<Value>(map: ReadonlyMap<string, Value>): [string, Value][] {
  return [...map].sort(([first], [second]) => (first < second ? -1 : 1));
}
