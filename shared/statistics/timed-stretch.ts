import { type Pace, workSeconds } from '../reading-time';
import type { Step } from './timed-order';

/** Consecutive steps of an audit's order, and the work that waits in them. */
export interface Stretch {
  /** The place of its first step, counted from 0, and the place after its last. */
  from: number;
  to: number;
  answers: number;
  claims: number;
  seconds: number;
}

export interface StretchOptions {
  from: number;
  /** The time that there is. A stretch holds at least one answer, even if that takes longer. */
  seconds: number;
  pace: Pace;
  /** How many of a step's claims wait for a decision. By default all do. */
  waiting?(step: Step): number;
}

/** The longest stretch that fits into the time. */
export function stretchOf(order: readonly Step[], { from, seconds, pace, waiting }: StretchOptions): Stretch {
  const stretch = { from, to: from, claims: 0, seconds: 0 };
  const read = new Set<number>();
  for (const step of order.slice(from)) {
    const claims = waiting?.(step) ?? step.claims.length;
    const work = workSeconds(read.has(step.answerId) ? 0 : step.reading, claims, pace);
    if (claims > 0 && stretch.claims > 0 && stretch.seconds + work > seconds) break;
    if (claims > 0) read.add(step.answerId);
    stretch.to++;
    stretch.claims += claims;
    stretch.seconds += work;
  }
  return { ...stretch, answers: read.size };
}
