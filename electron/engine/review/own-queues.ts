import type { QueueCount } from '../../../shared/api/review';
import type { Item, QueueId } from '../../../shared/assessment';
import type { Decision } from '../../../shared/model';
import type { Database } from '../store/database';

/**
 * In blind grading by hand, a claim waits for each reviewer until she has graded it herself, and a flag is hers alone.
 * So the answer index has two more queues for each reviewer, with an entry for every answer that she has begun.
 */
const GRADED = 'graded by ';
const FLAGGED = 'flagged by ';

export const isOwnOpinion = ({ settles }: Decision): boolean => settles === null;

/** One answer's entries in those queues. */
export function ownQueueCounts(items: readonly Item[]): { queue: string; total: number; open: number }[] {
  const counts = new Map<string, number>();
  for (const { ruling } of items) {
    const graded = ruling.current.filter((it) => isOwnOpinion(it) && it.value !== null);
    const flagged = [...ruling.current, ...ruling.stale].filter((it) => isOwnOpinion(it) && it.flagged);
    const queues = [...graded.map((it) => GRADED + it.reviewer), ...flagged.map((it) => FLAGGED + it.reviewer)];
    for (const queue of new Set(queues)) counts.set(queue, (counts.get(queue) ?? 0) + 1);
  }
  return [...counts].map(([queue, total]) => ({ queue, total, open: total }));
}

export function gradedByEach(db: Database): { name: string; graded: number }[] {
  return db.all(
    `SELECT substr(queue, length(?1) + 1) AS name, total AS graded FROM queue_totals
     WHERE substr(queue, 1, length(?1)) = ?1 AND total > 0 ORDER BY queue`,
    GRADED,
  );
}

/** A queue as one reviewer has it. */
export function ownCount(db: Database, count: QueueCount, reviewer: string): QueueCount {
  const hers = (prefix: string): number =>
    db.value<number>('SELECT total FROM queue_totals WHERE queue = ?', prefix + reviewer) ?? 0;
  if (count.queue === 'flagged') return { ...count, total: hers(FLAGGED), open: hers(FLAGGED) };
  return count.queue === 'all' ? { ...count, open: count.total - hers(GRADED) } : count;
}

/** Rows to read in place of `queue_entries`, with the values of their parameters. */
export interface QueueRows {
  sql: string;
  values: string[];
}

export function sharedRows(queue: string): QueueRows {
  return { sql: '(SELECT * FROM queue_entries WHERE queue = ?)', values: [queue] };
}

export function ownRows(queue: QueueId, reviewer: string): QueueRows {
  if (queue !== 'all') return sharedRows(queue === 'flagged' ? FLAGGED + reviewer : queue);
  return {
    sql: `(SELECT every.answer_id, every.rank, every.reading, every.total - ifnull(own.total, 0) AS open
      FROM queue_entries AS every
      LEFT JOIN queue_entries AS own ON own.answer_id = every.answer_id AND own.queue = ? WHERE every.queue = 'all')`,
    values: [GRADED + reviewer],
  };
}
