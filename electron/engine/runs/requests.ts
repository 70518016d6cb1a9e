import type { AnswerRecord, Vote } from '../../../shared/model';
import type { Outcome } from '../judges/contract';
import { hashOf } from '../store/hash';
import type { Store } from '../store/store';
import type { PlanInput, Planner, Step, Task, WrittenRequest } from './contract';
import { setupFor } from './setups';

export function stepOf({ steps }: Planner, { step }: Task): Step {
  const found = Object.hasOwn(steps, step) ? steps[step] : undefined;
  if (!found) throw new Error(`The method has no step named ${step}`);
  return found;
}

/** The request for a task, or else what makes one needless: an earlier vote to repeat, or null for nothing missing. */
export async function requestFor(
  planner: Planner,
  task: Task,
  record: AnswerRecord,
  input: PlanInput,
): Promise<WrittenRequest | { repeat: Vote } | null> {
  const question = await stepOf(planner, task).question(task, record, input);
  if (!question || 'repeat' in question) return question;
  const { step, recipient, answerId, claimIds } = task;
  const { lessons } = question;
  const { version } = question.prompt;
  const prompt = planner.votingPrompts(input.options).find((it) => it.version === version) ?? { version };
  return {
    ...question,
    task: { step, recipient, answerId, claimIds },
    setup: { ...setupFor(input.describe(recipient), prompt, question.ask), ...(lessons && { lessons }) },
    answerHash: record.answer.hash,
  };
}

export interface Reply {
  request: WrittenRequest;
  outcome: Outcome<unknown>;
  runId: number | null;
  /** Spares reading the answer again, where it cannot have changed since the request was made. */
  record?: AnswerRecord;
  /** For a request whose prompt was not kept. */
  promptHash?: string;
}

/** Records a call and saves what it gave. It needs nothing but the request, so the reply may come after a restart. */
export function saveReply(store: Store, planner: Planner, { request, outcome, runId, ...known }: Reply): void {
  const { task, setup, prompt, ask } = request;
  const { answerId } = task;
  const kind = outcome.type === 'reply' ? 'reply' : outcome.kind;
  const voter = store.addCall({
    ...outcome.call,
    answerId,
    runId,
    setup,
    prompt,
    promptHash: known.promptHash ?? hashOf(ask.prompt),
    outcome: kind,
  });
  const record = known.record ?? store.findRecord(answerId);
  if (record?.answer.hash === request.answerHash)
    stepOf(planner, task).save(request, outcome, { store, record, voter });
}
