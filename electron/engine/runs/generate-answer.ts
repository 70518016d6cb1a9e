import type { AnswerRecord } from '../../../shared/model';
import type { ModelReply, ModelRequest } from '../judges/contract';
import type { RunContext, Work } from './contract';
import { expectedUse } from './estimate';

export interface Generation {
  judge: string;
  promptVersion: string;
  request(record: AnswerRecord): Omit<ModelRequest<never>, 'read' | 'schema'>;
  /** Takes a blank reply as the answer, where otherwise it is asked again. */
  acceptBlank?: boolean;
  /** Work that the answer makes possible, and what that is expected to use. */
  followUp?: { expected: Work['expected']; plan(record: AnswerRecord): Work[] };
}

async function generate(context: RunContext, record: AnswerRecord, generation: Generation): Promise<void> {
  const { judge, promptVersion, acceptBlank } = generation;
  const answerId = record.answer.id;
  const { failure: _, ...detail } = record.answer.detail;
  const outcome = await context.ask<ModelReply>({
    judge,
    answerId,
    promptVersion,
    request: { ...generation.request(record), read: (reply) => (acceptBlank || reply.text.trim() ? reply : null) },
    save(result, store) {
      if (result.type === 'failure') return store.setAnswer(answerId, null, { ...detail, failure: result.reason });
      const { text, reasoning, cutOff } = result.value;
      store.setAnswer(answerId, text, { ...detail, ...(reasoning && { reasoning }), ...(cutOff && { cutOff }) });
    },
  });
  if (outcome.type === 'failure') context.reportFailure(judge, answerId, outcome, 1);
}

/**
 * Gets an answer from a model under test. The answer's detail gains `reasoning` and `cutOff` where they apply.
 * After a failure its text stays null, with the reason in `failure`, and the next run asks again.
 */
export function generationWork(planned: AnswerRecord, generation: Generation): Work {
  const { judge, followUp } = generation;
  const answerId = planned.answer.id;
  return {
    judge,
    expected: [expectedUse(judge, generation.request(planned)), ...(followUp?.expected ?? [])],
    async run(context) {
      const before = context.read(answerId);
      if (before.answer.text === null) await generate(context, before, generation);
      if (!followUp) return;
      const after = context.read(answerId);
      if (after.answer.text !== null) followUp.plan(after).forEach(context.add);
    },
  };
}
