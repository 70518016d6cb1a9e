import { type AnswerRecord, noticeOf } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import type { ModelReply } from '../judges/contract';
import type { PlanInput, PlannedTask, Question, Step } from './contract';
import { expectedUse } from './spending';

export const GENERATION = 'generate';

export interface Generation {
  question(record: AnswerRecord): Omit<Question<null>, 'about'>;
  /** Takes a blank reply as the answer, where otherwise it is asked again. */
  acceptBlank?: boolean;
  /** What the reviewer should be told about the answer, if anything. It joins the review's notices. */
  warning?(record: AnswerRecord, text: string): Text | null;
  /** The tasks that the answer makes possible. */
  next?(record: AnswerRecord, input: PlanInput): PlannedTask[];
}

/** The task of getting an answer from a model under test. A planner lists its step under `GENERATION`. */
export function generationTask(candidate: string, record: AnswerRecord, generation: Generation): PlannedTask {
  const expected = [expectedUse(candidate, generation.question(record).ask)];
  return { step: GENERATION, recipient: candidate, answerId: record.answer.id, claimIds: [], expected };
}

/**
 * The answer's detail gains `modelVersion`, `reasoning` and `cutOff` where they apply. After a failure its text stays
 * null, with the reason in `failure`, and the next run asks again.
 */
export function generationStep({ question, acceptBlank, warning, next }: Generation): Step<null, ModelReply> {
  return {
    batchable: true,
    question: (_task, record) => (record.answer.text === null ? { ...question(record), about: null } : null),
    read: (_request, reply) => (acceptBlank || reply.text.trim() ? reply : null),
    save(_request, outcome, { store, record, voter: { modelVersion } }) {
      const { answer, model } = record;
      const { failure: _, ...detail } = answer.detail;
      if (outcome.type === 'failure') return store.setAnswer(answer.id, null, { ...detail, failure: outcome.reason });
      const { text, reasoning, cutOff } = outcome.value;
      const facts = Object.entries({ modelVersion, reasoning, cutOff }).filter(([, fact]) => fact);
      store.setAnswer(answer.id, text, { ...detail, ...Object.fromEntries(facts) });
      const warned = warning?.(record, text);
      if (!warned) return;
      const notice = { ...noticeOf('warning', warned), subject: model.name };
      store.setMeta({ generatedNotices: [...store.meta('generatedNotices'), notice] });
    },
    next: (_task, { read }, input) => {
      const record = next && read();
      return record && record.answer.text !== null ? next(record, input) : [];
    },
  };
}
