import type { Claim } from '../../../model';
import { claimKinds, pointsOf, type RubricSettings } from '../model';

type Counted = Pick<Claim, 'kind' | 'level' | 'retired' | 'detail'>;

export const isLiveRubricClaim = ({ kind, retired }: Counted): boolean => kind === claimKinds.rubric && !retired;

/**
 * Whether a case waits for its rubric. Defects that were written here are not yet one, since every answer would score 0
 * on them. An imported rubric with no points to earn is scored as GAPS scores it.
 */
export function lacksRubric(claims: readonly Counted[], settings: RubricSettings): boolean {
  return !claims.some(
    (claim) => isLiveRubricClaim(claim) && (claim.detail.added !== true || pointsOf(claim, settings) > 0),
  );
}
