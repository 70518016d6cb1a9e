import type { Item } from '../../../../../shared/assessment';
import type { AnswerRecord } from '../../../../../shared/model';
import type { ModelRequest } from '../../../judges/contract';
import type { Wording } from './material';
import { promptAbout } from './material';
import type { Entry } from './replies';

/** A way to put numbered items of one answer to a judge, several in a request. */
export interface Ballot {
  /** The kind of claim that it is about. */
  kind: string;
  wording: Wording;
  schema: NonNullable<ModelRequest['schema']>;
  /** The entry that the prompt shows. */
  example: Entry;
  outputTokensEach: number;
  entry(item: Item): string;
  readValue(entry: Entry): string | null;
}

/** Groups of at most `size`, as even as can be: 13 claims go as 7 and 6, not as 12 and 1. */
export function evenGroups<Member>(members: readonly Member[], size: number): Member[][] {
  const count = Math.ceil(members.length / size);
  const edge = (group: number): number => Math.ceil((group * members.length) / count);
  return Array.from({ length: count }, (_, group) => members.slice(edge(group), edge(group + 1)));
}

export function ballotRequest(ballot: Ballot, record: AnswerRecord, items: Item[]): ModelRequest {
  return {
    prompt: promptAbout(record, ballot.wording, items.map(ballot.entry)),
    schema: ballot.schema,
    ids: items.map((item) => item.claim.number),
    expectedOutputTokens: ballot.outputTokensEach * items.length,
  };
}
