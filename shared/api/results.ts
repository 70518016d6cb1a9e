import { z } from 'zod';
import type { Analysis } from '../analysis/analyse';
import { analysisSettingsSchema } from '../analysis/settings';
import type { Estimate } from '../statistics/intervals';
import type { Statistics } from '../statistics/tally';
import type { Text } from '../text';
import { call, filePath, review } from './call';

/** One line of the leaderboard, under the names that `report --json` and the JSON export use. */
export interface ModelReport {
  /** The mean over the scored answers, with decisions. Null when there is none. */
  score: number | null;
  /** The range over every way in which the unresolved claims could be resolved. */
  score_low: number | null;
  score_high: number | null;
  provisional: boolean;
  /** The mean from the verdicts alone. */
  judges_score: number | null;
  /** Answers that have a score, that have no verdict at all, and that are empty. */
  n: number;
  unjudged: number;
  empty: number;
  /** Claims in all, without an outcome, with a decision, and with one that differs from the verdict. */
  claims: number;
  unresolved: number;
  decided: number;
  overridden: number;
  /** Null until an audit is complete. */
  corrected: Estimate | null;
  /** How far the score could move on other cases. */
  over_cases: Estimate | null;
}

export interface Report {
  title: string;
  method: string;
  /** The content and the votes are model-written examples. */
  sample: boolean;
  /** By answer column. */
  models: Record<string, ModelReport>;
  /** Both are null for a review that is not scored by rubrics. */
  analysis: Analysis | null;
  statistics: Statistics | null;
}

export const analysisParts = ['charts', 'text', 'summary'] as const;
export type AnalysisPart = (typeof analysisParts)[number];

export const resultCalls = {
  'results.report': call({ review }).returns<Report>(),
  /** The extensions that `results.export` can write for this review. */
  'results.formats': call({ review }).returns<string[]>(),
  /** Writes the format that the output's extension names, whole or not at all. */
  'results.export': call({ review, output: filePath }).returns<null>(),
  /** `results.export` and `results.report` from one reading of the review, which is quicker than the two. */
  'results.exportAndReport': call({ review, output: filePath }).returns<Report>(),
  /** Writes one of GAPS's analysis files: the charts as an image, the report as text, or the summary as CSV. */
  'results.analyse': call({
    review,
    output: filePath,
    part: z.enum(analysisParts),
    settings: analysisSettingsSchema.prefault({}),
  }).returns<{ warnings: Text[] }>(),
};
