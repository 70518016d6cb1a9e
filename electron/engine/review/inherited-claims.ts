import type { Claim, ClaimContent } from '../../../shared/model';
import { hashOf, newKey } from '../store/hash';
import { readClaim } from '../store/records';
import type { Store } from '../store/store';

// A variant of a question is judged by its parent's claims. It holds a copy of each under the same key, so that votes
// and merges need know nothing of variants.

/** A mark from which to tell the edits that follow. */
export function lastEdit({ db }: Store): number {
  return Number(db.value('SELECT ifnull(max(id), 0) FROM claim_edits'));
}

export function editedSince({ db }: Store, mark: number): number[] {
  return db.json('SELECT json_group_array(claim_id) FROM claim_edits WHERE id > ?', mark);
}

interface Pair {
  variantId: number;
  originalId: number;
  copyId: number | null;
}

/** Shared claims reach every case by themselves, and a variant that was imported with a rubric keeps its own. */
const DIFFERING = `
  SELECT variant.id AS variantId, original.id AS originalId, copy.id AS copyId
  FROM cases AS variant
  CROSS JOIN cases AS parent ON parent.key = variant.detail ->> '$.perturbation.parent' AND parent.id != variant.id
  CROSS JOIN claims AS original ON original.case_id = parent.id AND original.answer_id IS NULL
  LEFT JOIN claims AS copy ON copy.case_id = variant.id AND copy.answer_id IS NULL AND copy.key = original.key
  WHERE original.detail ->> 'shared' IS NULL AND iif(copy.id IS NULL,
    NOT original.retired AND NOT EXISTS (SELECT 1 FROM claims
      WHERE case_id = variant.id AND answer_id IS NULL AND text = original.text AND NOT retired),
    (copy.text, copy.level, copy.retired) != (original.text, original.level, original.retired))
  ORDER BY variant.id, original.number`;

function follow(store: Store, follower: Claim, leader: Claim, inherited: true | undefined): void {
  const contentOf = ({ text, level, retired, detail }: Claim): ClaimContent => ({ text, level, retired, detail });
  const [before, after] = [contentOf(follower), { ...contentOf(leader), detail: { ...leader.detail, inherited } }];
  if (hashOf(before) === hashOf(after)) return;
  const editor = 'SELECT reviewer FROM claim_edits WHERE claim_id = ? ORDER BY id DESC LIMIT 1';
  const reviewer = store.db.value<string>(editor, leader.id);
  const at = new Date().toISOString();
  // What came from an input file is nobody's edit.
  if (reviewer === undefined) store.setClaim(follower.id, after);
  else store.editClaim({ uid: newKey(), claimId: follower.id, reviewer, kind: 'edit', at, before, after });
}

/**
 * Brings every variant's rubric in step with its parent's, and returns the cases that changed. A copy that was just
 * `edited` changes the parent's claim, and so the other variants' too.
 */
export function inheritClaims(store: Store, edited: readonly number[] = []): number[] {
  const { db } = store;
  // A packet may hold a variant without its parent. Its edits are passed on when it is merged.
  if (store.meta('packet') !== null) return [];
  const changed = new Set<number>();
  for (const { originalId, copyId } of db.all<Pair>(DIFFERING)) {
    if (copyId === null || !edited.includes(copyId) || edited.includes(originalId)) continue;
    const original = readClaim(db, originalId);
    follow(store, original, readClaim(db, copyId), undefined);
    changed.add(original.caseId);
  }
  for (const { variantId, originalId, copyId } of db.all<Pair>(DIFFERING)) {
    const original = readClaim(db, originalId);
    const { key, kind, text, level, detail } = original;
    const id =
      copyId ?? store.addClaim({ key, kind, text, level, detail, caseId: variantId, answerId: null, retired: true });
    follow(store, readClaim(db, id), original, true);
    changed.add(variantId);
  }
  return [...changed];
}
