import type { Item } from '../../../../../shared/assessment';
import { quorumOf } from '../../../../../shared/methods/rubric/items';
import { claimKinds, MET, NOT_MET, type RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord } from '../../../../../shared/model';
import { majorityVerdict, valuesOf } from '../../../../../shared/panel';
import type { PlanInput, Work } from '../../../runs/contract';
import { claimBallot } from './claim-prompt';
import { itemsOfKind, votingWork } from './voting';

/** For the estimate only: the share of claims on which the last judge is expected to be needed. */
const EXPECTED_SPLIT_SHARE = 0.2;

/** Whether one more vote, either way, could give another verdict. */
function isUndecided(values: readonly string[], quorum: number): boolean {
  const now = majorityVerdict(values, quorum);
  return [MET, NOT_MET].some((vote) => majorityVerdict([...values, vote], quorum) !== now);
}

function judgeWork(judge: string, record: AnswerRecord, items: Item[], input: PlanInput): Work[] {
  return votingWork(judge, claimBallot, record, items, input.options.claimsPerRequest, input);
}

function tieBreakWork(judge: string, record: AnswerRecord, input: PlanInput): Work[] {
  const quorum = quorumOf(input.panel.judge ?? [], input.settings as RubricSettings);
  const items = itemsOfKind(record, claimKinds.rubric, input);
  return judgeWork(
    judge,
    record,
    items.filter((item) => isUndecided(valuesOf(item.votes), quorum)),
    input,
  );
}

/** Once all of `first` is done, the last judge is asked about what is still open. */
function thenBreakTies(
  first: Work[],
  last: string,
  answerId: number,
  expected: Work['expected'],
  input: PlanInput,
): Work[] {
  let unfinished = first.length;
  return first.map((work, at) => ({
    judge: work.judge,
    expected: at === 0 ? [...work.expected, ...expected] : work.expected,
    async run(context) {
      await work.run(context);
      unfinished -= 1;
      if (unfinished === 0) tieBreakWork(last, context.read(answerId), input).forEach(context.add);
    },
  }));
}

/** Every judge's votes on the rubric's claims that lack them. */
export function claimWork(record: AnswerRecord, input: PlanInput): Work[] {
  const judges = (input.panel.judge ?? []).map((member) => member.id);
  const items = itemsOfKind(record, claimKinds.rubric, input);
  const last = input.options.tieBreak && judges.length > 1 ? judges.pop() : undefined;
  const first = judges.flatMap((judge) => judgeWork(judge, record, items, input));
  if (last === undefined) return first;
  if (first.length === 0) return tieBreakWork(last, record, input);

  const likely = items.slice(0, Math.ceil(items.length * (judges.length > 1 ? EXPECTED_SPLIT_SHARE : 1)));
  const expected = judgeWork(last, record, likely, input).flatMap((work) => work.expected);
  const named = { judge: last, requests: 0, inputTokens: 0, outputTokens: 0 };
  return thenBreakTies(first, last, record.answer.id, [named, ...expected], input);
}
