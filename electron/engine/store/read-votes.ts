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

function besides({ answerId, judge, model, modelVersion, setup, latencyMs, at }: Vote, row: BriefRow): Vote {
  return {
    id: row[0],
    answerId,
    claimId: row[1],
    judge,
    model,
    modelVersion,
    setup,
    value: row[3],
    reason: '',
    quote: '',
    quoteFound: row[4] !== 0,
    basis: row[5],
    latencyMs,
    at,
    detail: NO_DETAIL,
  };
}

/**
 * The same votes, several times faster, most of them with an empty reason and quote. The votes of one call share their
 * judge, set-up and time, so only the first of each call is read whole.
 */
export function readVotesBriefly(
  db: Rows,
  answerId: number,
  last: number,
  claims: readonly Claim[],
  needsWords: NeedsWords,
): Vote[] {
  const sql = `SELECT json_group_array(${briefRow}) FROM votes WHERE answer_id = ? AND id <= ?`;
  const rows = db.json<BriefRow[]>(sql, answerId, last);
  const claimsById = new Map<number, Claim>();
  for (const claim of claims) claimsById.set(claim.id, claim);
  const wholeIds: number[] = [];
  let call: number | null = null;
  for (const row of rows) {
    const claim = claimsById.get(row[1]);
    if (row[2] === null || row[2] !== call || (claim && needsWords(claim, row[3]))) wholeIds.push(row[0]);
    call = row[2];
  }
  const whole = db.json<WholeRow[]>(
    `SELECT json_group_array(${wholeRow}) FROM votes WHERE id IN (SELECT value FROM json_each(?))`,
    JSON.stringify(wholeIds),
  );
  const wholeById = new Map(whole.map((row) => [row[0], voteOf(row)]));
  let ofThisCall: Vote;
  return rows
    .map((row) => {
      const vote = wholeById.get(row[0]);
      if (vote) ofThisCall = vote;
      return vote ?? besides(ofThisCall, row);
    })
    .sort(byId);
}
