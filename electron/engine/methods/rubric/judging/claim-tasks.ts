import type { Item } from '../../../../../shared/assessment';
import { quorumOf } from '../../../../../shared/methods/rubric/items';
import { claimKinds, MET, NOT_MET, type RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord } from '../../../../../shared/model';
import { majorityVerdict, valuesOf } from '../../../../../shared/panel';
import type { PlanInput, PlannedTask, Step } from '../../../runs/contract';
import { claimBallot } from './claim-prompt';
import { itemsOfKind, votingStep, votingTasks } from './voting';

/** For the estimate only: the share of claims on which the last judge is expected to be needed. */
const EXPECTED_SPLIT_SHARE = 0.2;

/** Whether one more vote, either way, could give another verdict. */
function isUndecided(values: readonly string[], quorum: number): boolean {
  const now = majorityVerdict(values, quorum);
  return [MET, NOT_MET].some((vote) => majorityVerdict([...values, vote], quorum) !== now);
}

function judgeTasks(
  judge: string,
  record: AnswerRecord,
  items: Item[],
  { options, lessons }: PlanInput,
): PlannedTask[] {
  return votingTasks(judge, claimBallot, record, items, options.claimsPerRequest, lessons);
}

/** Judges who have yet to vote on an answer are all sent the same, so its prompts are measured once. */
function tasksOfEach(judges: string[], record: AnswerRecord, items: Item[], input: PlanInput): PlannedTask[] {
  const [first] = judges;
  if (first === undefined || record.votes.length > 0)
    return judges.flatMap((judge) => judgeTasks(judge, record, items, input));
  const tasks = judgeTasks(first, record, items, input);
  return judges.flatMap((recipient) =>
    tasks.map((task) => ({ ...task, recipient, expected: task.expected.map((use) => ({ ...use, recipient })) })),
  );
}

/** The judge that is asked only where it could change the verdict, if there is one. */
function tieBreaker({ options, panel: { judge = [] } }: PlanInput): string | undefined {
  return options.tieBreak && judge.length > 1 ? judge.at(-1)?.id : undefined;
}

function tieBreakTasks(judge: string, record: AnswerRecord, input: PlanInput): PlannedTask[] {
  const quorum = quorumOf(input.panel.judge ?? [], input.settings as RubricSettings);
  const wanted = itemsOfKind(record, claimKinds.rubric, input).filter(
    ({ votes }) =>
      isUndecided(valuesOf(votes), quorum) || votes.some((vote) => vote.judge === judge && input.isAskedAgain(vote)),
  );
  return judgeTasks(judge, record, wanted, input);
}

/** Every judge's votes on the rubric's claims that lack them. */
export function claimTasks(record: AnswerRecord, input: PlanInput): PlannedTask[] {
  const last = tieBreaker(input);
  const judges = (input.panel.judge ?? []).map((member) => member.id).filter((id) => id !== last);
  const items = itemsOfKind(record, claimKinds.rubric, input);
  const tasks = tasksOfEach(judges, record, items, input);
  if (last === undefined) return tasks;
  const first = tasks.find(({ recipient }) => !input.unavailable.has(recipient));
  if (!first) return [...tasks, ...tieBreakTasks(last, record, input)];
  const rest = tasks.filter((task) => task !== first);

  const likely = items.slice(0, Math.ceil(items.length * (judges.length > 1 ? EXPECTED_SPLIT_SHARE : 1)));
  const later = judgeTasks(last, record, likely, input).flatMap((task) => task.expected);
  const named = { recipient: last, requests: 0, inputTokens: 0, outputTokens: 0 };
  return [{ ...first, expected: [...first.expected, named, ...later] }, ...rest];
}

export const claimStep: Step = {
  ...votingStep(claimBallot),
  needsOnlyItsClaims: true,
  // Once the other judges have all voted on an answer, the last is asked about what is still open.
  next(task, { read, pending }, input) {
    const last = tieBreaker(input);
    if (last === undefined || task.recipient === last || pending.some(({ step }) => step === task.step)) return [];
    return tieBreakTasks(last, read(), input);
  },
};
