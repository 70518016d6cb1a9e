import type { QueueCount } from '../../../shared/api/review';
import type { Database } from '../store/database';
import { type Seek, seekAnswer } from './answer-index';

/**
 * The answer index knows only whether anybody has decided a claim. For a second reader, a drawn claim waits until she
 * has decided it herself. The parameter ?1 is her name.
 */
const WAITING = `audit_items AS item WHERE item.audit_id = (SELECT max(id) FROM audits) AND NOT EXISTS (
  SELECT 1 FROM decisions AS own
  WHERE own.answer_id = item.answer_id AND own.claim_id = item.claim_id AND own.reviewer = ?1 AND own.value IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM decisions AS later, json_each(later.supersedes) AS replaced
      WHERE later.answer_id = own.answer_id AND replaced.value = own.uid))`;

/** The audit's queue as a second reader has it. */
export function secondReadingCount(db: Database, audit: QueueCount, reviewer: string): QueueCount {
  const inQueue = "EXISTS (SELECT 1 FROM queue_entries WHERE answer_id = item.answer_id AND queue = 'audit')";
  return { ...audit, open: db.value<number>(`SELECT count(*) FROM ${WAITING} AND ${inQueue}`, reviewer) ?? 0 };
}

function waits(db: Database, answerId: number, reviewer: string): boolean {
  return db.get(`SELECT 1 FROM ${WAITING} AND item.answer_id = ?2`, reviewer, answerId) !== undefined;
}

export function seekForSecondReader(db: Database, seek: Seek, reviewer: string): number | undefined {
  const passed = new Set<number>();
  let answerId = seekAnswer(db, { ...seek, openOnly: false });
  while (answerId !== undefined && !passed.has(answerId)) {
    if (!seek.openOnly || waits(db, answerId, reviewer)) return answerId;
    passed.add(answerId);
    answerId = seekAnswer(db, { ...seek, from: answerId, openOnly: false });
  }
  return undefined;
}
