import { z } from 'zod';
import { blindSafe, call, review } from '../../../api/call';
import { type RunEstimate, type RunStatus, runOptionsSchema } from '../../../api/runs';
import type { Scorecard } from './model';

const { claimsPerRequest } = runOptionsSchema.shape;

const trialOptionsSchema = runOptionsSchema
  .pick({ concurrency: true, maxRetries: true, budget: true, tokenBudget: true })
  .extend({
    judges: z.array(z.string().min(1)).min(1),
    /** Each judge is tried with each of these. */
    claimsPerRequest: z.array(claimsPerRequest.unwrap()).min(1).default([12]),
  });
export type TrialOptions = z.infer<typeof trialOptionsSchema>;

export const scorecardCalls = {
  /** Every judge that was tried or has voted, against the people's labels. Calls no model. */
  'scorecard.read': call({ review }).returns<Scorecard>(),
  /** What a trial of these judges has left to ask. */
  'scorecard.estimate': call({ review, options: trialOptionsSchema }).returns<RunEstimate>(),
  /** Begins a trial, whose votes count in no score. It asks only for the votes that these set-ups have not given. */
  'scorecard.start': call({ review, options: trialOptionsSchema }).returns<RunStatus>(),
  /** This launch's latest trial. */
  'scorecard.status': call({ review }).returns<RunStatus | null>(),
  /** Returns once the present trial has ended. */
  'scorecard.wait': call({ review }).returns<RunStatus | null>(),
  'scorecard.stop': call({ review }, blindSafe).returns<null>(),
};
