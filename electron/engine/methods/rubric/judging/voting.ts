import type { Item } from '../../../../../shared/assessment';
import { rubricItems } from '../../../../../shared/methods/rubric/items';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord } from '../../../../../shared/model';
import { hasVoted } from '../../../../../shared/panel';
import type { PlanInput, Work } from '../../../runs/contract';
import { expectedUse } from '../../../runs/estimate';
import { type Ballot, ballotRequest, collectVotes, evenGroups } from './ballot';

export function itemsOfKind(record: AnswerRecord, kind: string, { settings, panel }: PlanInput): Item[] {
  return rubricItems(record, settings as RubricSettings, panel).filter((item) => item.claim.kind === kind);
}

/** A claim that a reviewer added can come to share its number with one from the input; a request never holds both. */
function requestGroups(items: Item[], size: number): Item[][] {
  const first = items.filter((item, at) => items.findIndex((other) => other.claim.number === item.claim.number) === at);
  const repeats = items.filter((item) => !first.includes(item));
  return [...evenGroups(first, size), ...repeats.map((item) => [item])];
}

interface Assignment {
  judge: string;
  ballot: Ballot;
  input: PlanInput;
  answerId: number;
  kind: string;
  claimIds: number[];
}

/** Made apart from the planning, so that it holds ids and not the record. */
function runnerFor({ judge, ballot, input, answerId, kind, claimIds }: Assignment): Work['run'] {
  return async (context) => {
    const record = context.read(answerId);
    const open = itemsOfKind(record, kind, input).filter(
      (item) => claimIds.includes(item.claim.id) && !hasVoted(item.votes, judge),
    );
    if (open.length > 0) await collectVotes(context, judge, ballot, record, open);
  };
}

/** The requests that get one judge's votes on those of the items that lack it. */
export function votingWork(
  judge: string,
  ballot: Ballot,
  record: AnswerRecord,
  items: Item[],
  size: number,
  input: PlanInput,
): Work[] {
  const open = items.filter((item) => !hasVoted(item.votes, judge));
  return requestGroups(open, size).map((group) => ({
    judge,
    expected: [expectedUse(judge, ballotRequest(ballot, record, group))],
    run: runnerFor({
      judge,
      ballot,
      input,
      answerId: record.answer.id,
      kind: group[0]?.claim.kind ?? '',
      claimIds: group.map((item) => item.claim.id),
    }),
  }));
}
