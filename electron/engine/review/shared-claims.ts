import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import type { ActionKind, ClaimContent } from '../../../shared/model';
import { newKey } from '../store/hash';
import { readCaseIds, readClaim } from '../store/records';
import type { Store } from '../store/store';

/** A claim that every case has. Each case holds a copy under the same key, so that votes and merges need know nothing of it. */
export interface SharedClaim extends Omit<ClaimContent, 'detail'> {
  key: string;
  kind: string;
  /** The signature of whoever last changed it. */
  reviewer: string;
}

export const SHARED_CLAIM = 'shared-claim';

/** A merge changes only the copies, so where they all agree they say how the claim now stands. */
export function readSharedClaims({ db }: Store): SharedClaim[] {
  const stored = db.json<SharedClaim[]>(
    "SELECT json_group_array(json(value) ORDER BY value ->> 'order') FROM attachments WHERE kind = ?",
    SHARED_CLAIM,
  );
  return stored.map((shared) => {
    const [copy, other] = db.all<{ text: string; level: string; retired: number }>(
      `SELECT DISTINCT text, level, retired FROM cases CROSS JOIN claims
       ON case_id = cases.id AND ifnull(answer_id, 0) = 0 AND claims.key = ? WHERE included = 1 LIMIT 2`,
      shared.key,
    );
    return copy && !other ? { ...shared, ...copy, retired: Boolean(copy.retired) } : shared;
  });
}

/** One case's copy cannot be changed alone. */
export function checkNotShared(store: Store, { key }: { key: string }): void {
  if (store.attachment(SHARED_CLAIM, key)) throw new UserError(reviewMessages.sharedClaim);
}

function follow(store: Store, claimId: number, shared: SharedClaim, kind: ActionKind): void {
  const { text, level, retired, detail } = readClaim(store.db, claimId);
  if (text === shared.text && level === shared.level && retired === shared.retired) return;
  store.editClaim({
    ...{ uid: newKey(), claimId, reviewer: shared.reviewer, kind, at: new Date().toISOString() },
    before: { text, level, retired, detail },
    after: { text: shared.text, level: shared.level, retired: shared.retired, detail },
  });
}

/** Gives the shared claims to the cases that lack them, except where its own rubric says the same. */
export function giveSharedClaims(store: Store, caseIds: number[] = readCaseIds(store.db)): void {
  for (const shared of readSharedClaims(store).filter(({ retired }) => !retired)) {
    const { key, kind, text, level } = shared;
    const lacking = store.db.json<number[]>(
      `SELECT json_group_array(id) FROM cases WHERE included AND id IN (SELECT value FROM json_each(?))
       AND NOT EXISTS (SELECT 1 FROM claims
         WHERE case_id = cases.id AND answer_id IS NULL AND (key = ? OR (lower(text) = lower(?) AND NOT retired)))`,
      ...[JSON.stringify(caseIds), key, text],
    );
    const detail = { added: true, shared: true };
    for (const caseId of lacking)
      follow(
        store,
        store.addClaim({ key, caseId, answerId: null, kind, text, level, retired: true, detail }),
        shared,
        'edit',
      );
  }
}

/** Adds or changes a shared claim in every case. Retired cases follow too, since they may come back. */
export function setSharedClaim(store: Store, shared: SharedClaim, kind: ActionKind): void {
  const known = readSharedClaims(store).map(({ key }) => key);
  const order = known.includes(shared.key) ? known.indexOf(shared.key) : known.length;
  store.setAttachment(SHARED_CLAIM, shared.key, { ...shared, order });
  const copies = store.db.json<number[]>(
    'SELECT json_group_array(id) FROM claims WHERE key = ? AND answer_id IS NULL',
    shared.key,
  );
  for (const claimId of copies) follow(store, claimId, shared, kind);
  giveSharedClaims(store);
}
