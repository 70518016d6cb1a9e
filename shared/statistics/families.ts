import { groupBy, sum, sumOf } from '../collections';
import {
  BOOTSTRAP_RESAMPLES,
  bootstrapMean,
  type Difference,
  type Estimate,
  FEWEST_PAIRS,
  pairedDifference,
  quantile,
  wilsonInterval,
} from './intervals';
import { seededRandom } from './random';

/** By a case's id, the question that it is a wording of. A family's cases are not independent. One not listed stands alone. */
export type Families = ReadonlyMap<number, string | undefined>;
type ByCase = ReadonlyMap<number, number>;

const ROUNDING = 1e-12;

export function familyCount(caseIds: Iterable<number>, families: Families | undefined): number {
  return new Set([...caseIds].map((id) => families?.get(id) ?? id)).size;
}

/** The mean over cases, with a percentile bootstrap that draws whole families. Null for fewer than two families. */
export function meanByFamily(values: ByCase, families: Families | undefined): Estimate | null {
  if (familyCount(values.keys(), families) === values.size) return bootstrapMean([...values.values()]);
  // Sorted, so that the interval does not depend on the order of the rows.
  const pool = [...groupBy(values, ([id]) => families?.get(id) ?? id).values()]
    .map((own) => ({ total: sum(own.map(([, value]) => value).sort((a, b) => a - b)), size: own.length }))
    .sort((a, b) => a.total - b.total || a.size - b.size);
  if (pool.length < 2) return null;
  const random = seededRandom(1);
  const means = new Float64Array(BOOTSTRAP_RESAMPLES).map(() => {
    let [total, size] = [0, 0];
    for (let pick = 0; pick < pool.length; pick++) {
      const family = pool[Math.floor(random() * pool.length)];
      total += family?.total ?? 0;
      size += family?.size ?? 0;
    }
    return total / size;
  });
  means.sort();
  const estimate = sumOf(pool, ({ total }) => total) / values.size;
  return { estimate, low: quantile(means, 0.025), high: quantile(means, 0.975) };
}

/** `first` minus `second` over the cases that both have. It takes enough families, not cases, to tell them apart. */
export function differenceByFamily(first: ByCase, second: ByCase, families: Families | undefined): Difference | null {
  const shared = [...first].filter(([id]) => second.has(id));
  const differences = new Map(shared.map(([id, value]) => [id, value - (second.get(id) ?? 0)]));
  const count = familyCount(differences.keys(), families);
  if (count === differences.size) return pairedDifference(first, second);
  const interval = meanByFamily(differences, families);
  if (!interval) return null;
  const distinguishable = count >= FEWEST_PAIRS && (interval.low > ROUNDING || interval.high < -ROUNDING);
  return { ...interval, cases: differences.size, distinguishable };
}

/** Wilson's interval of a share of these cases, as wide as if each family were one case. */
export function shareByFamily(hits: number, caseIds: readonly number[], families: Families): Estimate | null {
  const count = familyCount(caseIds, families);
  return wilsonInterval(count === caseIds.length ? hits : (hits * count) / caseIds.length, count);
}
