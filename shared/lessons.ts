import { z } from 'zod';
import type { Vote } from './model';

/** Which lessons a request held. It is part of the set-up. */
export const lessonKindsSchema = z.object({
  precedents: z.boolean(),
  /** The version of the review's guidance. */
  guidance: z.number().nullable(),
});
export type LessonKinds = z.infer<typeof lessonKindsSchema>;

/** What a vote records of the lessons that its judge was shown. It holds no words of theirs. */
export interface LessonRecord {
  /** A hash of their whole text. Votes with equal hashes were given with the same lessons. */
  hash: string;
  /** The uids of the decisions that were shown as precedents. */
  precedents: string[];
  guidance: number | null;
  /** The row of the last decision that could have shaped them. No decision up to it can test them. */
  lastDecision: number;
}

/** Undefined for a vote that was given without lessons. */
export function lessonsOf({ detail }: Pick<Vote, 'detail'>): LessonRecord | undefined {
  return detail.lessons as LessonRecord | undefined;
}

/** For a vote from an export, which says only what kinds of lessons it had. They match no others, and cannot be tested. */
export function unknownLessons({ precedents, guidance }: LessonKinds): LessonRecord {
  return {
    hash: 'unknown',
    precedents: precedents ? ['unknown'] : [],
    guidance,
    lastDecision: Number.MAX_SAFE_INTEGER,
  };
}
