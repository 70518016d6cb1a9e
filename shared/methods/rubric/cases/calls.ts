import { z } from 'zod';
import { call, filePath, review, rowId } from '../../../api/call';
import type { ReviewInfo } from '../../../api/review';
import type { Text } from '../../../text';

const question = z.string().trim().min(1).max(100_000);
const category = z.string().trim().max(200);
const claimText = z.string().trim().min(1).max(20_000);
const level = z.string().trim().min(1).max(100);
const detail = z.record(z.string(), z.json()).default({});
const newClaim = z.object({ text: claimText, level, detail });

/** What is left out stays as it is. */
const caseEdit = {
  caseId: rowId,
  question: question.optional(),
  category: category.optional(),
  /** `model` is a model's id, or the name of a new one. An empty text retires the answer. */
  answers: z
    .array(z.object({ model: z.union([rowId, z.string().trim().min(1).max(100)]), text: z.string().max(1_000_000) }))
    .default([]),
  claims: z
    .array(
      z.object({ id: rowId, text: claimText.optional(), level: level.optional(), retired: z.boolean().optional() }),
    )
    .default([]),
  newClaims: z.array(newClaim).default([]),
};
export type CaseEdit = z.output<z.ZodObject<typeof caseEdit>>;

/** Without a key, it is a new claim. */
const sharedEdit = {
  key: z.string().optional(),
  text: claimText.optional(),
  level: level.optional(),
  retired: z.boolean().optional(),
};
export type SharedEdit = z.output<z.ZodObject<typeof sharedEdit>>;

export interface CaseDetails {
  id: number;
  position: number;
  question: string;
  category: string;
  awaitsRubric: boolean;
  claims: { id: number; text: string; level: string; retired: boolean; shared: boolean }[];
  /** A `generated` answer was written by a model in a run, and its text is null until then. */
  answers: { modelId: number; model: string; text: string | null; generated: boolean; retiredText: string | null }[];
}

/** The votes and decisions that stop counting with an edit. They count again if it is undone. */
export interface EditEffect {
  votes: number;
  decisions: number;
  /** The first of those decisions. */
  examples: { case: number; model: string; claim: string; reviewer: string }[];
  /** Answers that models wrote in a run, and will be asked for again. */
  regenerated: number;
}

export interface HistoryLine {
  what: Text;
  before?: string;
  after?: string;
}

export interface CaseHistory {
  /** Newest first. `change` is null for an addition, which `answers.undo` takes back. `more` counts the lines left out. */
  entries: {
    change: number | null;
    at: string;
    reviewer: string;
    undone: boolean;
    lines: HistoryLine[];
    more: number;
  }[];
  retired: { id: number; position: number; question: string }[];
}

export const caseCalls = {
  /** Makes a review with no cases: `output`, which must not exist, or else a new file in the reviews folder. */
  'cases.startStudy': call({
    title: z.string().trim().min(1).max(200),
    output: filePath.optional(),
  }).returns<ReviewInfo>(),
  /** Adds cases after the others, whole or not at all. Returns their ids. */
  'cases.add': call({
    review,
    cases: z
      .array(z.object({ question, category: category.default(''), detail, claims: z.array(newClaim).default([]) }))
      .min(1),
  }).returns<number[]>(),
  /** Adds claims to a case's rubric, whether or not it has answers. Returns their ids. */
  'cases.addClaims': call({ review, caseId: rowId, claims: z.array(newClaim).min(1) }).returns<number[]>(),
  'cases.get': call({ review, caseId: rowId }).returns<CaseDetails>(),
  'cases.previewEdit': call({ review, ...caseEdit }).returns<EditEffect>(),
  /** Changes a case's question, answers and rubric as one change, whole or not at all. */
  'cases.edit': call({ review, ...caseEdit }).returns<EditEffect>(),
  /** Takes a case out of every score and export, or brings it back with its votes and decisions. */
  'cases.retire': call({ review, caseId: rowId, retired: z.boolean().default(true) }).returns<null>(),
  /** The claims that every case has. */
  'cases.shared': call({ review }).returns<{ key: string; text: string; level: string }[]>(),
  'cases.previewShare': call({ review, ...sharedEdit }).returns<EditEffect>(),
  /** Adds, changes or retires a claim in every case, and in those that come later. */
  'cases.share': call({ review, ...sharedEdit }).returns<null>(),
  'cases.history': call({ review }).returns<CaseHistory>(),
  /** Takes back the last change to the cases, or else the one that is named. False when there is none. */
  'cases.undo': call({ review, change: rowId.optional() }).returns<boolean>(),
};
