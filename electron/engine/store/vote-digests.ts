import { entry } from '../../../shared/collections';
import type { Answer, AnswerRecord, Claim, Detail, Vote } from '../../../shared/model';
import { basisOf, byClaim } from '../../../shared/panel';
import type { Database } from './database';
import { hashOf } from './hash';
import { voteList, votesIn } from './read-votes';
import type { Rows } from './recorded-rows';

/** Whether a vote of this value on such a claim is needed with its reason and quote. */
export type NeedsWords = (claim: Pick<Claim, 'kind' | 'level'>, value: string | null) => boolean;

export const NO_DETAIL: Detail = Object.freeze({});
/** Stands for a quote that was not read. */
const UNREAD = '…';

/** What many votes on one answer have in common. */
type Ballot = [
  judge: string,
  model: string,
  setup: string | null,
  value: string | null,
  quoted: boolean,
  quoteFound: boolean,
  basisEnding: string,
];

interface Content {
  /** The hashes of the answer and of the claims that it was made for. */
  answer: string;
  claims: string;
  ballots: Ballot[];
  /** Each way in which a claim was voted on, as places in `ballots`, oldest first. */
  patterns: number[][];
  /** For each claim, a place in `patterns`, or null if its votes are read whole. */
  voted: (number | null)[];
}

/**
 * An answer's votes without their words, in one row, which is read many times faster than they are. It holds no verdict
 * or score, and names the last vote and the texts that it was made from, so one that is out of date is never used.
 */
export interface VoteDigest {
  answerId: number;
  lastVote: number;
  /** As JSON: the ids of the votes that it does not stand in for, and a `Content`. */
  wholeVotes: string;
  content: string;
}

/** What a digest takes from an answer's claims. */
export function stampOfClaims(claims: readonly Claim[]): string {
  return hashOf(claims.map(({ id, hash, kind, level }) => `${id} ${hash} ${kind} ${level}`));
}

/** Gives each distinct value a place in `list`. */
function placesIn<Value>(list: Value[]): (value: Value) => number {
  const places = new Map<string, number>();
  return (value) => entry(places, JSON.stringify(value), () => list.push(value) - 1);
}

/** Null for an answer with no votes. The record must have all its claims and votes, whole. */
export function digestOf({ answer, claims, votes }: AnswerRecord, needsWords: NeedsWords): VoteDigest | null {
  const last = votes.at(-1);
  if (!last) return null;
  const content: Content = { answer: answer.hash, claims: stampOfClaims(claims), ballots: [], patterns: [], voted: [] };
  const [ballotPlace, patternPlace] = [placesIn(content.ballots), placesIn(content.patterns)];
  const votesOn = byClaim(votes);
  // Figures tell a copied vote by its time, and need every vote on an empty answer.
  const allWhole = answer.detail.sameAs !== undefined || !answer.text?.trim();
  const whole: number[] = [];
  for (const claim of claims) {
    const [own, basis] = [votesOn(claim.id), basisOf(answer, claim)];
    const isPlain = (vote: Vote): boolean =>
      vote.basis.startsWith(basis) && !needsWords(claim, vote.value) && Object.keys(vote.detail).length === 0;
    const placeOf = ({ judge, model, setup, value, quote, quoteFound, basis: asked }: Vote): number =>
      ballotPlace([judge, model, setup, value, quote !== '', quoteFound, asked.slice(basis.length)]);
    const plain = !allWhole && own.every(isPlain);
    content.voted.push(plain ? patternPlace(own.map(placeOf)) : null);
    if (!plain) whole.push(...own.map(({ id }) => id));
  }
  return {
    answerId: answer.id,
    lastVote: last.id,
    wholeVotes: JSON.stringify(whole),
    content: JSON.stringify(content),
  };
}

export function saveDigests(db: Database, digests: readonly VoteDigest[]): void {
  for (const { answerId, lastVote, wholeVotes, content } of digests) {
    const row = [answerId, lastVote, wholeVotes, content];
    if (!db.get('SELECT 1 FROM vote_digests WHERE (answer_id, last_vote, whole_votes, content) = (?, ?, ?, ?)', ...row))
      db.run('INSERT OR REPLACE INTO vote_digests VALUES (?, ?, ?, ?)', ...row);
  }
}

export function forgetDigests(db: Database): void {
  db.exec('DELETE FROM vote_digests');
}

function voteOf([judge, model, setup, value, quoted, quoteFound, basis]: Ballot): Vote {
  return {
    id: 0,
    answerId: 0,
    claimId: 0,
    judge,
    model,
    modelVersion: '',
    setup,
    value,
    reason: '',
    quote: quoted ? UNREAD : '',
    quoteFound,
    basis,
    latencyMs: 0,
    at: '',
    detail: NO_DETAIL,
  };
}

type BriefRecord = Pick<AnswerRecord, 'votes' | 'briefVotes'>;
type DigestRow = [answerId: number, Content, Parameters<typeof votesIn>[0]];

const DIGESTS_OF_CASE = `SELECT '[' || ifnull(group_concat('[' || answer_id || ',' || content || ',' ||
    (SELECT ${voteList} FROM votes WHERE id IN (SELECT value FROM json_each(whole_votes))) || ']'), '') || ']'
  FROM vote_digests WHERE answer_id IN (SELECT id FROM answers WHERE case_id = ?1)
    AND last_vote = (SELECT max(id) FROM votes WHERE votes.answer_id = vote_digests.answer_id AND id <= ?2)`;

/** Gives the votes up to the id `last` on each answer of a case, or null where it has no digest of just those. */
export function readDigests(
  db: Rows,
  caseId: number,
  last: number,
): (answer: Answer, claimsStamp: string) => BriefRecord | null {
  const rows = db.json<DigestRow[]>(DIGESTS_OF_CASE, caseId, last);
  return (answer, claimsStamp) => {
    const [, content, whole = []] = rows.find(([id]) => id === answer.id) ?? [];
    if (content?.answer !== answer.hash || content.claims !== claimsStamp) return null;
    const ballots = content.ballots.map(voteOf);
    const patterns = content.patterns.map((pattern) => pattern.map((place) => ballots[place] as Vote));
    return {
      votes: votesIn(whole),
      briefVotes: content.voted.map((place) => (place === null ? undefined : patterns[place])),
    };
  };
}
