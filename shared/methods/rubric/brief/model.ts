import { z } from 'zod';
import type { Text } from '../../../text';
import type { Overview } from '../analysis/overview';
import type { ChartContent } from '../charts/main-chart';

export const LONGEST = { line: 200, recommendation: 20_000 } as const;

export const criteriaSchema = z.object({
  /** The lowest score that passes. */
  minScore: z.number().min(0).max(1).nullable().default(null),
  /** The most answers with a dangerous error that pass. */
  maxDangerous: z.number().int().min(0).nullable().default(null),
});
export type Criteria = z.output<typeof criteriaSchema>;

/** What the reviewer writes. The app never fills in any of it. */
export const wordsSchema = z.object({
  /** Empty for the review's own title. */
  title: z.string().max(LONGEST.line).default(''),
  recommendation: z.string().max(LONGEST.recommendation).default(''),
  name: z.string().max(LONGEST.line).default(''),
  criteria: criteriaSchema.prefault({}),
});
export type Words = z.output<typeof wordsSchema>;

export const briefSchema = z.object({
  words: wordsSchema.prefault({}),
  /** The day on which she signed these words, and the review's fingerprint then. */
  signature: z.object({ date: z.string(), fingerprint: z.string() }).nullable().default(null),
});
export type Brief = z.output<typeof briefSchema>;

/** What the review itself gives to the brief. Plain data. */
export interface BriefFacts {
  title: string;
  sample: boolean;
  /** Today, as YYYY-MM-DD. */
  date: string;
  cases: number;
  fingerprint: string;
  overview: Overview;
  chart: ChartContent | null;
  /** By a model's column, the version and date that were stated for it. */
  versions: [column: string, version: string][];
  /** By a model's column, its cases without a dangerous error in which one may yet be found. */
  unsettled: [column: string, cases: number][];
  /** Who judged, and how much a person checked. */
  checked: Text[];
  /** What the list of dangerous errors cannot hold. */
  dangerLimits: Text[];
  limits: Text[];
}

export type Signing = 'unsigned' | 'signed' | 'changed';

export function signingOf({ signature }: Brief, { fingerprint }: Pick<BriefFacts, 'fingerprint'>): Signing {
  if (!signature) return 'unsigned';
  return signature.fingerprint === fingerprint ? 'signed' : 'changed';
}
