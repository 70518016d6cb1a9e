import type { Item } from '../../../assessment';
import type { AnswerRecord, Decision, Vote } from '../../../model';
import { majorityVerdict } from '../../../panel';
import { rulingOf } from '../../../ruling';
import { opinionsOf, type Ratings } from '../../../statistics/raters';
import { isCopy } from '../../../taken-over';
import { isFileLabel } from '../file-labels';

export interface Label {
  opinions: Ratings;
  /** What the people settled on, or else their majority. Null where they are evenly divided. */
  value: string | null;
  fromFile: boolean;
}

/** An imported vote's time may be that of the import, so it is taken to have come first. */
const cameBefore = (vote: Vote, { at }: Decision): boolean => vote.setup === null || vote.at <= at;

function isFairTest(decision: Decision, votes: readonly Vote[]): boolean {
  if (decision.kind === 'bulk') return false;
  return decision.blind || isFileLabel(decision) || !votes.some((vote) => cameBefore(vote, decision));
}

/**
 * What people said of a claim without a judge's vote before them. A reviewer who sees the votes overrides the wrong
 * ones and is swayed by the rest, so such decisions favour some judges over others.
 */
export function labelOf({ claim, basis }: Item, record: AnswerRecord): Label | 'inSight' | null {
  // A copied decision is counted on the answer that it was made on.
  const decisions = record.decisions.filter((decision) => decision.claimId === claim.id && !isCopy(decision));
  if (decisions.length === 0) return null;
  const votes = record.votes.filter(({ claimId, value }) => claimId === claim.id && value !== null);
  const ruling = rulingOf(
    decisions.filter((decision) => isFairTest(decision, votes)),
    basis,
  );
  if (ruling.state === 'none') return rulingOf(decisions, basis).state === 'none' ? null : 'inSight';
  const opinions = opinionsOf(ruling);
  return {
    opinions,
    value: ruling.value ?? majorityVerdict([...opinions.values()], 1),
    fromFile: ruling.current.some(isFileLabel),
  };
}
