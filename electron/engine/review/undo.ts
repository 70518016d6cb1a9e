import type { Decision } from '../../../shared/model';
import { latestDecisions } from '../../../shared/ruling';
import { readClaimEdits, readDecisions } from '../store/records';
import { act, type Opinion } from './action';
import { ownerOf } from './decide';
import { claimIn } from './edit-claims';
import type { OpenReview } from './open-review';
import { isInSight } from './settling';
import type { Action, Direction } from './undo-stacks';

/** Not an action on a case that was set aside, nor, while blind, one made in sight of what is withheld. */
export function reversible(review: OpenReview, reviewer: string, direction: Direction): Action | undefined {
  const action = review.undoStacks.top(reviewer, direction);
  if (!action || (review.blind && review.blind !== 'packet' && !(action.blind && isInSight(review, action))))
    return undefined;
  return review.store.includes(action.answerId) ? action : undefined;
}

/** New records that put one owner's opinion on a claim back as it stood before `written`. */
function restore(written: Decision, all: Decision[]): Opinion[] {
  const ownRecords = all.filter((it) => it.claimId === written.claimId && ownerOf(it) === ownerOf(written));
  const supersedes = latestDecisions(ownRecords).map((it) => it.uid);
  const earlier = ownRecords.filter((it) => written.supersedes.includes(it.uid));
  const blank = { ...written, value: null, comment: '', flagged: false };
  return (earlier.length > 0 ? earlier : [blank]).map((decision) => ({ ...decision, supersedes }));
}

/** Undo and redo both append the inverse of an action, through the ordinary write path. */
export function reverse(review: OpenReview, reviewer: string, direction: Direction): Action | undefined {
  const action = reversible(review, reviewer, direction);
  if (!action) return undefined;
  const { store } = review;
  const { answerId, claimId } = action;
  const record = store.record(answerId);
  const written = readDecisions(store.db, 'action_id', action.id, Number.MAX_SAFE_INTEGER);
  const oneForEachClaim = new Map(written.map((decision) => [decision.claimId, decision]));
  const edits = readClaimEdits(store.db, 'action_id = ?', action.id);
  const affects = edits.length > 0 ? review.answersOfCase(record.case.id) : undefined;
  act(review, { reviewer, kind: direction, answerId, claimId, affects, signature: action.reviewer }, (writer) => {
    for (const decision of oneForEachClaim.values()) restore(decision, record.decisions).forEach(writer.decide);
    for (const edit of edits) writer.edit(claimIn(record, edit.claimId), edit.before);
  });
  return action;
}
