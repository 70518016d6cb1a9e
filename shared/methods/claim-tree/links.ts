import { z } from 'zod';

/** The answer that a fact-check was made from, by keys that outlast a move or a renaming of either file. */
export const originSchema = z.object({
  reviewId: z.string(),
  answerKey: z.string(),
  answerHash: z.string(),
  title: z.string(),
  /** The case's number. */
  position: z.number(),
});
export type Origin = z.infer<typeof originSchema>;

export interface OriginLink extends Pick<Origin, 'title' | 'position'> {
  /** Null when no review that this computer knows of holds the answer. */
  found: { path: string; answerId: number; changed: boolean } | null;
}

export interface CheckLink {
  path: string;
  createdAt: string;
}
