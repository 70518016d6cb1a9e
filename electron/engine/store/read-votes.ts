import { entry } from '../../../shared/collections';
import type { Claim, Detail, Vote } from '../../../shared/model';
import type { Rows } from './recorded-rows';
import { among } from './rows';

/** Whether a vote of this value on this claim is needed with its reason and quote. */
export type NeedsWords = (claim: Claim, value: string | null) => boolean;

const wholeRow = `json_array(id, answer_id, claim_id, judge, model, model_version, setup, value, reason, quote,
  quote_found, basis, latency_ms, at, json(detail))`;
type WholeRow = [
  number,
  number,
  number,
  string,
  string,
  string,
  string | null,
  string | null,
  string,
  string,
  number,
  string,
  number,
  string,
  Detail,
];

/** The call is null for a vote that has more to it than its value and words, or that no call of ours brought. */
const briefRow = `json_array(id, claim_id, iif(detail = '{}' AND (quote_found OR quote = ''), call_id, NULL), value,
  quote_found, basis)`;
type BriefRow = [
  id: number,
  claimId: number,
  callId: number | null,
  value: string | null,
  found: number,
  basis: string,
];

export const NO_DETAIL: Detail = Object.freeze({});

const byId = (a: Vote, b: Vote): number => a.id - b.id;

function voteOf(row: WholeRow): Vote {
  const [
    id,
    answerId,
    claimId,
    judge,
    model,
    modelVersion,
    setup,
    value,
    reason,
    quote,
    found,
    basis,
    latencyMs,
    at,
    detail,
  ] = row;
  const quoteFound = found !== 0;
  return {
    id,
    answerId,
    claimId,
    judge,
    model,
    modelVersion,
    setup,
    value,
    reason,
    quote,
    quoteFound,
    basis,
    latencyMs,
    at,
    detail,
  };
}

/** An answer's votes up to the id `last`, oldest first. `claimIds` is a JSON list, or null for all. */
export function readVotes(db: Rows, answerId: number, last: number, claimIds: string | null): Vote[] {
  const sql = `SELECT json_group_array(${wholeRow}) FROM votes WHERE answer_id = ?1 AND id <= ?2 AND ${among('claim_id', '?3')}`;
  return db.json<WholeRow[]>(sql, answerId, last, claimIds).map(voteOf).sort(byId);
}

/** An answer's votes in a form that passes between threads quickly. */
interface PackedVotes {
  /** A JSON list of the votes that were read whole. */
  whole: string;
  /** Each value and basis, once. */
  words: (string | null)[];
  /** For each other vote: its id, claim, value, whether its quote was found, and basis. */
  numbers: number[];
}

const NUMBERS_A_VOTE = 5;

function pack(db: Rows, answerId: number, last: number, claims: readonly Claim[], needsWords: NeedsWords): PackedVotes {
  const sql = `SELECT json_group_array(${briefRow}) FROM votes WHERE answer_id = ? AND id <= ?`;
  const claimsById = new Map<number, Claim>();
  for (const claim of claims) claimsById.set(claim.id, claim);
  const places = new Map<string | null, number>();
  const placeOf = (word: string | null): number => entry(places, word, () => places.size);
  const wholeIds: number[] = [];
  const numbers: number[] = [];
  let lastCall: number | null = null;
  for (const row of db.json<BriefRow[]>(sql, answerId, last).sort((a, b) => a[0] - b[0])) {
    const claim = claimsById.get(row[1]);
    if (row[2] === null || row[2] !== lastCall || (claim && needsWords(claim, row[3]))) wholeIds.push(row[0]);
    else numbers.push(row[0], row[1], placeOf(row[3]), row[4], placeOf(row[5]));
    lastCall = row[2];
  }
  const [{ whole }] = db.all(
    `SELECT json_group_array(${wholeRow}) AS whole FROM votes WHERE id IN (SELECT value FROM json_each(?))`,
    JSON.stringify(wholeIds),
  ) as [{ whole: string }];
  return { whole, words: [...places.keys()], numbers };
}

function unpack({ whole, words, numbers }: PackedVotes): Vote[] {
  const wholeVotes = (JSON.parse(whole) as WholeRow[]).map(voteOf).sort(byId);
  const votes: Vote[] = [];
  let next = 0;
  for (let at = 0; at < numbers.length; at += NUMBERS_A_VOTE) {
    const id = numbers[at] as number;
    while (next < wholeVotes.length && (wholeVotes[next] as Vote).id < id) votes.push(wholeVotes[next++] as Vote);
    const { answerId, judge, model, modelVersion, setup, latencyMs, at: time } = wholeVotes[next - 1] as Vote;
    votes.push({
      id,
      answerId,
      claimId: numbers[at + 1] as number,
      judge,
      model,
      modelVersion,
      setup,
      value: words[numbers[at + 2] as number] ?? null,
      reason: '',
      quote: '',
      quoteFound: numbers[at + 3] !== 0,
      basis: words[numbers[at + 4] as number] ?? '',
      latencyMs,
      at: time,
      detail: NO_DETAIL,
    });
  }
  return votes.concat(wholeVotes.slice(next));
}

/**
 * The same votes, several times faster, most of them with an empty reason and quote. The votes of one call share their
 * judge, set-up and time, so each takes those from the last one before it that was read whole.
 */
export function readVotesBriefly(
  db: Rows,
  answerId: number,
  last: number,
  claims: readonly Claim[],
  needsWords: NeedsWords,
): Vote[] {
  const work = (rows: Rows): PackedVotes => pack(rows, answerId, last, claims, needsWords);
  return db.packed?.(work, unpack) ?? unpack(work(db));
}
