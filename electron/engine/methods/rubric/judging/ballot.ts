import type { Item } from '../../../../../shared/assessment';
import type { AnswerRecord } from '../../../../../shared/model';
import { quoteFinder } from '../../../../../shared/quote';
import type { ChatMessage, ModelRequest, Outcome } from '../../../judges/contract';
import type { RunContext } from '../../../runs/contract';
import { failedVote } from '../../../runs/failed-vote';
import type { NewVote } from '../../../store/store';
import { type CastVote, type Entry, entriesOf, votesIn, withoutEchoes } from './replies';

/** A way to put numbered items of one answer to a judge, several in a request. */
export interface Ballot {
  promptVersion: string;
  schema: NonNullable<ModelRequest<unknown>['schema']>;
  /** The entry that the prompt shows. */
  example: Entry;
  outputTokensEach: number;
  prompt(record: AnswerRecord, items: Item[]): ChatMessage[];
  readValue(entry: Entry): string | null;
}

type Votes = Map<number, CastVote>;

/** Groups of at most `size`, as even as can be: 13 claims go as 7 and 6, not as 12 and 1. */
export function evenGroups<Member>(members: readonly Member[], size: number): Member[][] {
  const count = Math.ceil(members.length / size);
  const edge = (group: number): number => Math.ceil((group * members.length) / count);
  return Array.from({ length: count }, (_, group) => members.slice(edge(group), edge(group + 1)));
}

export function ballotRequest(ballot: Ballot, record: AnswerRecord, items: Item[]): ModelRequest<Votes> {
  const asked = items.map((item) => item.claim.number);
  return {
    prompt: ballot.prompt(record, items),
    schema: ballot.schema,
    ids: asked,
    expectedOutputTokens: ballot.outputTokensEach * items.length,
    read({ json }) {
      const entries = withoutEchoes(entriesOf(json, ballot.schema.name) ?? [], ballot.example);
      const votes = votesIn(entries, asked, ballot.readValue);
      // A group is asked again in smaller groups. Only a single item is worth the same request twice.
      return votes.size === 0 && items.length === 1 ? null : votes;
    },
  };
}

/** A smaller request may get past a filter, a refusal or a length limit, but not an endpoint that is failing. */
const givesUp = (outcome: Outcome<Votes>, items: Item[]): boolean =>
  outcome.type === 'failure' && (items.length === 1 || outcome.kind === 'unavailable');

function votesToSave(outcome: Outcome<Votes>, record: AnswerRecord, items: Item[]): NewVote[] {
  const findQuote = quoteFinder(record.answer.text ?? '');
  return items.flatMap(({ claim, basis }): NewVote[] => {
    const subject = { answerId: record.answer.id, claimId: claim.id, basis };
    if (outcome.type === 'reply') {
      const vote = outcome.value.get(claim.number);
      return vote ? [{ ...subject, ...vote, quoteFound: findQuote(vote.quote) !== null }] : [];
    }
    return givesUp(outcome, items) ? [{ ...subject, ...failedVote(outcome) }] : [];
  });
}

/** Asks until every item has a vote or a recorded failure. What a reply lacks is asked again in smaller groups. */
export async function collectVotes(
  context: RunContext,
  judge: string,
  ballot: Ballot,
  record: AnswerRecord,
  items: Item[],
): Promise<void> {
  const answerId = record.answer.id;
  const outcome = await context.ask({
    judge,
    answerId,
    promptVersion: ballot.promptVersion,
    request: ballotRequest(ballot, record, items),
    save: (result, store, callId) => store.addVotes(callId, votesToSave(result, record, items)),
  });
  if (outcome.type === 'failure' && givesUp(outcome, items)) {
    context.reportFailure(judge, answerId, outcome, items.length);
    return;
  }
  const missing = items.filter(({ claim }) => outcome.type === 'failure' || !outcome.value.has(claim.number));
  const smaller = items.length > 4 ? Math.ceil(items.length / 3) : 1;
  for (const group of evenGroups(missing, smaller)) await collectVotes(context, judge, ballot, record, group);
}
