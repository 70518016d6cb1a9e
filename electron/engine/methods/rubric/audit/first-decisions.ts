import { type FirstDecisions, itemKey } from '../../../../../shared/methods/rubric/audit/learning-proof';
import type { Database } from '../../../store/database';
import { hasHadLessons } from '../../../store/setups';

/** Null for a review whose judges have never had lessons, which then costs nothing more to add up. */
export function readFirstDecisions(db: Database): FirstDecisions | null {
  if (!hasHadLessons(db)) return null;
  const rows = db.all<{ answerId: number; claimId: number; first: number }>(
    `SELECT answer_id AS answerId, claim_id AS claimId, min(id) AS first FROM decisions
     WHERE value IS NOT NULL GROUP BY answer_id, claim_id`,
  );
  return new Map(rows.map(({ answerId, claimId, first }) => [itemKey(answerId, claimId), first]));
}
