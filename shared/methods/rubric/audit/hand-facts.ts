import type { Item } from '../../../assessment';
import type { HandRule } from '../../../by-hand';
import { opinionsOf } from '../../../statistics/raters';
import { isFileLabel } from '../file-labels';

/** What the rows of a review that is graded by hand show about how that was done. A pair is one claim on one answer. */
export interface HandFacts {
  rule: HandRule;
  /** The fewest and the most reviewers of any pair that has one. */
  fewestReviewers: number;
  mostReviewers: number;
  /** Pairs that anyone graded. */
  graded: number;
  /** Reviewers' own decisions, and those made blind. */
  decisions: number;
  blindDecisions: number;
  /** Those that were read from a file's labels, which may or may not have been made blind. */
  fileDecisions: number;
  /** Pairs on which reviewers differed, by what ended that. */
  byMajority: number;
  adjudicated: number;
  adjudicatedBlind: number;
  open: number;
}

export function noHandFacts(rule: HandRule): HandFacts {
  const counts = { fewestReviewers: 0, mostReviewers: 0, graded: 0, decisions: 0, blindDecisions: 0, fileDecisions: 0 };
  return { rule, ...counts, byMajority: 0, adjudicated: 0, adjudicatedBlind: 0, open: 0 };
}

export function addHandFacts(facts: HandFacts, { ruling }: Item): void {
  const opinions = opinionsOf(ruling);
  if (opinions.size > 0) {
    facts.fewestReviewers = Math.min(facts.fewestReviewers || opinions.size, opinions.size);
    facts.mostReviewers = Math.max(facts.mostReviewers, opinions.size);
    facts.graded++;
  }
  for (const name of opinions.keys()) {
    const hers = ruling.current.filter((it) => it.reviewer === name && it.settles === null && it.value !== null);
    facts.decisions++;
    if (hers.every(({ blind }) => blind)) facts.blindDecisions++;
    else if (hers.every(isFileLabel)) facts.fileDecisions++;
  }
  if (!ruling.disputed) return;
  const adjudications = ruling.standing.filter(({ settles }) => settles !== null);
  if (ruling.state !== 'decided') facts.open++;
  else if (adjudications.length === 0) facts.byMajority++;
  else {
    facts.adjudicated++;
    if (adjudications.every(({ blind }) => blind)) facts.adjudicatedBlind++;
  }
}
