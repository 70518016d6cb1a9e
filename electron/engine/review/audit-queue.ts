import type { QueueCount } from '../../../shared/api/review';
import { latestDecisions } from '../../../shared/ruling';
import type { Database } from '../store/database';
import { readDecisions } from '../store/records';
import { LATEST } from '../store/team-changes';
import type { OpenReview } from './open-review';
import type { QueueRows } from './own-queues';

/** By answer, how many of its drawn claims the reviewer has decided herself. */
function ownCounts(db: Database, reviewer: string): Record<number, number> {
  const begun = db.json<[number, number[]][]>(
    `SELECT json_group_array(json_array(answer_id, (SELECT json_group_array(claim_id) FROM audit_items
       WHERE audit_id = (SELECT max(id) FROM audits) AND answer_id = entry.answer_id)))
     FROM queue_entries AS entry WHERE queue = 'audit' AND open < total`,
  );
  const countIn = (answerId: number, drawn: number[]): number => {
    const own = latestDecisions(readDecisions(db, 'answer_id', answerId, LATEST)).filter(
      (decision) => decision.reviewer === reviewer && decision.value !== null,
    );
    return drawn.filter((claimId) => own.some((decision) => decision.claimId === claimId)).length;
  };
  return Object.fromEntries(begun.map(([answerId, drawn]) => [answerId, countIn(answerId, drawn)]));
}

/**
 * The audit's queue as the present reviewer has it. A first reader is spared the answers that are with a colleague. For
 * a second reader, a claim waits until she has decided it herself.
 */
export function auditRows({ store, reviewer }: OpenReview, secondReading: boolean): QueueRows {
  if (secondReading) {
    return {
      sql: `(SELECT answer_id, rank, total, total - ifnull(? ->> ('$."' || answer_id || '"'), 0) AS open
        FROM queue_entries WHERE queue = 'audit')`,
      values: [JSON.stringify(ownCounts(store.db, reviewer))],
    };
  }
  return {
    sql: "(SELECT * FROM queue_entries WHERE queue = 'audit' AND answer_id NOT IN (SELECT value FROM json_each(?)))",
    values: [JSON.stringify(store.meta('handedAnswers'))],
  };
}

export function auditCount(review: OpenReview, secondReading: boolean): QueueCount {
  const { sql, values } = auditRows(review, secondReading);
  const sums = `SELECT ifnull(sum(total), 0) AS total, ifnull(sum(open), 0) AS open FROM ${sql}`;
  return { queue: 'audit', total: 0, open: 0, ...review.store.db.get<Omit<QueueCount, 'queue'>>(sums, ...values) };
}
