import type { Detail, Vote } from '../../../shared/model';
import type { Database } from './database';
import { among } from './rows';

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

/** Selects rows of `votes` as one JSON list, for `votesIn`. */
export const voteList = `json_group_array(${wholeRow})`;

/** Oldest first. */
export const votesIn = (list: WholeRow[]): Vote[] => list.map(voteOf).sort(byId);

/** An answer's votes up to the id `last`. `claimIds` is a JSON list, or null for all. */
export function readVotes(db: Database, answerId: number, last: number, claimIds: string | null): Vote[] {
  const sql = `SELECT ${voteList} FROM votes WHERE answer_id = ?1 AND id <= ?2 AND ${among('claim_id', '?3')}`;
  return votesIn(db.json(sql, answerId, last, claimIds));
}
