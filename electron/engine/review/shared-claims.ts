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
       ON case_id = cases.id AND ifnull(answer_id, 0) = 0 AND claims.key = ?
       WHERE included = 1 AND claims.detail ->> 'covered' IS NULL LIMIT 2`,
      shared.key,
    );
    return copy && !other ? { ...shared, ...copy, retired: Boolean(copy.retired) } : shared;
  });
}

/** One case's copy cannot be changed alone. */
export function checkNotShared(store: Store, { key }: { key: string }): void {
  if (store.attachment(SHARED_CLAIM, key)) throw new UserError(reviewMessages.sharedClaim);
}

/** SQL: a claim's words, capitals and a closing stop aside. */
const wordsOf = (text: string): string => `rtrim(lower(${text}), '.。 ')`;

/** A claim that is written for one case must not repeat a shared one, whose votes and decisions it would set aside. */
export function checkNotSharedWords({ db }: Store, caseId: number, text: string): void {
  const repeats = db.get(
    `SELECT 1 FROM claims JOIN attachments ON attachments.kind = ? AND attachments.key = claims.key
     WHERE case_id = ? AND ifnull(answer_id, 0) = 0 AND NOT retired AND ${wordsOf('text')} = ${wordsOf('?')}`,
    ...[SHARED_CLAIM, caseId, text],
  );
  if (repeats) throw new UserError(reviewMessages.sharedClaim);
}

/** A copy is `covered`, and does not count, while its case has a claim of its own that says the same. That is nobody's edit. */
function setCovered(store: Store, claimId: number, covered: boolean): void {
  const { text, level, detail } = readClaim(store.db, claimId);
  const { covered: was = false, ...rest } = detail;
  if (was || covered)
    store.setClaim(claimId, { text, level, retired: covered, detail: { ...rest, ...(covered && { covered }) } });
}

function follow(store: Store, claimId: number, shared: SharedClaim, kind: ActionKind): void {
  setCovered(store, claimId, false);
  const { text, level, retired, detail } = readClaim(store.db, claimId);
  if (text === shared.text && level === shared.level && retired === shared.retired) return;
  store.editClaim({
    ...{ uid: newKey(), claimId, reviewer: shared.reviewer, kind, at: new Date().toISOString() },
    before: { text, level, retired, detail },
    after: { text: shared.text, level: shared.level, retired: shared.retired, detail },
  });
}

/** Makes each shared claim count once in each case: as its copy, or as the case's own claim with the same words. */
export function giveSharedClaims(store: Store, caseIds?: number[]): void {
  for (const shared of readSharedClaims(store).filter(({ retired }) => !retired)) {
    const { key, kind, text, level } = shared;
    const cases = store.db.all<{ caseId: number; copyId: number | null; live: number; covered: number; own: number }>(
      `SELECT cases.id AS caseId, copy.id AS copyId, NOT copy.retired AS live, copy.detail ->> 'covered' AS covered,
         EXISTS (SELECT 1 FROM claims WHERE case_id = cases.id AND ifnull(answer_id, 0) = 0 AND key != ?2
           AND NOT retired AND ${wordsOf('text')} = ${wordsOf('?3')}) AS own
       FROM cases LEFT JOIN claims AS copy ON copy.case_id = cases.id AND ifnull(copy.answer_id, 0) = 0 AND copy.key = ?2
       WHERE included AND cases.id IN (SELECT value FROM json_each(?1))`,
      ...[JSON.stringify(caseIds ?? readCaseIds(store.db)), key, text],
    );
    const blank = { key, answerId: null, kind, text, level, retired: true, detail: { added: true, shared: true } };
    for (const { caseId, copyId, live, covered, own } of cases) {
      if (own && live && copyId !== null) setCovered(store, copyId, true);
      if (!own && (copyId === null || covered))
        follow(store, copyId ?? store.addClaim({ ...blank, caseId }), shared, 'edit');
    }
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
