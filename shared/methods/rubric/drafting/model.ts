import { z } from 'zod';
import type { Spending } from '../../../api/runs';
import type { Problem } from '../../../errors';
import type { Passage } from '../../../evidence/model';
import type { Span } from '../../../quote';
import { languages, type Text } from '../../../text';

export const depths = ['G1', 'G2', 'G3', 'G4'] as const;
export type Depth = (typeof depths)[number];

export const perturbations = ['P1', 'P2', 'P3'] as const;
export type PerturbationLevel = (typeof perturbations)[number];

/** A variant's `detail.perturbation`. `parent` is a case's key. */
export interface Perturbation {
  level: PerturbationLevel;
  parent: string;
}

export const draftLevels = ['A1', 'A2', 'A3', 'S1', 'S2', 'S3', 'S4'] as const;

export const draftFormats = ['xlsx', 'csv'] as const;

export const MOST_QUESTIONS = 1000;

export const draftOptionsSchema = z.object({
  /** The id of the model that drafts, as the judges are named. */
  model: z.string().min(1),
  /** Whether to draft a rubric for each question that has no claim of its own, drafted questions included. */
  rubrics: z.boolean().default(true),
  /** How many drafted questions there should be in all, at these depths and in these sections. Rejected ones do not count. */
  questions: z.number().int().min(0).max(MOST_QUESTIONS).default(0),
  depths: z
    .array(z.enum(depths))
    .min(1)
    .default([...depths]),
  /** Ids of the guideline's sections to draft questions from. Left out, all of them. */
  sections: z.array(z.string()).min(1).optional(),
  /** The language of drafted questions. Left out, the guideline's. */
  language: z.enum(languages).optional(),
  /** Each question gets one variant of each of these levels, unless it has one. */
  variants: z.array(z.enum(perturbations)).default([]),
  /** Keys of the only cases to draft rubrics and variants for. These get a rubric's draft even if they have claims. */
  cases: z.array(z.string()).min(1).optional(),
  /** Drafts anew the rubrics and variants of which nothing is accepted or waiting, as where the guideline was silent. */
  again: z.boolean().default(false),
  concurrency: z.number().int().min(1).max(1024).default(32),
  maxRetries: z.number().int().min(0).max(20).default(3),
  budget: z.number().positive().optional(),
  tokenBudget: z.number().int().positive().optional(),
});
export type DraftOptions = z.output<typeof draftOptionsSchema>;

/** A passage that the model was shown, and the passage's own words that it quoted. */
export interface Citation extends Passage {
  /** Empty where the model's quote is not in the passage. */
  quote: string;
  /** Where `quote` stands in `text`. */
  span: Span | null;
}

/** An approved claim's `detail.drafted`: the claim as it was drafted, so that an edit shows. */
export interface Drafted {
  model: string;
  text: string;
  level: string;
  /** Null where she rewrote a draft whose citation had failed its check. */
  citation: Citation | null;
}

export const failedChecks = ['noPassage', 'quoteNotFound', 'numbers', 'level', 'variant'] as const;
export const cautions = [
  'compound',
  'repeated',
  'contradictory',
  'numbersOutsideQuote',
  'questionChanged',
  'guidelineChanged',
] as const;
export type FlagKind = (typeof failedChecks)[number] | (typeof cautions)[number];

export interface Flag {
  kind: FlagKind;
  /** A failed check: the draft cannot be accepted as it stands. Otherwise it is only pointed out. */
  blocks: boolean;
  text: Text;
}

export type DraftState = 'waiting' | 'accepted' | 'rejected';

export interface DraftedClaim {
  /** Also the key of the claim that it becomes. */
  id: string;
  state: DraftState;
  /** As it stands in the rubric once accepted, and otherwise as drafted. */
  text: string;
  level: string;
  drafted: Drafted;
  /** What the model gave as a quote, where no passage holds it. */
  misquote: string;
  flags: Flag[];
}

/**
 * `none`: not asked for yet. `silent`: the guideline says nothing on the question. `failed`: no usable reply came, and
 * the next drafting asks again. `inherited`: a variant, which has its parent's rubric.
 */
export type RubricOutcome = 'none' | 'drafted' | 'silent' | 'failed' | 'inherited';

export interface QuestionDraft {
  state: DraftState;
  model: string;
  /** As it was drafted. */
  text: string;
  /** The passage that it was drafted from. Null for a variant. */
  citation: Citation | null;
  /** For P3, the false premise that was put in. */
  premise: string;
  flags: Flag[];
}

/** One question with its drafts. It is a case of the review, or a drafted question that would become one. */
export interface DraftedCase {
  /** The case's key, which is also the id of a drafted question. */
  key: string;
  /** Null while a drafted question is not accepted. Its claims cannot be accepted before it is. */
  caseId: number | null;
  position: number | null;
  question: string;
  depth: Depth | null;
  perturbation: Perturbation | null;
  /** Null for a question that she typed or imported. */
  draft: QuestionDraft | null;
  outcome: RubricOutcome;
  /** Why it is `silent` or `failed`. */
  reason: Text | null;
  claims: DraftedClaim[];
  /** How many claims its rubric has now, from any source. */
  rubricSize: number;
}

export interface DraftCounts {
  waiting: number;
  /** Of those waiting, how many failed a check. */
  blocked: number;
  accepted: number;
  rejected: number;
}

export interface DraftSummary {
  claims: DraftCounts;
  /** Variants included. */
  questions: DraftCounts;
  /** Questions with no rubric, on which the guideline is silent or whose drafting failed. */
  silent: number;
  failed: number;
  canUndo: boolean;
}

export interface DraftList extends DraftSummary {
  /** Her own cases and then the drafted questions, each followed by its variants. */
  cases: DraftedCase[];
}

export interface SectionCoverage {
  id: string;
  document: string;
  /** Empty for a page of a PDF. */
  heading: string;
  page: number | null;
  /** Its first words. */
  opening: string;
  /** Drafted questions from it that are waiting or accepted, by depth. */
  questions: Record<Depth, number>;
  /** Questions of any origin whose waiting or accepted claims cite it. */
  cited: number;
  /** The model found nothing to ask in it, as in a list of references. */
  nothingToAsk: boolean;
}

export interface DraftEstimate extends Spending {
  model: string;
  /** Who receives the questions and the guideline's passages. */
  host: string;
  rubrics: number;
  questions: number;
  variants: number;
  warnings: Text[];
}

export interface DraftingStatus extends Spending {
  /** `stopped`: by her, the model's host, the budget or a closed app. Starting again goes on from there. */
  state: 'running' | 'finished' | 'stopped';
  options: DraftOptions;
  /** Counted in rubrics, questions and variants. */
  done: number;
  total: number;
  /** How many of those done gave no usable reply, and why. */
  failures: number;
  failureReasons: { reason: Text; count: number }[];
  /** What stopped it, unless she did. */
  problem: Problem | null;
  warnings: Text[];
}
