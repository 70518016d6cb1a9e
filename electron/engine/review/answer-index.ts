import type { AnswerSummary, QueueCount } from '../../../shared/api/review';
import { type Assessed, auditPlaceOf, type Item, type QueueId, queuesOf } from '../../../shared/assessment';
import { sumOf } from '../../../shared/collections';
import type { AnswerRecord } from '../../../shared/model';
import { readingSeconds } from '../../../shared/reading-time';
import { isText } from '../../../shared/text';
import type { Database } from '../store/database';
import { digestOf, saveDigests, type VoteDigest } from '../store/vote-digests';
import type { ReviewMethod } from './method';
import { ownQueueCounts, sharedRows } from './own-queues';

/**
 * The answer index (the tables `standings` and `queue_*`) holds each answer's score and queues, so that lists and counts need not read every vote.
 * It changes in the same transaction as the rows that it comes from, and no export or report reads it.
 * Raise this when a method's assessor changes, and older files are derived again when opened.
 */
export const RULES_VERSION = 10;

interface QueueEntry extends Omit<QueueCount, 'queue'> {
  queue: string;
  rank: number;
}

export interface IndexEntry {
  caseId: number;
  answer: AnswerSummary;
  queues: QueueEntry[];
  /** The seconds that the question and the answer take to read. */
  reading: number;
  digest: VoteDigest | null;
}

/** A fixed fraction that says nothing of the answer's model. */
const shuffledPlace = ({ answer }: AnswerRecord): number => (Number.parseInt(answer.key.slice(-6), 16) || 0) / 2 ** 24;

/** Lower comes first: reading order, or a timed audit's own, and in the other queues the expected points in error. */
function rankOf(queue: QueueId, { record, assessment }: Assessed, items: Item[]): number {
  if (assessment.byHand) return record.case.position + shuffledPlace(record);
  if (queue === 'all') return record.case.position;
  if (queue === 'audit') return auditPlaceOf(record, items) ?? record.case.position + shuffledPlace(record);
  return -sumOf(items, (item) => item.doubt * Math.abs(item.points));
}

function stateOf({ record, assessment }: Assessed): AnswerSummary['state'] {
  if (assessment.score) return 'scored';
  if (record.answer.text === null) return 'pending';
  return record.answer.text.trim() === '' && assessment.items.length === 0 ? 'empty' : 'unjudged';
}

export function indexEntryOf(assessed: Assessed, { needsWords }: Pick<ReviewMethod, 'needsWords'>): IndexEntry {
  const { record, assessment } = assessed;
  const items = assessment.items.filter((item) => !item.routine);
  const queues = new Map<QueueId, { items: Item[]; open: number }>();
  for (const item of items) {
    for (const { queue, open } of queuesOf(item, record.drawn)) {
      const entry = queues.get(queue) ?? { items: [], open: 0 };
      entry.items.push(item);
      entry.open += Number(open);
      queues.set(queue, entry);
    }
  }
  const { failure } = record.answer.detail;
  const undecided = items.filter((item) => item.ruling.state !== 'decided');
  return {
    caseId: record.case.id,
    digest: needsWords ? digestOf(record, needsWords) : null,
    reading: Math.round(readingSeconds(record.case.question, record.answer.text)),
    answer: {
      answerId: record.answer.id,
      modelId: record.model.id,
      state: stateOf(assessed),
      ...(assessment.awaitsRubric && { awaitsRubric: true }),
      ...(isText(failure) && { failure }),
      score: assessment.score,
      ...(assessment.dangers && { dangers: assessment.dangers }),
      items: items.length,
      decided: items.length - undecided.length,
      unresolved: items.filter((item) => item.outcome === null).length,
      disputes: undecided.filter((item) => item.outcome === null || item.queues.includes('split')).length,
    },
    queues: [
      ...[...queues].map(([queue, entry]) => ({
        queue,
        total: entry.items.length,
        open: entry.open,
        rank: rankOf(queue, assessed, entry.items),
      })),
      ...ownQueueCounts(assessment.byHand ? items : []).map((own) => ({
        ...own,
        rank: rankOf('all', assessed, items),
      })),
    ],
  };
}

