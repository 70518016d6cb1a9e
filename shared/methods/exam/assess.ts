import { ANY_SCORE, type Assessment, type Item, type QueueId } from '../../assessment';
import type { AnswerRecord } from '../../model';
import { basisOf } from '../../panel';
import { outcomeOf, rulingOf } from '../../ruling';
import { isRight, type Marks, mark, meanings, placesOf } from './marking';
import { presentationOf, type Question, questionOf } from './model';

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

/** How likely it is that a reviewer would read the reply otherwise, or 0 where every rule agrees on a plain answer. */
function doubtOf({ reading, plain, harness, igakuqa }: Marks, right: boolean): number {
  if (reading === null) return 0.6;
  if (!plain) return 0.4;
  // A prediction is letters, which the harness's rules cannot match, so their disagreement is ignored.
  if (igakuqa !== null) return igakuqa === right ? 0 : 0.2;
  if (harness?.exact && !right) return 0.5;
  if (harness && harness.gestalt !== right) return right ? 0.1 : 0.2;
  return harness && harness.exact !== right ? 0.02 : 0;
}

/** An answer has one claim. Its verdict is our reading of the reply, and a decision is what the reviewer reads. */
export function assessExam({ answer, claims, decisions, case: examCase }: AnswerRecord): Assessment {
  const [claim] = claims;
  if (answer.text === null || !claim) return { items: [], score: null, awaited: ANY_SCORE, judgesScore: null };
  const question = questionOf(examCase);
  const shown = presentationOf(claim);
  const marks = mark(question, shown, answer.text, answer.detail.cutOff === true);
  const basis = basisOf(answer, claim);
  const ruling = rulingOf(decisions, basis);
  const verdict = marks.reading;
  const outcome = outcomeOf(verdict, ruling);
  const needsReader = question.key.type === 'open' && answer.text.trim() !== '';

  const readRight = isRight(question, shown.order, verdict);
  const right = isRight(question, shown.order, outcome);
  let state: AnswerState = right ? 'correct' : 'wrong';
  if (outcome === null || outcome === meanings.none) state = 'unanswered';
  if (outcome === null && (needsReader || ruling.state === 'conflict')) state = 'awaiting';

  const doubt = doubtOf(marks, readRight);
  const queues: QueueId[] = [];
  if (doubt > 0) queues.push(verdict === null ? 'unresolved' : 'split');
  const prohibited = prohibitedIn(question, shown.order, outcome);
  if (prohibited || prohibitedIn(question, shown.order, verdict)) queues.push('dangerous');

  const detail: ExamDetail = { state, marks, prohibited };
  const value = Number(right);
  return {
    items: [{ claim, basis, votes: [], verdict, ruling, outcome, points: 1, queues, doubt, detail }],
    score: state === 'awaiting' ? null : { value, low: value, high: outcome === null ? 1 : value },
    ...(state === 'awaiting' && { awaited: ANY_SCORE }),
    judgesScore: needsReader ? null : Number(readRight),
  };
}
