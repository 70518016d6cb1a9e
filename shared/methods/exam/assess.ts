import { ANY_SCORE, type Assessment, type Item, type QueueId } from '../../assessment';
import type { AnswerRecord, PanelMember } from '../../model';
import { basisOf, countedVotes, majorityVerdict, valuesOf } from '../../panel';
import { outcomeOf, rulingOf } from '../../ruling';
import { isRight, type Marks, mark, meanings, placesOf } from './marking';
import { presentationOf, type Question, questionOf } from './model';
import { doubts } from './reading/doubt';

/** `pending` has no reply, as after a failed call. `awaiting` is an open question, or a conflict, with no ruling yet. */
export type AnswerState = 'correct' | 'wrong' | 'unanswered' | 'awaiting' | 'pending';

/** An item's `detail`. */
export type ExamDetail = {
  state: AnswerState;
  marks: Marks;
  /** How many prohibited choices the outcome holds. Null where the data names none. */
  prohibited: number | null;
};

export function examDetailOf({ detail }: Pick<Item, 'detail'>): ExamDetail {
  return detail as ExamDetail;
}

function prohibitedIn({ prohibited }: Question, order: readonly number[], value: string | null): number | null {
  return prohibited ? placesOf(value).filter((shown) => prohibited.includes(order[shown] ?? -1)).length : null;
}

/** Two readings that differ are the most doubtful of all, and one that only a second reader found is among the least. */
export const READINGS_DIFFER = 0.9;
const READ_ONCE = 0.25;

/** How likely it is that a reviewer would read the reply otherwise. It never depends on the key. */
function doubtOf({ reading, doubt }: Marks, second: readonly string[]): number {
  if (doubt === null) return 0;
  if (second.length === 0) return doubts[doubt];
  const own = reading ?? meanings.none;
  if (second.every((value) => value === own || Number(value) === Number(own))) return 0;
  return reading === null && new Set(second).size === 1 ? READ_ONCE : READINGS_DIFFER;
}

/**
 * An answer has one claim. Its verdict is our reading of the reply or, where that is uncertain, the second readers'.
 * A decision is what the reviewer reads.
 */
export function assessExam(record: AnswerRecord, readers: readonly PanelMember[] = []): Assessment {
  const { answer, claims, decisions, case: examCase } = record;
  const [claim] = claims;
  if (answer.text === null || !claim) return { items: [], score: null, awaited: ANY_SCORE, judgesScore: null };
  const question = questionOf(examCase);
  const shown = presentationOf(claim);
  const marks = mark(question, shown, answer.text, answer.detail.cutOff === true);
  const basis = basisOf(answer, claim);
  const ruling = rulingOf(decisions, basis);
  const votes = marks.plain ? [] : countedVotes(record.votes, readers, basis);
  const second = valuesOf(votes);
  const verdict = majorityVerdict(second, 1) ?? marks.reading;
  const outcome = outcomeOf(verdict, ruling);
  const needsReader = question.key.type === 'open' && answer.text.trim() !== '';

  const readRight = isRight(question, shown.order, verdict);
  const right = isRight(question, shown.order, outcome);
  let state: AnswerState = right ? 'correct' : 'wrong';
  if (outcome === null || outcome === meanings.none) state = 'unanswered';
  if (outcome === null && (needsReader || ruling.state === 'conflict')) state = 'awaiting';

  const doubt = doubtOf(marks, second);
  const queues: QueueId[] = [];
  if (doubt > 0) queues.push('unresolved');
  // For programs, `split` is the part of that queue which has a reading.
  if (doubt > 0 && verdict !== null) queues.push('split');
  const prohibited = prohibitedIn(question, shown.order, outcome);
  if (prohibited || prohibitedIn(question, shown.order, verdict)) queues.push('dangerous');

  const detail: ExamDetail = { state, marks, prohibited };
  const value = Number(right);
  return {
    items: [{ claim, basis, votes, verdict, ruling, outcome, points: 1, queues, doubt, detail }],
    score: state === 'awaiting' ? null : { value, low: value, high: outcome === null ? 1 : value },
    ...(state === 'awaiting' && { awaited: ANY_SCORE }),
    judgesScore: needsReader ? null : Number(readRight),
  };
}
