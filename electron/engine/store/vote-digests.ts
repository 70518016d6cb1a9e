import { entry, groupBy } from '../../../shared/collections';
import type { AnswerRecord, Claim, Detail, Vote } from '../../../shared/model';
import type { Database } from './database';
import { readVotes } from './read-votes';

/** Whether a vote of this value on this claim is needed with its reason and quote. */
export type NeedsWords = (claim: Claim, value: string | null) => boolean;

/** Stands for a quote that was not read. */
export const UNREAD = '…';
export const NO_DETAIL: Detail = Object.freeze({});

/** What many votes on one answer have in common. */
type Ballot = Pick<Vote, 'judge' | 'model' | 'modelVersion' | 'setup' | 'value' | 'quote' | 'quoteFound'>;
type BallotRow = [string, string, string, string | null, string | null, string, boolean];

/** Each vote is the place of its ballot, oldest first. A claim has no basis here if its votes must be read whole. */
type ClaimRow = [claimId: number, basis?: string, votes?: number[]];

type Content = [ballots: BallotRow[], claims: ClaimRow[]];

/**
 * An answer's votes without their words, in one row, which is read many times faster than they are. Votes are only ever
 * added, so a digest is true for as long as `lastVote` is the answer's last, whatever else in the review changes.
 */
export interface VoteDigest {
  answerId: number;
  lastVote: number;
  text: string;
}

function ballotRowOf({ judge, model, modelVersion, setup, value, quote, quoteFound }: Ballot): BallotRow {
  return [judge, model, modelVersion, setup, value, quote && UNREAD, quoteFound];
}

/** Null where it would spare no reading. The record must have all its votes, whole. */
export function digestOf({ answer, votes }: AnswerRecord): VoteDigest | null {
  const ballots = new Map<string, number>();
  const placeOf = (vote: Vote): number => entry(ballots, JSON.stringify(ballotRowOf(vote)), () => ballots.size);
  const claims = Array.from(
    groupBy(votes, (vote) => vote.claimId),
    ([claimId, own]): ClaimRow => {
      const basis = own[0]?.basis;
      const plain = own.every((vote) => vote.basis === basis && Object.keys(vote.detail).length === 0);
      return plain ? [claimId, basis, own.map(placeOf)] : [claimId];
    },
  );
  const last = votes.at(-1);
  if (!last || ballots.size === 0) return null;
  return { answerId: answer.id, lastVote: last.id, text: `[[${[...ballots.keys()]}],${JSON.stringify(claims)}]` };
}

export function saveDigests(db: Database, digests: readonly VoteDigest[]): void {
  for (const { answerId, lastVote, text } of digests) {
    if (db.value('SELECT last_vote FROM vote_digests WHERE answer_id = ?', answerId) !== lastVote)
      db.run('INSERT OR REPLACE INTO vote_digests VALUES (?, ?, ?)', answerId, lastVote, text);
  }
}

/** For masking, the one thing that changes a stored vote. */
export function forgetDigests(db: Database): void {
  db.exec('DELETE FROM vote_digests');
}

function voteOf(ballot: BallotRow, answerId: number, claimId: number, basis: string): Vote {
  return {
    id: 0,
    answerId,
    claimId,
    judge: ballot[0],
    model: ballot[1],
    modelVersion: ballot[2],
    setup: ballot[3],
    value: ballot[4],
    reason: '',
    quote: ballot[5],
    quoteFound: ballot[6],
    basis,
    latencyMs: 0,
    at: '',
    detail: NO_DETAIL,
  };
}

/**
 * An answer's votes up to the id `last`, each claim's oldest first. Those that come from its digest have no id, time or
 * words. Without a digest of just these votes, all are read whole.
 */
export function readVotesBriefly(
  db: Database,
  answerId: number,
  last: number,
  claims: readonly Claim[],
  needsWords: NeedsWords,
): Vote[] {
  const content = db.json<Content | null>(
    `SELECT digest FROM vote_digests
     WHERE answer_id = ?1 AND last_vote = (SELECT max(id) FROM votes WHERE answer_id = ?1 AND id <= ?2)`,
    answerId,
    last,
  );
  if (!content) return readVotes(db, answerId, last, null);
  const [ballots, rows] = content;
  const claimsById = new Map<number, Claim>();
  for (const claim of claims) claimsById.set(claim.id, claim);
  const votes: Vote[] = [];
  const wanted: number[] = [];
  for (const [claimId, basis = '', places] of rows) {
    const claim = claimsById.get(claimId);
    if (!places || (claim && places.some((place) => needsWords(claim, (ballots[place] as BallotRow)[4]))))
      wanted.push(claimId);
    else for (const place of places) votes.push(voteOf(ballots[place] as BallotRow, answerId, claimId, basis));
  }
  return wanted.length === 0 ? votes : votes.concat(readVotes(db, answerId, last, JSON.stringify(wanted)));
}
