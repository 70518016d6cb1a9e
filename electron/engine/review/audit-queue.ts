import type { QueueCount } from '../../../shared/api/review';
import { type Assessed, type Item, queuesOf } from '../../../shared/assessment';
import { latestDecisions } from '../../../shared/ruling';
import { answersAt } from '../store/audits';
import type { Database } from '../store/database';
import { readDecisions } from '../store/records';
import { LATEST } from '../store/team-changes';
import type { OpenReview } from './open-review';
import type { QueueRows } from './own-queues';

export const isAuditing = ({ blind, settling, gradingAlone }: OpenReview): boolean =>
  blind === 'audit' && !settling && !gradingAlone;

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

/** The drawn claims of an answer, without those that were handed to a colleague. */
export function keptItems({ record, assessment }: Assessed, handedPlaces: readonly number[]): Item[] {
  return assessment.items.filter(({ claim }) => {
    const place = record.auditPlaces?.[claim.id];
    return record.drawn.includes(claim.id) && (place === undefined || !handedPlaces.includes(place));
  });
}

/** By answer of which a colleague has some or all, how many claims were kept, and how many of those wait. */
function keptCounts(review: OpenReview): Record<number, [total: number, open: number]> {
  const handed = review.store.meta('handedPlaces');
  const countIn = (answerId: number): [number, number] => {
    const assessed = review.assess(answerId);
    const places = keptItems(assessed, handed)
      .flatMap((item) => queuesOf(item, assessed.record.drawn))
      .filter(({ queue }) => queue === 'audit');
    return [places.length, places.filter(({ open }) => open).length];
  };
  const answers = answersAt(review.store.db, handed);
  return Object.fromEntries(
    answers.map(({ answerId, elsewhere }) => [answerId, elsewhere ? countIn(answerId) : [0, 0]]),
  );
}

/**
 * The audit's queue as the present reviewer has it. A first reader is spared the claims that are with a colleague. For
 * a second reader, a claim waits until she has decided it herself.
 */
export function auditRows(review: OpenReview, secondReading: boolean): QueueRows {
  const { store, reviewer } = review;
  if (secondReading) {
    return {
      sql: `(SELECT answer_id, rank, reading, total, total - ifnull(? ->> ('$."' || answer_id || '"'), 0) AS open
        FROM queue_entries WHERE queue = 'audit')`,
      values: [JSON.stringify(ownCounts(store.db, reviewer))],
    };
  }
  return {
    sql: `(SELECT answer_id, rank, reading, ifnull(kept ->> 0, total) AS total, ifnull(kept ->> 1, open) AS open
      FROM (SELECT *, ? -> ('$."' || answer_id || '"') AS kept FROM queue_entries WHERE queue = 'audit')
      WHERE kept ->> 0 IS NOT 0)`,
    values: [JSON.stringify(keptCounts(review))],
  };
}

export function auditCount(review: OpenReview, secondReading: boolean): QueueCount {
  const { sql, values } = auditRows(review, secondReading);
  const sums = `SELECT ifnull(sum(total), 0) AS total, ifnull(sum(open), 0) AS open FROM ${sql}`;
  return { queue: 'audit', total: 0, open: 0, ...review.store.db.get<Omit<QueueCount, 'queue'>>(sums, ...values) };
}
