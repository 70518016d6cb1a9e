import type { Host } from '../host';

/** Providers ask for no more than one look a minute. `SECOND_OPINION_BATCH_POLL`, in seconds, is for one's own server. */
export function lookEveryMs({ env }: Host): number {
  const chosen = Number(env.SECOND_OPINION_BATCH_POLL) * 1000;
  return chosen > 0 ? chosen : 60_000;
}
