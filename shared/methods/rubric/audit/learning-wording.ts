import { decimal, rate } from '../../../statistics/format';
import { FEWEST_CASES, FEWEST_DECISIONS } from '../../../statistics/paired-agreement';
import { counted, joinTexts, type Text } from '../../../text';
import { MOST_PRECEDENTS } from '../learning/precedents';
import { proofMessages as m } from '../messages/learning';
import type { Learning } from './learning-proof';

function points(share: number): string {
  const written = decimal(share * 100, 1);
  return Number(written) > 0 ? `+${written}` : written;
}

/** Whether the lessons helped, or why that cannot be said. */
export function proofOf({ change, decisions, cases, comparable }: Learning): Text {
  if (!comparable) return m.nothingToCompare;
  if (!change) return decisions === 0 ? m.untested : m.tooFew(decisions, cases, FEWEST_DECISIONS, FEWEST_CASES);
  const { estimate, low, high } = change.difference;
  return joinTexts([
    m[change.finding],
    m.agreement(decisions, cases, rate(change.before), rate(change.after)),
    m.difference(points(estimate), points(low), points(high)),
  ]);
}

/** For the methods paragraph. */
export function learningSentences(learning: Learning): string[] {
  const { claims, withPrecedents, guidance, change } = learning;
  const precedents = `up to ${MOST_PRECEDENTS} rulings by reviewers on the same claim for other answers, with their comments and the words concerned`;
  const approved = `general guidance that a reviewer had approved (version ${guidance.join(', ')})`;
  const shown =
    guidance.length === 0
      ? precedents
      : withPrecedents === 0
        ? approved
        : `${approved} or precedents, the latter on ${counted(withPrecedents, 'pair')}: ${precedents}`;
  const method =
    'Verdicts with and without these lessons were compared on the audit’s blind decisions that were made after the lessons were taken, weighted by the inverse of their probabilities, with a paired t interval clustered by case; a change was claimed only if a sign-flip test over cases also gave p < 0.005.';
  return [
    `For ${counted(claims, 'claim-answer pair')}, judges were also shown ${shown}.`,
    ...(change
      ? [method, proofOf(learning).en]
      : ['Whether these lessons improved agreement with reviewers was not established.']),
    'Decisions are compared below with the verdicts as they stood after the lessons, including any decisions that served as lessons.',
  ];
}
