import { z } from 'zod';
import { call, filePath, review } from '../../../api/call';
import type { Guidance } from './guidance';

/** What the judges could learn from. */
export interface LessonSummary {
  /** Rulings that can be precedents. */
  rulings: number;
  /** Rulings that went against the judges. Guidance is drafted from these. */
  overrides: number;
  /** A judge's latest vote on some claim was given with lessons. */
  taught: boolean;
}

export interface GuidanceDraft {
  text: string;
  /** The name of the model that wrote it. */
  model: string;
  /** How many overrides it was shown. */
  overrides: number;
}

export const learningCalls = {
  'learning.summary': call({ review }).returns<LessonSummary>(),
  /** Every approved version, oldest first. The last is the one that a run uses. */
  'guidance.list': call({ review }).returns<Guidance[]>(),
  /** Approves a text as the next version. An empty one removes the guidance. */
  'guidance.approve': call({ review, text: z.string(), draftedBy: z.string().optional() }).returns<Guidance[]>(),
  /** Sends the overrides, with their comments, to one model. The draft is not stored. */
  'guidance.draft': call({ review, judge: z.string().min(1) }).returns<GuidanceDraft>(),
  /** The present guidance of another review file, which is left unchanged. */
  'guidance.read': call({ path: filePath }).returns<Guidance>(),
};
