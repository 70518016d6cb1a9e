import type { ModelReport } from '../api/results';
import { sumOf } from '../collections';
import { resultMessages } from '../messages/results';
import type { ModelStatistics } from '../statistics/tally';
import type { Text } from '../text';
import type { Analysis } from './analyse';
import { isProvisional, type Standing } from './standings';

export function modelReport(standing: Standing, statistics?: ModelStatistics): ModelReport {
  const { score, judgesScore, n, unjudged, empty, items, unresolved, decided, overridden } = standing;
  return {
    score: score?.value ?? null,
    score_low: score?.low ?? null,
    score_high: score?.high ?? null,
    provisional: isProvisional(standing),
    judges_score: judgesScore,
    n,
    unjudged,
    empty,
    claims: items,
    unresolved,
    decided,
    overridden,
    corrected: statistics?.corrected ?? null,
    over_cases: statistics?.overCases ?? null,
  };
}

export function howMuchReviewed({ models, screened }: Analysis): Text {
  return resultMessages.reviewed(
    totalOf(models, 'decided'),
    totalOf(models, 'items'),
    totalOf(models, 'overridden'),
    screened,
  );
}

export function totalOf<Key extends string>(rows: readonly Record<Key, number>[], key: Key): number {
  return sumOf(rows, (row) => row[key]);
}
