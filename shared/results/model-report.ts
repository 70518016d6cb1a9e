import type { ModelReport } from '../api/results';
import { sumOf } from '../collections';
import type { Estimate } from '../statistics/intervals';
import { isProvisional, type ModelSummary } from './model-tally';

export function modelReport(
  summary: ModelSummary,
  statistics?: Record<'corrected' | 'overCases', Estimate | null>,
): ModelReport {
  const { score, judgesScore, n, unjudged, empty, items, unresolved, decided, overridden } = summary;
  return {
    score: score?.value ?? null,
    score_low: score?.low ?? null,
    score_high: score?.high ?? null,
    provisional: isProvisional(summary),
    judges_score: judgesScore,
    n,
    unjudged,
    ...(summary.withoutRubric && { without_rubric: summary.withoutRubric }),
    empty,
    claims: items,
    unresolved,
    decided,
    overridden,
    corrected: statistics?.corrected ?? null,
    over_cases: statistics?.overCases ?? null,
  };
}

export function totalOf<Key extends string>(rows: readonly Record<Key, number>[], key: Key): number {
  return sumOf(rows, (row) => row[key]);
}
