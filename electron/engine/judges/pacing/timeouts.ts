import type { Host } from '../../host';

/** How long things may take, in milliseconds. */
export interface Timeouts {
  /** The wait before a first retry. It doubles up to sixteen times this. */
  retry: number;
  /** How long every request may fail before a judge pauses: one that has never answered, and one that has. */
  firstContact: number;
  outage: number;
  /** How long every request may be refused as too many, and the longest Retry-After that is waited out. */
  throttled: number;
  longestWait: number;
  /** Silence in the middle of a body. */
  stalledBody: number;
  /** A reply is given ten times the judge's slowest so far, within these bounds. */
  shortestDeadline: number;
  remoteDeadline: number;
  localDeadline: number;
}

export const defaultTimeouts: Timeouts = {
  retry: 250,
  firstContact: 3000,
  outage: 20_000,
  throttled: 75_000,
  longestWait: 600_000,
  stalledBody: 15_000,
  shortestDeadline: 60_000,
  remoteDeadline: 600_000,
  localDeadline: 3_600_000,
};

/** `SECOND_OPINION_TIMEOUT`, in seconds, replaces the deadline that is learned. */
export function timeoutsFor(env: Host['env']): Timeouts {
  const fixed = Number(env.SECOND_OPINION_TIMEOUT) * 1000;
  if (!(fixed > 0)) return defaultTimeouts;
  return { ...defaultTimeouts, shortestDeadline: fixed, remoteDeadline: fixed, localDeadline: fixed };
}
