import { z } from 'zod';
import type { Estimate } from '../statistics/intervals';
import type { Call } from './call';
import { filePath, review } from './call';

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
  /** Those of the unjudged whose case has no rubric, where there are any. */
  without_rubric?: number;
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

export interface Report<Analysis = unknown, Statistics = unknown> {
  title: string;
  method: string;
  /** The content and the votes are model-written examples. */
  sample: boolean;
  /** By answer column. */
  models: Record<string, ModelReport>;
  /** The method's own figures, where it has any. */
  analysis: Analysis | null;
  statistics: Statistics | null;
}

const ofReview = z.object({ review });
const toFile = z.object({ review, output: filePath });

export interface ResultCalls<Figures extends Report = Report> {
  'results.report': Call<typeof ofReview, Figures>;
  /** The extensions that `results.export` can write for this review. */
  'results.formats': Call<typeof ofReview, string[]>;
  /** Does a small review's Excel export ahead, as while a run ends. The next one then works only on what has changed. */
  'results.prepareExport': Call<typeof ofReview, null>;
  /** Writes the format that the output's extension names, whole or not at all. */
  'results.export': Call<typeof toFile, null>;
  /** `results.export` and `results.report` from one reading of the review, which is quicker than the two. */
  'results.exportAndReport': Call<typeof toFile, Figures>;
}

export function resultCalls<Figures extends Report>(): ResultCalls<Figures> {
  return {
    'results.report': { input: ofReview },
    'results.formats': { input: ofReview },
    'results.prepareExport': { input: ofReview },
    'results.export': { input: toFile },
    'results.exportAndReport': { input: toFile },
  };
}
