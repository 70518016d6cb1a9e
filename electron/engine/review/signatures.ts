import type { Decision } from '../../../shared/model';
import { readPeople } from '../store/people';
import { readStoredDecisions } from '../store/records';
import type { OpenReview } from './open-review';

type Names = Pick<Decision, 'reviewer' | 'settles'>;

/** A new record names people by their signatures, so that it still means them once a change of name is undone. */
export function signaturesFor(review: OpenReview, answerId: number, opinion: Names & { claimId: number }): Names {
  const { reviewer, settles, claimId } = opinion;
  const own = reviewer === review.reviewer;
  if (own && settles === null) return { reviewer: review.signature, settles };
  const { db } = review.store;
  const people = readPeople(db);
  const onClaim = readStoredDecisions(db, 'answer_id', answerId).filter((it) => it.claimId === claimId && it.present);
  const signaturesOf = (name: string, value?: string): string[] => {
    const hers = onClaim.filter(
      (it) => people.nameOf(it.reviewer, it.uid) === name && it.value === (value ?? it.value),
    );
    return hers.length > 0 ? [...new Set(hers.map((it) => it.reviewer))] : [name];
  };
  return {
    reviewer: own ? review.signature : (signaturesOf(reviewer).at(-1) ?? reviewer),
    settles:
      settles?.flatMap((it) => signaturesOf(it.reviewer, it.value).map((name) => ({ ...it, reviewer: name }))) ?? null,
  };
}
