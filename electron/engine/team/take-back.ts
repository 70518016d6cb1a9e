import { UserError } from '../../../shared/errors';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import { inheritClaims } from '../review/inherited-claims';
import { giveSharedClaims } from '../review/shared-claims';
import { readClaim, readLinkedEdits } from '../store/records';
import type { Store } from '../store/store';
import { addTeamChange, inForce, readTeamChanges, stamped } from '../store/team-changes';
import { restoredContent } from './edited-content';

/** Undoes a merge or a change of name by adding a record that says so. Call it in a transaction. */
export function takeBack(store: Store, uid: string): void {
  const { db } = store;
  const changes = readTeamChanges(db);
  if (!inForce(changes).some((change) => change.uid === uid)) throw new UserError(messages.noSuchChange);
  const edited = db
    .json<number[]>(
      'SELECT json_group_array(DISTINCT claim_id) FROM claim_edits JOIN merged_records USING (uid) WHERE merge = ?',
      uid,
    )
    .map((claimId) => ({ claimId, all: readLinkedEdits(db, claimId) }));
  addTeamChange(db, stamped({ kind: 'undo' as const, undoes: uid }));
  for (const { claimId, all } of edited) {
    const [unmerged] = changes.flatMap((change) => (change.kind === 'merge' && change.claimsBefore[claimId]) || []);
    const cameWithMerge = db.get('SELECT 1 FROM merged_records WHERE uid = ?', `claim ${claimId}`);
    const remaining = readLinkedEdits(db, claimId);
    store.setClaim(
      claimId,
      restoredContent(readClaim(db, claimId), all, remaining, cameWithMerge ? undefined : unmerged),
    );
  }
  inheritClaims(
    store,
    edited.map(({ claimId }) => claimId),
  );
  giveSharedClaims(store);
}
