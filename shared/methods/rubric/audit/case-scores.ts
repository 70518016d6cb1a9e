import type { ScoreRange } from '../../../assessment';
import { differenceByFamily, type Families } from '../../../statistics/families';
import type { Difference } from '../../../statistics/intervals';

/** One model's scores, by the case's id. */
export interface CaseScores {
  byCase: Map<number, number>;
  /** Of the scored answers, and of those that await a score. */
  ranges: Map<number, ScoreRange>;
  families?: Families;
}

export interface PairedScores {
  /** The first minus the second, over the cases that both have. */
  overCases: Difference | null;
  /** One is ahead, but might not be once the unresolved claims and unjudged answers are decided. */
  provisional: boolean;
}

export function isOpen({ ranges, byCase }: CaseScores): boolean {
  return ranges.size > byCase.size || [...ranges.values()].some(({ low, high }) => low !== high);
}

/** Whether the leader is still ahead when everything that is open goes against it. */
function staysAhead(leader: CaseScores, other: CaseScores): boolean {
  if (!isOpen(leader) && !isOpen(other)) return true;
  const ends = ({ ranges }: CaseScores, side: keyof ScoreRange): Map<number, number> =>
    new Map([...ranges].map(([caseId, range]) => [caseId, range[side]]));
  const worst = differenceByFamily(ends(leader, 'low'), ends(other, 'high'), leader.families);
  return worst?.distinguishable === true && worst.estimate > 0;
}

export function compared(first: CaseScores, second: CaseScores): PairedScores {
  const overCases = differenceByFamily(first.byCase, second.byCase, first.families);
  if (!overCases?.distinguishable) return { overCases, provisional: false };
  return { overCases, provisional: !(overCases.estimate > 0 ? staysAhead(first, second) : staysAhead(second, first)) };
}
