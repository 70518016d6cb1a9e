import type { Item } from '../../../assessment';
import type { Decision } from '../../../model';
import { rulingOf } from '../../../ruling';

/** `settledInSight`: the blind readers differed, and someone who could see the votes ended that. */
export type Blinding = 'blind' | 'sighted' | 'settledInSight';

/** A decided item is blind only if its blind records alone give the same outcome. `decisions` are its answer's. */
export function blindingOf({ claim, basis, outcome }: Item, decisions: readonly Decision[]): Blinding {
  const blindRecords = decisions.filter(({ claimId, blind }) => blind && claimId === claim.id);
  const { state, value } = rulingOf(blindRecords, basis);
  if (state === 'conflict') return 'settledInSight';
  return value === outcome ? 'blind' : 'sighted';
}

export function isSettledBlind({ ruling }: Item): boolean {
  return ruling.standing.some(({ settles, blind }) => settles !== null && blind);
}
