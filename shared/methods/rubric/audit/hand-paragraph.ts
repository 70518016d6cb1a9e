import { decimal, percent } from '../../../statistics/format';
import type { Interval } from '../../../statistics/intervals';
import { counted, formatCount } from '../../../text';
import type { HandFacts } from './hand-facts';
import type { Statistics } from './statistics';

const part = (count: number, whole: number): string =>
  count === whole && whole > 1 ? `all ${formatCount(whole)}` : `${formatCount(count)} of the ${formatCount(whole)}`;

function withCi(
  value: number | null,
  interval: Interval | null,
  write = (it: number | null) => decimal(it, 2),
): string {
  return write(value) + (interval ? ` (95% CI ${write(interval.low)} to ${write(interval.high)})` : '');
}

function agreement({ reviewers: { pairs, sharedItems, alpha, alphaInterval } }: Statistics): (string | false)[] {
  if (sharedItems === 0) return ['No pair was graded by two reviewers, so their agreement is not known.'];
  const shared = `On the ${counted(sharedItems, 'pair')} graded by two or more reviewers`;
  if (alpha === null) return [`${shared}, every decision was the same, so agreement beyond chance is undefined.`];
  const only = pairs.length === 1 ? pairs[0] : undefined;
  return [
    `${shared}, Krippendorff's alpha was ${withCi(alpha, alphaInterval)} before adjudication.`,
    only !== undefined &&
      `They agreed on ${withCi(only.agreement, only.agreementInterval, percent)} of them, and Cohen's kappa was ${withCi(only.kappa, only.kappaInterval)}.`,
    alphaInterval !== null &&
      'Intervals of agreement are from a jackknife over cases, and at least as wide as the Wilson interval of the observed agreement.',
  ];
}

function settling({ rule, byMajority, adjudicated, adjudicatedBlind, open }: HandFacts): (string | false)[] {
  const disputed = byMajority + adjudicated + open;
  const ends = [
    byMajority > 0 && `the majority decided ${formatCount(byMajority)}`,
    adjudicated > 0 && `adjudication settled ${formatCount(adjudicated)}`,
    open > 0 && `${formatCount(open)} remained open`,
  ].filter((end) => end !== false);
  return [
    rule === 'majority'
      ? 'A pair took the decision of more than half of its reviewers, unless an adjudicator settled it.'
      : "A pair took its reviewers' decision where all of them agreed, and otherwise needed an adjudicator.",
    disputed > 0 && `Reviewers differed on ${counted(disputed, 'pair')}: ${new Intl.ListFormat('en-GB').format(ends)}.`,
    adjudicated > 0 &&
      `Model names and scores were withheld for ${part(adjudicatedBlind, adjudicated)} adjudicated ${adjudicated === 1 ? 'pair' : 'pairs'}.`,
  ];
}

/** The methods paragraph's sentences on grading by hand. False stands for one that the facts do not call for. */
export function gradingByHand(statistics: Statistics, hand: HandFacts): (string | false)[] {
  const { graded, fewestReviewers: fewest, mostReviewers: most, decisions, blindDecisions, fileDecisions } = hand;
  const madeHere = decisions - fileDecisions;
  if (graded === 0) return ['The claims were to be graded by hand, and none had been graded yet.'];
  const each = fewest === most ? counted(most, 'reviewer') : `${fewest} to ${most} reviewers`;
  const { raters } = statistics.reviewers;
  return [
    `${counted(raters.length, 'reviewer')} graded ${part(graded, statistics.items)} claim-answer pairs by hand as met or not met, and no grade by a model was used.`,
    raters.length > 1 && `Each graded pair had ${each}.`,
    fileDecisions > 0 &&
      `Labels in an imported file gave ${part(fileDecisions, decisions)} ${decisions === 1 ? 'decision' : 'decisions'}; the file does not record how they were made, or whether the reviewers were blinded.`,
    madeHere > 0 &&
      `Model names, scores and other reviewers' decisions were withheld for ${part(blindDecisions, madeHere)} ${fileDecisions > 0 ? 'other ' : ''}${madeHere === 1 ? 'decision' : 'decisions'}.`,
    ...(raters.length > 1 ? agreement(statistics) : []),
    ...(most > 1 ? settling(hand) : []),
  ];
}
