import { z } from 'zod';
import { call, filePath, review } from '../../api/call';
import type { Report } from '../../api/results';
import { languages, type Text } from '../../text';
import type { Analysis } from './analysis/analyse';
import type { BiasChecks } from './analysis/bias-checks';
import type { Overview } from './analysis/overview';
import type { Subgroups } from './analysis/subgroups';
import { auditCalls } from './audit/calls';
import type { Statistics } from './audit/statistics';
import { briefCalls } from './brief/calls';
import { caseCalls } from './cases/calls';
import { chartIds, deeperChartIds } from './charts/plan';
import { analysisSettingsSchema } from './charts/settings';
import { draftingCalls } from './drafting/calls';
import type { CheckSummary } from './guideline';
import { importCalls } from './import-calls';
import { learningCalls } from './learning/calls';
import { maskingCalls } from './masking/calls';
import { scorecardCalls } from './scorecard/calls';
import { versionCalls } from './versions/calls';

export type RubricReport = Report<Analysis, Statistics> & { overview?: Overview };

export const analysisParts = ['charts', 'text', 'summary'] as const;
export type AnalysisPart = (typeof analysisParts)[number];

const figureName = z.enum(['main', ...deeperChartIds, ...chartIds]);
export type FigureName = z.infer<typeof figureName>;

export const deeperCalls = {
  /** Each model's score within the values of a column of the input, or else within the categories. */
  'results.subgroups': call({ review, column: z.string().optional() }).returns<Subgroups>(),
  /** Score against length, and how each judge treats its own model's answers. */
  'results.biasChecks': call({ review }).returns<BiasChecks>(),
  /** Writes one chart as .svg, .png or .pdf. `column` is the one that `subgroups` groups by. */
  'results.figure': call({
    review,
    output: filePath,
    chart: figureName.default('main'),
    column: z.string().optional(),
    language: z.enum(languages).default('en'),
  }).returns<{ warnings: Text[] }>(),
};

export const rubricCalls = {
  ...deeperCalls,
  ...importCalls,
  ...caseCalls,
  ...auditCalls,
  ...briefCalls,
  ...learningCalls,
  ...draftingCalls,
  ...versionCalls,
  ...maskingCalls,
  ...scorecardCalls,
  /** How far the check against the guideline has come, and what it found. */
  'guideline.summary': call({ review }).returns<CheckSummary>(),
  /** Writes one of GAPS's analysis files: the charts as an image, the report as text, or the summary as CSV. */
  'results.analyse': call({
    review,
    output: filePath,
    part: z.enum(analysisParts),
    settings: analysisSettingsSchema.prefault({}),
  }).returns<{ warnings: Text[] }>(),
};
