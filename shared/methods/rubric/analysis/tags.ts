import type { Assessed, Item, Score, ScoreRange } from '../../../assessment';
import { sumOf } from '../../../collections';
import type { Detail } from '../../../model';
import { claimKinds, MET, type RubricAssessment } from '../model';

function tagsOf({ tags }: Detail): Set<string> {
  return new Set(Array.isArray(tags) ? tags.filter((tag) => typeof tag === 'string') : []);
}

/** A score, or the range of one that is still awaited. */
export type TagScore = Score | ScoreRange;

/** Met points over positive points, unclipped. Null with no positive claim. */
function ratioOf(items: readonly Item[]): TagScore | null {
  const pointsWhere = (counts: (item: Item) => boolean): number => sumOf(items.filter(counts), (item) => item.points);
  const possible = pointsWhere((item) => item.points > 0);
  if (possible === 0) return null;
  const earned = pointsWhere((item) => item.outcome === MET);
  const range = {
    low: (earned + pointsWhere((item) => item.outcome === null && item.points < 0)) / possible,
    high: (earned + pointsWhere((item) => item.outcome === null && item.points > 0)) / possible,
  };
  const judged = items.some(({ outcome, ruling }) => outcome !== null || ruling.state === 'conflict');
  return judged ? { value: earned / possible, ...range } : range;
}

/** HealthBench's rule: a case's tag takes the answer's whole score, and a claim's tag the ratio over its own claims. */
export function scoresByTag({ record, assessment }: Assessed<RubricAssessment>): Map<string, TagScore> {
  const scores = new Map<string, TagScore>();
  const whole = assessment.score ?? assessment.awaited;
  if (!whole) return scores;
  const tagged = new Map<string, Item[]>();
  for (const item of assessment.awaitedItems ?? assessment.items) {
    if (item.claim.kind !== claimKinds.rubric || item.claim.detail.tags === undefined) continue;
    for (const tag of tagsOf(item.claim.detail)) tagged.set(tag, [...(tagged.get(tag) ?? []), item]);
  }
  for (const [tag, items] of tagged) {
    const score = ratioOf(items);
    if (score) scores.set(tag, score);
  }
  for (const tag of tagsOf(record.case.detail)) scores.set(tag, whole);
  return scores;
}
