import { itemKey, type LessonHistory } from '../../../../../shared/methods/rubric/audit/learning-proof';
import type { Database } from '../../../store/database';
import { hasHadLessons } from '../../../store/setups';

const JUDGED_BOTH_WAYS = `SELECT 1 FROM votes WHERE detail -> 'lessons' IS NOT NULL AND EXISTS (
  SELECT 1 FROM votes AS plain WHERE plain.answer_id = votes.answer_id AND plain.claim_id = votes.claim_id
    AND plain.judge = votes.judge AND plain.model IN (votes.model, '') AND plain.basis = votes.basis
    AND plain.value IS NOT NULL AND plain.detail -> 'lessons' IS NULL) LIMIT 1`;

/** Null for a review whose judges have never had lessons, which then costs nothing more to add up. */
export function readLessonHistory(db: Database): LessonHistory | null {
  if (!hasHadLessons(db)) return null;
  const rows = db.all<{ answerId: number; claimId: number; first: number }>(
    `SELECT answer_id AS answerId, claim_id AS claimId, min(id) AS first FROM decisions
     WHERE value IS NOT NULL GROUP BY answer_id, claim_id`,
  );
  return {
    firstDecisions: new Map(rows.map(({ answerId, claimId, first }) => [itemKey(answerId, claimId), first])),
    comparable: db.get(JUDGED_BOTH_WAYS) !== undefined,
  };
}
