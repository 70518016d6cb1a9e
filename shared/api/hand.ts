import { z } from 'zod';
import { handRules } from '../by-hand';
import { blindSafe, call, review } from './call';
import type { ReviewInfo } from './review';

/** How far grading by hand has come. It names no model and gives away no decision. */
export interface HandStatus {
  /** Whether the review can be graded by hand: its method allows that, and no model has voted in it. */
  offered: boolean;
  /** Whether it was graded by majority before, and can go back to that even after models have voted. */
  resumable: boolean;
  claims: number;
  /** The claims that each reviewer has graded herself. */
  reviewers: { name: string; graded: number }[];
  /** Claims that nobody has graded. */
  ungraded: number;
  /** Claims on which reviewers differ, and those of them that wait for an adjudicator. */
  disputed: number;
  conflicts: number;
}

export const handCalls = {
  'hand.status': call({ review }, blindSafe).returns<HandStatus>(),
  /** Starts grading by hand, blind, or changes its rule. Null goes back to judges. Every decision stays. */
  'hand.set': call({ review, rule: z.enum(handRules).nullable() }, blindSafe).returns<ReviewInfo>(),
  /** Hides or shows model names, scores and other reviewers' decisions in a review that is graded by hand. */
  'hand.setBlind': call({ review, blind: z.boolean() }, blindSafe).returns<ReviewInfo>(),
  /** In a blind audit or blind grading, shows this reviewer the disagreements alone, and makes her decisions settle them. */
  'review.setSettling': call({ review, settling: z.boolean() }, blindSafe).returns<ReviewInfo>(),
};
