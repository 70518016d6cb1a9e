import type { Assessed, Item } from '../../assessment';
import { sumOf } from '../../collections';
import type { Claim } from '../../model';
import { quoteFinder, type Span } from '../../quote';
import { claimKinds, DISMISSED } from './model';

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

const lengthOf = (spans: Span[]): number => sumOf(spans, ({ start, end }) => end - start);

const sharedLength = (these: Span[], those: Span[]): number =>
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
