import type { Assessed, Item, Ruling } from '../../assessment';
import { underHandRule } from '../../by-hand';
import type { AnswerRecord, Claim, Vote } from '../../model';
import { basisOf, byClaim } from '../../panel';
import { quoteFinder, type Span } from '../../quote';
import { outcomeOf, rulingOf } from '../../ruling';
import { type Check, statementSpan } from './guideline';
import { claimKinds, DANGEROUS, DISMISSED, isHarmKind, MET, type RubricSettings, SUSPECTED } from './model';
import { lengthOf, sharedLength, spansOf } from './overlap';

type Finder = ReturnType<typeof quoteFinder>;
type Marked = Pick<Claim, 'kind' | 'text' | 'detail'>;

/** The words of the answer that a passage, a mark or a statement is about. Other claims have none. */
export function markedSpans(claim: Marked, answer: string, find: Finder): Span[] {
  if (claim.kind === claimKinds.passage || claim.kind === claimKinds.harm) return spansOf(claim, answer, find);
  if (claim.kind !== claimKinds.statement) return [];
  const span = statementSpan(claim);
  return span ? [span] : (find(claim.text) ?? []);
}

/** Whether two marks are of one fault: the same omission, or mostly the same words. */
export function sameFault(answer: string): (first: Marked, second: Marked) => boolean {
  const find = quoteFinder(answer);
  const folded = ({ text }: Marked): string => text.trim().toLowerCase();
  return (first, second) => {
    if (first.kind === claimKinds.omission) return second.kind === first.kind && folded(first) === folded(second);
    const [these, those] = [markedSpans(first, answer, find), markedSpans(second, answer, find)];
    return sharedLength(these, those) * 2 > Math.max(lengthOf(these), lengthOf(those));
  };
}

/** The mark that a reviewer's new one would repeat. */
export function repeatedMark({ record, assessment }: Assessed, added: Marked): Item | undefined {
  const same = sameFault(record.answer.text ?? '');
  return assessment.items.find(({ claim }) => claim.kind === added.kind && same(added, claim));
}

const isTouched = ({ current }: Ruling): boolean =>
  current.some(({ value, comment, flagged }) => value !== null || comment !== '' || flagged);

/** Only a reviewer's own Met ends an omission. Judges who are asked again cannot take her mark away. */
function isRuledMet(omission: Claim, rubric: readonly Item[]): boolean {
  return rubric.some(
    ({ claim, ruling, detail }) =>
      claim.kind === claimKinds.rubric &&
      claim.text.trim() === omission.text.trim() &&
      !detail.negative &&
      ruling.value === MET &&
      ruling.standing.some(({ kind }) => kind !== 'bulk'),
  );
}

function markItem(claim: Claim, basis: string, ruling: Ruling, rubric: readonly Item[]): Item {
  const lapsed = claim.kind === claimKinds.omission && isRuledMet(claim, rubric);
  const outcome = lapsed ? DISMISSED : outcomeOf(DISMISSED, ruling);
  return {
    ...{ claim, basis, ruling, outcome, votes: [], verdict: null, points: 0, doubt: 0 },
    queues: outcome === DANGEROUS ? ['harm'] : [],
    detail: lapsed ? { lapsed } : {},
  };
}

function statementItem(claim: Claim, basis: string, ruling: Ruling, rejection: Vote | undefined): Item {
  const outcome = outcomeOf(SUSPECTED, ruling);
  return {
    ...{ claim, basis, ruling, outcome, points: 0, doubt: 0.5, proposed: true, detail: {} },
    votes: rejection ? [rejection] : [],
    verdict: rejection ? DANGEROUS : null,
    queues: outcome === DANGEROUS ? ['harm', 'suspected'] : ['suspected'],
  };
}

/** A later check may word a statement differently. A ruling on the earlier wording stands for both. */
function withoutReworded(items: Item[], check: Check | null, answer: string): Item[] {
  const earlier = items.filter(
    ({ claim, ruling }) =>
      claim.kind === claimKinds.statement && ruling.value === DANGEROUS && !check?.rejections.has(claim.id),
  );
  if (earlier.length === 0) return items;
  const same = sameFault(answer);
  return items.filter(
    ({ claim, ruling }) =>
      isTouched(ruling) || claim.kind !== claimKinds.statement || !earlier.some((it) => same(it.claim, claim)),
  );
}

/** Reviewers' marks, and the statements that the guideline check rejects or that a reviewer has said something about. */
export function harmItems(
  record: AnswerRecord,
  settings: RubricSettings,
  check: Check | null,
  rubric: readonly Item[],
): Item[] {
  const claims = record.claims.filter(({ kind, retired }) => isHarmKind(kind) && !retired);
  if (claims.length === 0) return [];
  const [decisionsOn, votesOn] = [byClaim(record.decisions), byClaim(record.votes)];
  const items = claims.flatMap((claim) => {
    const basis = basisOf(record.answer, claim);
    const ruling = underHandRule(rulingOf(decisionsOn(claim.id), basis), settings.byHand);
    if (claim.kind !== claimKinds.statement) return [markItem(claim, basis, ruling, rubric)];
    const rejection = check?.rejections.get(claim.id);
    if (!rejection && !isTouched(ruling)) return [];
    // Her ruling keeps the passage that she saw, whatever a later check says.
    const shown = rejection ?? votesOn(claim.id).findLast((vote) => vote.value === 'reject' && vote.basis === basis);
    return [statementItem(claim, basis, ruling, shown)];
  });
  return withoutReworded(items, check, record.answer.text ?? '');
}
