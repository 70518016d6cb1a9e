import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import type { ActionKind, Claim, ClaimContent, Decision } from '../../../shared/model';
import { newKey } from '../store/hash';
import { readClaim } from '../store/records';
import type { Store } from '../store/store';
import { editedSince, inheritClaims, lastEdit } from './inherited-claims';
import type { OpenReview } from './open-review';
import { giveSharedClaims } from './shared-claims';
import { signaturesFor } from './signatures';

export type Opinion = Pick<
  Decision,
  'claimId' | 'reviewer' | 'value' | 'comment' | 'flagged' | 'settles' | 'supersedes' | 'basis'
> & { blind?: boolean };

export interface ActionWriter {
  decide(opinion: Opinion): void;
  edit(claim: Claim, content: Partial<ClaimContent>): void;
}

export interface ActionHeader {
  reviewer: string;
  kind: ActionKind;
  answerId: number;
  claimId: number | null;
  /** The answers whose scores it can change, where they are more than its own. */
  affects?: number[];
  /** For an undo or a redo, the signature of the action that it reverses. */
  signature?: string;
}

/** Records everything that one user action writes, in one transaction, so that one undo reverses it. */
export function act(review: OpenReview, header: ActionHeader, write: (writer: ActionWriter) => void): void {
  const { reviewer, kind, answerId, claimId } = header;
  if (reviewer === '') throw new UserError(reviewMessages.needsName);
  const signature = reviewer === review.reviewer ? review.signature : reviewer;
  const at = new Date().toISOString();
  const blind = review.blind !== null;
  const { db } = review.store;
  const changedAtFirst = db.changedRows;
  let decidesOnly = false;
  const answerIds = [...(header.affects ?? [answerId])];
  const record = (store: Store): void => {
    const since = lastEdit(store);
    const actionId = store.db.run(
      'INSERT INTO actions (reviewer, kind, blind, answer_id, claim_id, at) VALUES (?, ?, ?, ?, ?, ?)',
      header.signature ?? signature,
      kind,
      Number(blind),
      answerId,
      claimId,
      at,
    ).id;
    let changed = db.changedRows;
    write({
      decide(opinion) {
        const names = signaturesFor(review, answerId, opinion);
        const before = db.changedRows;
        store.addDecision(
          { ...opinion, ...names, blind: opinion.blind ?? blind, uid: newKey(), answerId, kind, at },
          actionId,
        );
        changed += db.changedRows - before;
      },
      edit({ id, text, level, retired, detail }, content) {
        const before = { text, level, retired, detail };
        store.editClaim(
          { uid: newKey(), claimId: id, reviewer: signature, kind, at, before, after: { ...before, ...content } },
          actionId,
        );
      },
    });
    const edited = editedSince(store, since);
    if (edited.length > 0) {
      const related = inheritClaims(store, edited);
      giveSharedClaims(store, [...edited.map((id) => readClaim(db, id).caseId), ...related]);
      answerIds.push(...related.flatMap((id) => review.answersOfCase(id)));
    }
    decidesOnly = changed === db.changedRows;
  };
  review.write(answerIds, record, { inPlace: answerId, announce: false });
  if (decidesOnly) review.noteDeciding(db.changedRows - changedAtFirst);
  review.announce(answerIds);
}
