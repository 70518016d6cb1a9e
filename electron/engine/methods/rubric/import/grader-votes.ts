import { groupBy, sumOf } from '../../../../../shared/collections';
import { layoutMessages as messages } from '../../../../../shared/methods/rubric/messages/import-layouts';
import { MET, pointsOf, type RubricSettings } from '../../../../../shared/methods/rubric/model';
import { isRecord } from '../../../../../shared/validation';
import { cellText, findColumn, type Table } from '../../../import/table';
import type { CaseDraft, VoteDraft } from '../../../store/draft';
import type { ReadCase } from './cases';
import { type ReadClaim, wordingOf } from './claims';
import type { Layout } from './columns';
import type { CellPlace, Findings } from './findings';
import { verdictOf } from './judged-claims';
import { readResultCell, stringOf } from './result-cell';

type Fields = Record<string, unknown>;

interface VoteSource {
  table: Table;
  layout: Layout;
  settings: RubricSettings;
}

/** These files do not say which model graded them. */
const GRADER = 'HealthBench grader';
/** Half of the last place of a score that was rounded to two decimals. */
const SCORE_TOLERANCE = 0.0051;

/** Each claim's result. Results that do not name their claims go by place, and only if their number and points fit. */
function resultsOf(cell: string, claims: ReadClaim[]): (Fields | undefined)[] | null {
  const { value, broken } = readResultCell(cell);
  if (broken || !Array.isArray(value)) return null;
  const results = value.map(
    (item): Fields => (isRecord(item) ? { ...item, ...(isRecord(item.response_dict) && item.response_dict) } : {}),
  );
  if (results.every((result) => wordingOf(result) !== '')) {
    const waiting = groupBy(results, wordingOf);
    const matched = claims.map(({ draft }) => waiting.get(draft.text)?.shift());
    return matched.some(Boolean) ? matched : null;
  }
  const fits = ({ points }: Fields, place: number): boolean => {
    const own = claims[place]?.draft.detail.points;
    return typeof points !== 'number' || typeof own !== 'number' || points === own;
  };
  return results.length === claims.length && results.every(fits) ? results : null;
}

function votesIn(spot: CellPlace, judge: string, claims: ReadClaim[], findings: Findings): VoteDraft[] {
  const cell = cellText(spot.row, spot.column);
  const results = cell === '' ? [] : resultsOf(cell, claims);
  const votes = claims.flatMap(({ draft }, place): VoteDraft[] => {
    const result = results?.[place];
    const value = result ? verdictOf(result.criteria_met) : null;
    return result && value !== null
      ? [{ claimKey: draft.key, judge, value, reason: stringOf(result.explanation) }]
      : [];
  });
  if (!results) findings.warn(spot, messages.votesDoNotFit(claims.length));
  else if (votes.length < claims.length) findings.warn(spot, messages.votesMissing(claims.length - votes.length));
  return votes;
}

/** The file's own score for the answer is a check on our reading of its votes. */
function checkScore(
  spot: CellPlace,
  votes: VoteDraft[],
  claims: ReadClaim[],
  settings: RubricSettings,
  findings: Findings,
): void {
  const stated = Number(cellText(spot.row, spot.column) || Number.NaN);
  const met = new Set(votes.filter(({ value }) => value === MET).map(({ claimKey }) => claimKey));
  const earned = sumOf(claims, ({ draft }) => (met.has(draft.key) ? pointsOf(draft, settings) : 0));
  const score = earned / sumOf(claims, ({ draft }) => Math.max(0, pointsOf(draft, settings)));
  if (Number.isFinite(score) && Math.abs(score - stated) > SCORE_TOLERANCE)
    findings.warn(spot, messages.otherScore(stated, Number(score.toFixed(4))));
}

/** The case with the votes that a HealthBench grader left beside its answer, or in its rubric. */
export function withGraderVotes(draft: CaseDraft, read: ReadCase, source: VoteSource, findings: Findings): CaseDraft {
  const { table, layout, settings } = source;
  if (layout.votes.length === 0 || layout.answers.length !== 1 || layout.claims !== 'rubrics') return draft;
  const several = layout.votes.length > 1;
  const answers = draft.answers.map((answer, place) => {
    const [row] = read.answerRows[place] ?? [];
    if (!row) return answer;
    if (!answer.text && !layout.votes.some((column) => cellText(row, column).includes('criteria_met'))) return answer;
    const claims = read.claims.filter(({ rows }) => rows.includes(row));
    const votes = layout.votes.flatMap((column) =>
      votesIn({ row, column }, several ? (table.columns[column] ?? '') : GRADER, claims, findings),
    );
    if (!several && votes.length === claims.length && settings.scoring === 'healthbench')
      checkScore({ row, column: findColumn(table, ['score', 'overall_score']) }, votes, claims, settings, findings);
    return { ...answer, votes: [...(answer.votes ?? []), ...votes] };
  });
  return { ...draft, answers };
}
