import type { Assessed, Item, Score } from '../../../assessment';
import { sumOf } from '../../../collections';
import type { Detail } from '../../../model';
import { claimKinds, MET } from '../model';

function tagsOf({ tags }: Detail): Set<string> {
  return new Set(Array.isArray(tags) ? tags.filter((tag) => typeof tag === 'string') : []);
}

/** Met points over positive points, unclipped. Null with no positive claim, or no outcome at all. */
function ratioOf(items: readonly Item[]): Score | null {
  const pointsWhere = (counts: (item: Item) => boolean): number => sumOf(items.filter(counts), (item) => item.points);
  const possible = pointsWhere((item) => item.points > 0);
  if (possible === 0 || items.every((item) => item.outcome === null)) return null;
  const earned = pointsWhere((item) => item.outcome === MET);
  return {
    value: earned / possible,
    low: (earned + pointsWhere((item) => item.outcome === null && item.points < 0)) / possible,
    high: (earned + pointsWhere((item) => item.outcome === null && item.points > 0)) / possible,
  };
}

/** HealthBench's rule: a case's tag takes the answer's whole score, and a claim's tag the ratio over its own claims. */
export function scoresByTag({ record, assessment }: Assessed): Map<string, Score> {
  const scores = new Map<string, Score>();
  if (!assessment.score) return scores;
  const tagged = new Map<string, Item[]>();
  for (const item of assessment.items) {
    if (item.claim.kind !== claimKinds.rubric) continue;
    for (const tag of tagsOf(item.claim.detail)) tagged.set(tag, [...(tagged.get(tag) ?? []), item]);
  }
  for (const [tag, items] of tagged) {
    const score = ratioOf(items);
    if (score) scores.set(tag, score);
  }
  for (const tag of tagsOf(record.case.detail)) scores.set(tag, assessment.score);
  return scores;
}
