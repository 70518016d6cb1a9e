import type { Ruling } from './assessment';
import type { Answer, Decision, Vote } from './model';

/** Ends the uid of a decision that an identical answer took over from one that is in the review too. */
export const COPY = '.copy';

export function isCopy({ uid }: Pick<Decision, 'uid'>): boolean {
  return uid.endsWith(COPY);
}

/** These opinions were given on another answer, where figures of agreement count them. */
export function onlyCopiedOpinions({ current }: Ruling): boolean {
  return current.every((decision) => decision.value === null || isCopy(decision));
}

/** The same of the judges' votes. */
export function onlyCopiedVotes({ detail }: Answer, votes: readonly Vote[]): boolean {
  return detail.sameAs !== undefined && votes.every(({ at }) => at <= String(detail.addedAt));
}
