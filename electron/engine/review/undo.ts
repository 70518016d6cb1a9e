import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import type { Claim, ClaimContent, Decision } from '../../../shared/model';
import { latestDecisions } from '../../../shared/ruling';
import { editedFields, withField } from '../store/claim-fields';
import type { Database } from '../store/database';
import { type ClaimEdit, readClaimEdits, readStoredEdits } from '../store/records';
import { act, type Opinion } from './action';
import { ownerOf } from './decide';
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

const saysTheSame = (first: Decision, second: Decision): boolean =>
  (['reviewer', 'value', 'comment', 'flagged'] as const).every((field) => first[field] === second[field]);

/**
 * New records that put one owner's opinion on a claim back as it stood before `written`. There are none where another
 * adjudicator or a merged file has since replaced it, or where a split has made it someone else's.
 */
function restore(db: Database, reviewer: string, written: Decision, all: Decision[]): Opinion[] {
  if ((ownerOf(written) ?? reviewer) !== reviewer) return [];
  const ownRecords = all.filter((it) => it.claimId === written.claimId && ownerOf(it) === ownerOf(written));
  const isForeign = (it: Decision): boolean =>
    it !== written &&
    (it.reviewer !== reviewer || db.get('SELECT 1 FROM merged_records WHERE uid = ?', it.uid) !== undefined);
  const since = new Set([written]);
  for (const { uid } of since) for (const it of ownRecords) if (it.supersedes.includes(uid)) since.add(it);
  const latest = latestDecisions(ownRecords).filter((it) => since.has(it) || !isForeign(it));
  if ([...since].some(isForeign) && !latest.every((it) => saysTheSame(it, written))) return [];
  const supersedes = latest.map((it) => it.uid);
  const earlier = ownRecords.filter((it) => written.supersedes.includes(it.uid));
  const blank = { ...written, value: null, comment: '', flagged: false };
  return (earlier.length > 0 ? earlier : [blank]).map((decision) => ({ ...decision, supersedes }));
}

/** The claim without one edit. Only what the edit changed goes back, and only where nobody has changed it since. */
export function withoutEdit(db: Database, claim: Claim, edit: ClaimEdit): ClaimContent | null {
  const fields = editedFields.filter((it) => edit.before[it] !== edit.after[it] && claim[it] === edit.after[it]);
  if (fields.length === 0) return null;
  const stored = readStoredEdits(db, claim.id);
  const place = stored.findIndex(({ uid }) => uid === edit.uid);
  const { text, level, retired, detail } = claim;
  let content = { text, level, retired, detail };
  for (const field of fields) {
    let former = edit.before;
    // What she replaced may have come with a merge that was taken back since.
    for (const { before, after, present } of stored.slice(0, place).reverse()) {
      if (before[field] === after[field] || after[field] !== former[field]) continue;
      if (present) break;
      former = before;
    }
    content = withField(content, field, former);
  }
  return content;
}

/** Undo and redo both append the inverse of an action, through the ordinary write path. */
export function reverse(review: OpenReview, reviewer: string, direction: Direction): Action | undefined {
  const action = reversible(review, reviewer, direction);
  if (!action) return undefined;
  const { store } = review;
  const { db } = store;
  const { answerId, claimId } = action;
  const record = store.record(answerId);
  const uids = db.json<string[]>('SELECT json_group_array(uid) FROM decisions WHERE action_id = ?', action.id);
  const written = new Map(record.decisions.filter(({ uid }) => uids.includes(uid)).map((it) => [it.claimId, it]));
  const opinions = [...written.values()].flatMap((decision) => restore(db, reviewer, decision, record.decisions));
  const edits = readClaimEdits(db, 'action_id = ?', action.id).flatMap((edit) => {
    // A mark on words that have been edited since is no longer among the answer's claims.
    const claim = record.claims.find(({ id }) => id === edit.claimId);
    const content = claim && withoutEdit(db, claim, edit);
    return claim && content ? [{ claim, content }] : [];
  });
  const affects = edits.length > 0 ? review.answersOfCase(record.case.id) : undefined;
  // It is recorded even when it changes nothing, so that the next one reaches the step before.
  act(review, { reviewer, kind: direction, answerId, claimId, affects, signature: action.reviewer }, (writer) => {
    opinions.forEach(writer.decide);
    for (const { claim, content } of edits) writer.edit(claim, content);
  });
  if (opinions.length + edits.length === 0) throw new UserError(reviewMessages.stepOvertaken);
  return action;
}
