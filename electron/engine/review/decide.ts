import { isDeepStrictEqual } from 'node:util';
import type { InputOf } from '../../../shared/api/call';
import type { reviewCalls } from '../../../shared/api/review';
import type { Item } from '../../../shared/assessment';
import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import type { AnswerRecord, Claim, Decision } from '../../../shared/model';
import { combined } from '../../../shared/ruling';
import { act, type Opinion } from './action';
import type { OpenReview } from './open-review';
import { visibleItems } from './view';

type DecisionChange = Pick<InputOf<(typeof reviewCalls)['review.decide']>, 'value' | 'comment' | 'flagged'> & {
  adjudicate?: boolean;
};

/** A new record replaces earlier ones with the same owner: its reviewer, or null for every adjudication. */
export function ownerOf({ reviewer, settles }: Pick<Decision, 'reviewer' | 'settles'>): string | null {
  return settles === null ? reviewer : null;
}

export function checkValue(review: OpenReview, record: AnswerRecord, claim: Claim, value: string): void {
  if (!review.rules.method.allows(record, claim, value)) throw new UserError(reviewMessages.badDecision(value));
}

/** Null when nothing would change. */
export function opinionFor(item: Item, reviewer: string, change: DecisionChange, blind: boolean): Opinion | null {
  const { current, stale } = item.ruling;
  const hasAdjudicated = current.some((it) => it.reviewer === reviewer && it.settles !== null && it.value !== null);
  const rules = change.value !== undefined;
  const adjudicates = !blind && (hasAdjudicated || (rules && change.adjudicate === true));
  const ownRecords = [...stale, ...current].filter((it) => ownerOf(it) === (adjudicates ? null : reviewer));
  const previous = combined(ownRecords.filter((it) => it.reviewer === reviewer));
  const opinions = current.flatMap(({ reviewer: by, value, settles }) =>
    value !== null && settles === null ? [{ reviewer: by, value }] : [],
  );
  const notes = {
    claimId: item.claim.id,
    reviewer,
    comment: change.comment ?? previous?.comment ?? '',
    flagged: change.flagged ?? previous?.flagged ?? false,
  };
  const sameNotes = notes.comment === (previous?.comment ?? '') && notes.flagged === (previous?.flagged ?? false);

  // A comment or a flag carries the value along as it was made: it neither renews a stale one nor settles anything.
  if (!rules && previous) {
    const { value, settles, basis, uid } = previous;
    const carried = value === null ? { basis: item.basis } : { basis, blind: previous.blind };
    return sameNotes ? null : { ...notes, value, settles, supersedes: [uid], ...carried };
  }
  const value = change.value ?? null;
  const repeats = previous
    ? ownRecords.length === 1 && previous.value === value && previous.basis === item.basis && previous.kind !== 'bulk'
    : value === null;
  const settlesSame = !adjudicates || isDeepStrictEqual(previous?.settles, opinions);
  if (repeats && sameNotes && settlesSame) return null;
  return {
    ...notes,
    value,
    settles: adjudicates ? opinions : null,
    supersedes: ownRecords.map((it) => it.uid),
    basis: item.basis,
  };
}

/** Her comment and flag are now in `opinion`, so any other record of hers that it leaves standing gives them up. */
function withoutNotes({ ruling }: Item, opinion: Opinion): Opinion[] {
  return [...ruling.stale, ...ruling.current]
    .filter(
      (it) => ownerOf(it) === opinion.reviewer && opinion.settles === null && !opinion.supersedes.includes(it.uid),
    )
    .filter((it) => it.flagged || (it.comment !== '' && it.basis === opinion.basis))
    .map((it) => ({
      ...it,
      comment: it.basis === opinion.basis ? '' : it.comment,
      flagged: false,
      supersedes: [it.uid],
    }));
}

export function decide(
  review: OpenReview,
  reviewer: string,
  change: InputOf<(typeof reviewCalls)['review.decide']>,
): void {
  const { answerId, claimId } = change;
  const assessed = review.assess(answerId);
  const item = visibleItems(assessed, review).find((it) => it.claim.id === claimId);
  if (!item) throw new UserError(reviewMessages.noSuchItem);
  if ((change.basis ?? item.basis) !== item.basis) throw new UserError(reviewMessages.changedSinceShown);
  if (typeof change.value === 'string') checkValue(review, assessed.record, item.claim, change.value);
  const opinion = review.settling
    ? opinionFor(item, reviewer, { ...change, adjudicate: true }, false)
    : opinionFor(item, reviewer, change, review.blind !== null);
  if (opinion)
    act(review, { reviewer, kind: 'decide', answerId, claimId }, (writer) =>
      [opinion, ...withoutNotes(item, opinion)].forEach(writer.decide),
    );
}

/** Claims drawn for an audit are left alone, since confirming them in sight of the votes would spoil it. */
export function confirmRest(
  review: OpenReview,
  reviewer: string,
  { answerId, shown }: InputOf<(typeof reviewCalls)['review.confirmRest']>,
): void {
  const { record, assessment } = review.assess(answerId);
  const seen = shown && new Set(shown.map(({ claimId, basis, verdict }) => `${claimId} ${basis} ${verdict}`));
  const opinions = assessment.items
    .filter(({ claim, basis, verdict }) => seen?.has(`${claim.id} ${basis} ${verdict}`) ?? true)
    .filter(
      (item) =>
        !item.routine && !item.proposed && item.ruling.state === 'none' && !record.drawn.includes(item.claim.id),
    )
    .filter(({ claim, verdict }) => verdict !== null && review.rules.method.allows(record, claim, verdict))
    .flatMap((item) => opinionFor(item, reviewer, { value: item.verdict }, false) ?? []);
  const [first] = opinions;
  if (!first) return;
  act(review, { reviewer, kind: 'bulk', answerId, claimId: first.claimId }, (writer) =>
    opinions.forEach(writer.decide),
  );
}
