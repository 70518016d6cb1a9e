import { z } from 'zod';
import { call, filePath, review } from '../../api/call';
import type { Report } from '../../api/results';
import type { Text } from '../../text';
import type { Analysis } from './analysis/analyse';
import type { Overview } from './analysis/overview';
import { auditCalls } from './audit/calls';
import type { Statistics } from './audit/statistics';
import { analysisSettingsSchema } from './charts/settings';
import type { CheckSummary } from './guideline';
import { importCalls } from './import-calls';

export type RubricReport = Report<Analysis, Statistics> & { overview?: Overview };

export const analysisParts = ['charts', 'text', 'summary'] as const;
export type AnalysisPart = (typeof analysisParts)[number];

export const rubricCalls = {
  ...importCalls,
  ...auditCalls,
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
