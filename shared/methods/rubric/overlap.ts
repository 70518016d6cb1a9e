import type { Assessed, Item } from '../../assessment';
import { sumOf } from '../../collections';
import type { Claim } from '../../model';
import { quoteFinder, type Span } from '../../quote';
import { isGrade } from './grading';
import { claimKinds, DISMISSED, grades } from './model';

type Passage = Pick<Claim, 'text' | 'detail'>;

/** Where a passage stands in the answer. A reviewer's own knows which of several equal sentences she selected. */
export function spansOf(
  { text, detail: { start } }: Passage,
  answer: string,
  find: (quote: string) => Span[] | null,
): Span[] {
  return typeof start === 'number' && answer.startsWith(text, start)
    ? [{ start, end: start + text.length }]
    : (find(text) ?? []);
}

export const lengthOf = (spans: Span[]): number => sumOf(spans, ({ start, end }) => end - start);

export const sharedLength = (these: Span[], those: Span[]): number =>
  sumOf(these, (a) => sumOf(those, (b) => Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start))));

/**
 * Words cost points once. New words that lie mostly within one passage are that passage. Otherwise they replace each
 * passage that lies mostly within them. Passages that only touch stay apart.
 */
export function passageOverlap(
  { record, assessment }: Assessed,
  added: Passage & Pick<Claim, 'kind'>,
): { same: Item } | { replaced: { item: Item; value: string }[] } {
  if (added.kind !== claimKinds.passage) return { replaced: [] };
  const answer = record.answer.text ?? '';
  const find = quoteFinder(answer);
  const words = spansOf(added, answer, find);
  const passages = assessment.items
    .filter(({ claim }) => claim.kind === claimKinds.passage)
    .map((item) => {
      const spans = spansOf(item.claim, answer, find);
      const shared = sharedLength(words, spans);
      return { item, holdsThem: shared * 2 > lengthOf(words), isAmongThem: shared * 2 > lengthOf(spans) };
    });
  const counting = passages.filter(
    ({ item, holdsThem, isAmongThem }) => item.outcome !== DISMISSED && (holdsThem || isAmongThem),
  );
  const [only = passages.find(({ holdsThem, isAmongThem }) => holdsThem && isAmongThem), another] = counting;
  if (only?.holdsThem && !another) return { same: only.item };
  const around = counting.find(({ isAmongThem }) => !isAmongThem);
  return around ? { same: around.item } : { replaced: counting.map(({ item }) => ({ item, value: DISMISSED })) };
}

/** Of passages with the same words, the first counts: a reviewer's before the judges', then an open one, then the gravest. */
function precedence({ claim, ruling, outcome }: Item): number {
  const gravity = isGrade(outcome) ? grades.indexOf(outcome) : grades.length;
  return gravity + (claim.detail.added || ruling.state !== 'none' ? grades.length + 1 : 0);
}

/** A later run or a merge can mark words that a reviewer has marked. Both passages stay in sight, and one of them costs. */
export function countedOnce(passages: Item[], answer: string): Item[] {
  const marked = passages.filter(({ outcome }) => outcome !== DISMISSED);
  if (marked.length < 2 || !marked.some(({ claim }) => claim.detail.added)) return passages;
  const find = quoteFinder(answer);
  const counted: { spans: Span[]; added: boolean }[] = [];
  const repeated = new Set<Item>();
  for (const item of marked.sort((a, b) => precedence(b) - precedence(a) || (a.claim.key < b.claim.key ? -1 : 1))) {
    const spans = spansOf(item.claim, answer, find);
    const added = item.claim.detail.added === true;
    const repeats = counted.some(
      (other) =>
        (added || other.added) &&
        sharedLength(spans, other.spans) * 2 > Math.min(lengthOf(spans), lengthOf(other.spans)),
    );
    if (repeats) repeated.add(item);
    else counted.push({ spans, added });
  }
  return passages.map((item) => (repeated.has(item) ? { ...item, points: 0, detail: { repeated: true } } : item));
}
