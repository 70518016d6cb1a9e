import { z } from 'zod';
import type { Assessment, Item } from '../../assessment';
import { handRules } from '../../by-hand';
import { sourceSchema } from '../../evidence/model';
import type { Claim, Detail } from '../../model';

export const rubricId = 'rubric';

export const MET = 'met';
export const NOT_MET = 'not_met';
/** A passage that is not irrelevant after all. */
export const DISMISSED = 'dismissed';
/** The search for irrelevant content was carried out, whatever it found. */
export const SCREENED = 'screened';

/** A reviewer's ruling that words, an omission or a statement could harm a patient. */
export const DANGEROUS = 'dangerous';
/** Her ruling that it is a fault, and no danger. */
export const WRONG = 'wrong';
/** The outcome of a statement that the guideline check rejected, until a reviewer rules on it. It counts for nothing. */
export const SUSPECTED = 'suspected';
export const harmValues = [DANGEROUS, WRONG, DISMISSED] as const;

export const grades = ['S1', 'S2', 'S3', 'S4'] as const;
export type Grade = (typeof grades)[number];

/**
 * `rubric`: a claim of the case's rubric, voted MET or NOT_MET by the judges. Its detail holds the rubric's other
 *   fields as written (`id`, `type`, `desc`, HealthBench's `points` and `tags`, and anything else).
 * `screening`: one on every case, keyed SCREENING_KEY. The extractor's vote SCREENED says that it read the answer, so a
 *   failed extraction is an unresolved item like any other.
 * `passage`: irrelevant content in one answer, graded S1 to S4 by the graders. `detail.reason` is the extractor's.
 * `harm`: words of one answer that a reviewer marked as wrong or harmful.
 * `omission`: something that a reviewer found missing from one answer. For a missed claim, it has the claim's text.
 * `statement`: something that one answer asserts, at the top of a claim tree of the guideline check.
 */
export const claimKinds = {
  rubric: 'rubric',
  screening: 'screening',
  passage: 'passage',
  harm: 'harm',
  omission: 'omission',
  statement: 'statement',
} as const;

/** These are ruled on with `harmValues`, and are no part of the score. */
export function isHarmKind(kind: string): boolean {
  return kind === claimKinds.harm || kind === claimKinds.omission || kind === claimKinds.statement;
}

export const SCREENING_KEY = 'screening';

export const defaultPoints: Readonly<Record<string, number>> = { A1: 5, A2: 3, A3: 1, S1: -1, S2: -2, S3: -3, S4: -4 };

export const votingStrategies = ['conservative', 'majority', 'average'] as const;
export type VotingStrategy = (typeof votingStrategies)[number];

export const rubricSettingsSchema = z.object({
  /** By level, laid over the defaults. */
  points: z
    .record(z.string(), z.number().min(-1e6).max(1e6))
    .default({})
    .transform((points) => ({ ...defaultPoints, ...points })),
  /** Levels that were defects until their points were set to 0. They stay defects, so their votes go on counting. */
  unscoredDefects: z.array(z.string()).optional(),
  votingStrategy: z.enum(votingStrategies).default('conservative'),
  countIrrelevant: z.boolean().default(true),
  /** Valid votes needed for a verdict; never more than the panel has judges. */
  minValidVotes: z.number().int().min(1).default(2),
  /** HealthBench's claims carry their own points, and its answers' scores are not clipped at 0. */
  scoring: z.enum(['gaps', 'healthbench']).default('gaps'),
  /** Where this is set, reviewers grade every claim, and no model's vote counts. */
  byHand: z.enum(handRules).nullish(),
  /** The documents of the evidence library that answers are checked against. */
  guideline: z.array(sourceSchema).optional(),
  auditShare: z.number().gt(0).max(1).default(0.1),
  /** The macro-F1 against the reviewer that a judge should reach. */
  judgeThreshold: z.number().min(0).max(1).default(0.8),
});
export type RubricSettings = z.output<typeof rubricSettingsSchema>;

/** A case's detail. */
export interface RubricCaseDetail extends Detail {
  /** The input row's cells by column, but for the question, the answers and earlier results. */
  cells?: Record<string, string | number | boolean>;
  /** A conversation of several turns. The case's question is then the same turns as one labelled text. */
  turns?: { role: string; content: string }[];
  tags?: string[];
}

/** A review's `source`: where things stood in the input, so that the export can put them back. */
export interface RubricSource extends Detail {
  fileName: string;
  /** The input's columns in order, without earlier results. */
  columns: string[];
  questionColumn: string;
  rubricColumn: string;
  categoryColumn: string | null;
  /** Cases with an empty rubric were kept, and so are when the input is read again. */
  keepsWithoutRubric?: boolean;
}

/** GAPS's score object, with our range added. */
export interface GapsScore {
  max_possible: number;
  final_total_score: number;
  normalized: number;
  unresolved_count: number;
  normalized_low: number;
  normalized_high: number;
  [key: string]: number;
}

/** What the guideline check made of the statements of one answer, or of many. */
export interface CheckCounts {
  supported: number;
  contradicted: number;
  /** The guideline neither supports nor contradicts them. */
  silent: number;
  /** The model gave a verdict and cited no passage that it was shown, so the verdict was not taken. */
  uncited: number;
  /** Statements with no verdict, and parts of the answer whose statements are not listed: not asked yet, or failed. */
  unchecked: number;
}

export interface RubricAssessment extends Assessment {
  /** Null for an empty answer. With no verdict at all it still holds the deductions, but `score` is null. */
  gaps: GapsScore | null;
  /** For an answer that is not generated yet, the items that it will have. */
  awaitedItems?: Item[];
  /** Absent until the guideline check has begun on the answer. */
  detail?: { check: CheckCounts };
}

/** A level with no points counts 0. */
export function pointsOf(claim: Pick<Claim, 'level' | 'detail'>, settings: RubricSettings): number {
  if (settings.scoring === 'healthbench' && typeof claim.detail.points === 'number') return claim.detail.points;
  return Object.hasOwn(settings.points, claim.level) ? (settings.points[claim.level] ?? 0) : 0;
}

/** For a negative claim, Met means that the defect is present. Without a `type`, the sign of the points decides. */
export function isNegative(claim: Pick<Claim, 'level' | 'detail'>, settings: RubricSettings): boolean {
  const type = typeof claim.detail.type === 'string' ? claim.detail.type.trim().toLowerCase() : '';
  if (type === 'negative' || type === 'positive') return type === 'negative';
  const points = pointsOf(claim, settings);
  return points < 0 || (points === 0 && (settings.unscoredDefects?.includes(claim.level) ?? false));
}

/** New settings, with the levels noted that have just stopped costing points. */
export function withUnscoredDefects(settings: RubricSettings, replaced: RubricSettings): RubricSettings {
  const { unscoredDefects: given = [], ...rest } = settings;
  const known = [...given, ...(replaced.unscoredDefects ?? [])];
  const unscoredDefects = Object.keys(rest.points).filter(
    (level) => rest.points[level] === 0 && (known.includes(level) || (replaced.points[level] ?? 0) < 0),
  );
  return unscoredDefects.length > 0 ? { ...rest, unscoredDefects } : rest;
}