function insertEntries(db: Database, entries: readonly IndexEntry[]): void {
  saveDigests(
    db,
    entries.flatMap(({ digest }) => digest ?? []),
  );
  db.run(
    `INSERT INTO standings SELECT value ->> '$.answer.answerId', value ->> 'caseId', value -> 'answer' FROM json_each(?)`,
    JSON.stringify(entries.map(({ answer, caseId }) => ({ answer, caseId }))),
  );
  db.run(
    `INSERT INTO queue_entries SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5
     FROM json_each(?)`,
    JSON.stringify(
      entries.flatMap(({ answer, queues, reading }) =>
        queues.map(({ queue, rank, total, open }) => [answer.answerId, queue, rank, total, open, reading]),
      ),
    ),
  );
}

function addToTotals(db: Database, answerId: number, sign: 1 | -1): void {
  db.run(
    `INSERT INTO queue_totals SELECT queue, ?2 * total, ?2 * open, ?2 * reading * (open > 0)
     FROM queue_entries WHERE answer_id = ?1
     ON CONFLICT (queue) DO UPDATE SET total = total + excluded.total, open = open + excluded.open,
       reading = reading + excluded.reading`,
    answerId,
    sign,
  );
}

export function removeIndexEntry(db: Database, answerId: number): void {
  addToTotals(db, answerId, -1);
  db.run('DELETE FROM queue_entries WHERE answer_id = ?', answerId);
  db.run('DELETE FROM standings WHERE answer_id = ?', answerId);
}

export function replaceIndexEntry(db: Database, entry: IndexEntry): void {
  const { answerId } = entry.answer;
  removeIndexEntry(db, answerId);
  insertEntries(db, [entry]);
  addToTotals(db, answerId, 1);
}

/** Makes a change to an answer that leaves it where it stood in each queue, so that the reviewer's next answer is the same. */
export function keepingPlace(db: Database, answerId: number, change: () => void): void {
  const ranks = db.all<Pick<QueueEntry, 'queue' | 'rank'>>(
    'SELECT queue, rank FROM queue_entries WHERE answer_id = ?',
    answerId,
  );
  change();
  for (const { queue, rank } of ranks)
    db.run(
      'UPDATE queue_entries SET rank = ?1 WHERE answer_id = ?2 AND queue = ?3 AND rank != ?1',
      rank,
      answerId,
      queue,
    );
}

export function replaceAnswerIndex(db: Database, entries: readonly IndexEntry[]): void {
  db.exec('DELETE FROM queue_entries; DELETE FROM standings; DELETE FROM queue_totals');
  insertEntries(db, entries);
  db.exec(`INSERT INTO queue_totals SELECT queue, sum(total), sum(open), sum(reading * (open > 0))
    FROM queue_entries GROUP BY queue`);
}

/** The number of decided items, for each answer that has any. */
export function decidedCounts(db: Database): Map<number, number> {
  return new Map(
    db.json<[number, number][]>(
      `SELECT json_group_array(json_array(answer_id, standing ->> 'decided')) FROM standings
       WHERE standing ->> 'decided' > 0`,
    ),
  );
}

export function queueCounts(db: Database, queues: readonly QueueId[]): QueueCount[] {
  const totals = db.all<QueueCount>('SELECT queue, total, open FROM queue_totals');
  return queues.map((queue) => ({ queue, total: 0, open: 0, ...totals.find((row) => row.queue === queue) }));
}

export interface Seek {
  queue: QueueId;
  from?: number;
  backwards: boolean;
  openOnly: boolean;
}

/** The id of the next answer in a queue, wrapping round. */
export function seekAnswer(
  db: Database,
  { queue, from = 0, backwards, openOnly }: Seek,
  { sql, values } = sharedRows(queue),
): number | undefined {
  const [beyond, direction] = backwards ? ['<', 'DESC'] : ['>', 'ASC'];
  const select = (condition: string): string =>
    `SELECT answer_id FROM ${sql} WHERE open >= ? ${condition}
     ORDER BY rank ${direction}, answer_id ${direction} LIMIT 1`;
  const rank = db.value<number>(`SELECT rank FROM ${sql} WHERE answer_id = ?`, ...values, from);
  const next =
    rank === undefined
      ? undefined
      : db.value<number>(select(`AND (rank, answer_id) ${beyond} (?, ?)`), ...values, Number(openOnly), rank, from);
  return next ?? db.value<number>(select(''), ...values, Number(openOnly));
}
