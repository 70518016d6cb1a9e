import type { QueueCount, TimeLeft } from '../../../shared/api/review';
import { workSeconds } from '../../../shared/reading-time';
import { auditRows, isAuditing } from './audit-queue';
import type { OpenReview } from './open-review';
import { ownRows } from './own-queues';
import { paceOf } from './pace';

/** The seconds that it takes to read each answer in which a queue's work waits, at the default pace. */
function readingIn(review: OpenReview, { queue }: QueueCount): number {
  const { db } = review.store;
  const auditing = isAuditing(review);
  if (!auditing && !review.gradingAlone)
    return db.value<number>('SELECT reading FROM queue_totals WHERE queue = ?', queue) ?? 0;
  const { sql, values } = auditing ? auditRows(review, review.secondReading) : ownRows(queue, review.reviewer);
  return db.value<number>(`SELECT total(reading) FROM ${sql} WHERE open > 0`, ...values) ?? 0;
}

export function timeLeft(review: OpenReview, queues: readonly QueueCount[]): TimeLeft {
  const pace = paceOf(review.store.db, review.signature, review.blind !== null);
  // The index does not know which answers a second reader has left.
  const known = review.secondReading ? [] : queues;
  const seconds = known.map((count) => [count.queue, workSeconds(readingIn(review, count), count.open, pace)]);
  return { seconds: Object.fromEntries(seconds), measured: pace.measured };
}
