import type { Item } from '../../../assessment';
import type { Case } from '../../../model';
import { isSplit } from '../../../panel';

/** A claim whose wording may be at fault, counted over the answers to its case. */
export interface HardClaim {
  claimId: number;
  casePosition: number;
  number: number;
  level: string;
  text: string;
  answers: number;
  /** Answers on which the judges' votes differ. */
  split: number;
  /** Answers on which a reviewer's decision differs from the verdict. */
  overruled: number;
}

const LISTED = 25;

export class HardClaimTally {
  private readonly claims = new Map<number, HardClaim & { stake: number }>();

  add({ position }: Case, { claim, votes, verdict, ruling, points }: Item): void {
    let counts = this.claims.get(claim.id);
    if (!counts) {
      const { id: claimId, number, level, text } = claim;
      const stake = Math.abs(points);
      counts = { claimId, casePosition: position, number, level, text, answers: 0, split: 0, overruled: 0, stake };
      this.claims.set(claimId, counts);
    }
    counts.answers++;
    if (isSplit(votes)) counts.split++;
    if (ruling.state === 'decided' && verdict !== null && ruling.value !== verdict) counts.overruled++;
  }

  /** Being overruled is stronger evidence than a split, so it counts twice. Ties go to the claim with more points. */
  finish(): HardClaim[] {
    const trouble = ({ split, overruled }: HardClaim): number => split + 2 * overruled;
    return [...this.claims.values()]
      .filter((claim) => trouble(claim) > 0)
      .sort((first, second) => trouble(second) - trouble(first) || second.stake - first.stake)
      .slice(0, LISTED)
      .map(({ stake: _stake, ...claim }) => claim);
  }
}
