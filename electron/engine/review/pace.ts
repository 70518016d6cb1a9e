import { entry } from '../../../shared/collections';
import { measuredPace, type Pace, readingSeconds } from '../../../shared/reading-time';
import type { Database } from '../store/database';
import { readPeople } from '../store/people';

const LATEST_DECISIONS = 300;

/** A reviewer's pace in this review. Blind work is measured apart, since no judge's quote shortens its reading. */
export function paceOf(db: Database, reviewer: string, blind: boolean): Pace {
  const latest = db.all<{ answerId: number; at: string }>(
    `SELECT answer_id AS answerId, at FROM actions
     WHERE reviewer IN (SELECT value FROM json_each(?)) AND blind = ? AND kind = 'decide'
     ORDER BY id DESC LIMIT ${LATEST_DECISIONS}`,
    JSON.stringify(readPeople(db).signaturesOf(reviewer)),
    Number(blind),
  );
  const readings = new Map<number, number>();
  const readingOf = (answerId: number): number => {
    const texts = db.get<{ question: string; text: string | null }>(
      'SELECT question, text FROM answers JOIN cases ON cases.id = case_id WHERE answers.id = ?',
      answerId,
    );
    return texts ? readingSeconds(texts.question, texts.text) : 0;
  };
  return measuredPace(
    latest.reverse().map(({ answerId, at }) => ({
      answerId,
      at: Date.parse(at),
      reading: entry(readings, answerId, () => readingOf(answerId)),
    })),
  );
}
