import { sumOf } from '../../../../../shared/collections';
import { judgedMessages as messages } from '../../../../../shared/methods/rubric/messages/import-judged';
import { MET, NOT_MET, pointsOf } from '../../../../../shared/methods/rubric/model';
import { isRecord } from '../../../../../shared/validation';
import { nameKey } from '../../../import/sheet';
import type { VoteDraft } from '../../../store/draft';
import type { ReadClaim } from './claims';
import type { CellPlace } from './findings';
import { deciderOf, type JudgedAnswer, keepAsDecision, resultAt } from './judged-answer';
import { tidy } from './keys';
import { recordsIn, stringOf, voterNames } from './result-cell';

type Fields = Record<string, unknown>;

const verdicts = new Map([
  ['met', MET],
  ['true', MET],
  ['notmet', NOT_MET],
  ['nomet', NOT_MET],
  ['false', NOT_MET],
]);
const NO_VERDICT = ['', 'reviewneeded', 'error', 'unknown'];

export function verdictOf(written: unknown): string | null {
  if (written === 'Met') return MET;
  return written === 'Not Met' ? NOT_MET : (verdicts.get(nameKey(String(written ?? ''))) ?? null);
}

/** Pairs judged items with the rubric's claims by their wording, since ids may be missing or repeated. */
export function matchItems(items: Fields[], claims: ReadClaim[]): { matched: Map<ReadClaim, Fields>; strays: number } {
  const waiting = new Map<string, ReadClaim[]>();
  for (const claim of claims) {
    const twins = waiting.get(claim.draft.text);
    if (twins) twins.push(claim);
    else waiting.set(claim.draft.text, [claim]);
  }
  const matched = new Map<ReadClaim, Fields>();
  for (const item of items) {
    const twins = waiting.get(tidy(stringOf(item.claim))) ?? [];
    const same = twins.findIndex(({ draft }) => draft.detail.id === item.id && draft.detail.type === item.type);
    const [claim] = twins.splice(Math.max(same, 0), 1);
    if (claim) matched.set(claim, item);
  }
  return { matched, strays: items.length - matched.size };
}

function votesIn(results: Fields, claimKey: string): VoteDraft[] {
  // GAPS records a claim that failed altogether as one vote by "error", which is no judge.
  const origins = recordsIn(results.origin_results).filter((origin) => origin.model_id !== 'error');
  const judges = voterNames(origins);
  return origins.map((origin, index) => {
    const value = verdictOf(origin.judgment);
    const reason = stringOf(origin.explanation) || stringOf(origin.error);
    return {
      claimKey,
      judge: judges[index] ?? '',
      model: stringOf(origin.model),
      value,
      reason: value === null && reason === '' ? 'The workbook records no usable reply from this judge.' : reason,
      quote: stringOf(origin.quote),
      latencyMs: typeof origin.latency === 'number' ? Math.round(origin.latency * 1000) : 0,
    };
  });
}

/** Compares the stated result with its votes, so that nothing that was in the workbook changes in silence. */
function checkResult(
  judged: JudgedAnswer,
  claim: ReadClaim,
  results: Fields,
  votes: VoteDraft[],
  cell: CellPlace,
): void {
  const { findings } = judged;
  const spot = { ...cell, claim: claim.spot.claim };
  const written = stringOf(results.final_results);
  const stated = verdictOf(results.final_results);
  const met = votes.filter((vote) => vote.value === MET).length;
  const notMet = votes.filter((vote) => vote.value === NOT_MET).length;
  const majority = met === notMet || met + notMet < Math.min(2, votes.length) ? null : met > notMet ? MET : NOT_MET;
  const decider = deciderOf(results);
  if (stated === null && !NO_VERDICT.includes(nameKey(written)))
    findings.warn(spot, messages.unreadableResult(written));
  else if (stated !== null && decider) keepAsDecision(judged, claim.draft.key, stated, decider);
  else if (stated === majority || written === '') return;
  else if (stated === null && votes.length === 1) findings.warnOnce('one judge', spot, messages.oneJudge);
  else if (stated === null) findings.warn(spot, messages.nowResolved(written));
  else if (met === notMet && met >= 2) findings.warn(spot, messages.tie(written));
  else {
    keepAsDecision(judged, claim.draft.key, stated);
    if (votes.length === 0) findings.warnOnce('no votes', spot, messages.noVotes);
    else findings.warn(spot, messages.edited(written));
  }
}

/** GAPS does not record its points, but its score object shows when they were not ours. */
function checkPoints(judged: JudgedAnswer): void {
  const { value, spot } = resultAt(judged, 'scores');
  const ours = sumOf(judged.claims, ({ draft }) => Math.max(0, pointsOf(draft, judged.settings)));
  if (isRecord(value) && typeof value.max_possible === 'number' && Math.abs(value.max_possible - ours) > 1e-6) {
    judged.findings.warnOnce('points', spot, messages.otherPoints(value.max_possible, ours));
  }
}

/** The judged items of one answer: from `_judged_json` and, where that is cut, from the two lists beside it. */
function judgedItems(judged: JudgedAnswer): { items: Map<ReadClaim, Fields>; spot: CellPlace } {
  const { claims, findings } = judged;
  const whole = resultAt(judged, 'judged');
  const { matched: items, strays } = matchItems(recordsIn(whole.value, whole), claims);
  const own = items.size;
  if (own < claims.length) {
    const lists = [resultAt(judged, 'positive'), resultAt(judged, 'negative')];
    const spare = matchItems(
      lists.flatMap((list) => recordsIn(list.value, list)),
      claims,
    );
    for (const [claim, item] of spare.matched) if (!items.has(claim)) items.set(claim, item);
  }
  const lost = claims.filter((claim) => !items.has(claim)).map(({ draft }) => draft.number);
  if (whole.broken) findings.warn(whole.spot, messages.cutCell(claims.length, own, items.size - own, lost));
  else if (strays > 0 || (items.size > 0 && lost.length > 0))
    findings.warn(whole.spot, messages.otherClaims(strays, lost));
  else if (whole.value !== null && !Array.isArray(whole.value)) findings.warn(whole.spot, messages.notResults);
  else if (own > 0) checkPoints(judged);
  return { items, spot: whole.spot };
}

export function readJudgedClaims(judged: JudgedAnswer): void {
  const { items, spot } = judgedItems(judged);
  for (const [claim, { judge_results: results }] of items) {
    if (!isRecord(results)) continue;
    const votes = votesIn(results, claim.draft.key);
    judged.answer.votes.push(...votes);
    checkResult(judged, claim, results, votes, spot);
  }
}
