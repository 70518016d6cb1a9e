import { z } from 'zod';
import { call, filePath, review, rowId } from '../../../api/call';
import type { ReviewInfo } from '../../../api/review';

const question = z.string().trim().min(1).max(100_000);
const category = z.string().trim().max(200);
const claimText = z.string().trim().min(1).max(20_000);
const level = z.string().trim().min(1).max(100);
const detail = z.record(z.string(), z.json()).default({});
const newClaim = z.object({ text: claimText, level, detail });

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
  /** Takes back the last change to the cases, or else the one that is named. False when there is none. */
  'cases.undo': call({ review, change: rowId.optional() }).returns<boolean>(),
};
