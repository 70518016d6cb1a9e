import { z } from 'zod';

/** In characters. The guidance goes with every request, so its length is paid for many times. */
export const LONGEST_GUIDANCE = 6000;

export const guidanceSchema = z.object({
  version: z.number().int().positive(),
  /** Empty once she has removed the guidance. */
  text: z.string(),
  at: z.string(),
  reviewer: z.string(),
  /** The model whose draft she started from. */
  draftedBy: z.string().nullable(),
  /** The row of the last decision that the review held when she approved it. */
  lastDecision: z.number().int().min(0),
});
export type Guidance = z.infer<typeof guidanceSchema>;
