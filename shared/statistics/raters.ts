import type { Ruling } from '../assessment';
import { entry, sum } from '../collections';
import { PairTable } from './agreement';

export interface RaterPair {
  first: string;
  second: string;
  /** The items that both rated. */
  items: number;
  agreement: number | null;
  kappa: number | null;
}

/** Agreement among reviewers, or among judges. Each may have rated only some of the items. */
export interface RaterAgreement {
  raters: { name: string; items: number; values: Record<string, number> }[];
  pairs: RaterPair[];
  /** The items that two or more rated. */
  sharedItems: number;
  alpha: number | null;
}

export type Ratings = ReadonlyMap<string, string>;

export class RaterTally {
  private readonly values = new Map<string, Map<string, number>>();
  private readonly pairs = new Map<string, Map<string, PairTable>>();
  private readonly coincidences = new PairTable();
  private sharedItems = 0;

  /** Takes one item's values by rater. */
  add(ratings: Ratings): void {
    for (const [name, value] of ratings) {
      const counts = entry(this.values, name, () => new Map<string, number>());
      counts.set(value, (counts.get(value) ?? 0) + 1);
      for (const [other, otherValue] of ratings) {
        if (name >= other) continue;
        const tables = entry(this.pairs, name, () => new Map<string, PairTable>());
        entry(tables, other, () => new PairTable()).add(value, otherValue);
      }
    }
    if (ratings.size < 2) return;
    this.sharedItems++;
    this.coincidences.addUnit([...ratings.values()]);
  }

  finish(): RaterAgreement {
    return {
      raters: byName(this.values).map(([name, counts]) => ({
        name,
        items: sum(counts.values()),
        values: Object.fromEntries(counts),
      })),
      pairs: byName(this.pairs).flatMap(([first, tables]) =>
        byName(tables).map(([second, table]) => ({
          first,
          second,
          items: table.total,
          agreement: table.agreement(),
          kappa: table.kappa(),
        })),
      ),
      sharedItems: this.sharedItems,
      alpha: this.coincidences.alpha(),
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
