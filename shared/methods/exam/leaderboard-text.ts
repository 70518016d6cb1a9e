import { percent } from '../../statistics/format';
import { percentRange, pointsChange, promptName, shownName } from './describe';
import { type SittingResult, seedOf, settled } from './leaderboard';

export const RULES_NOTE =
  "Correct is the model's final answer as Second Opinion reads it, with any second reading and the reviewers' decisions; its interval is Wilson's, at 95%. " +
  'Exact and Gestalt are the rules of the Japanese Medical LM Evaluation Harness, which decisions do not change. ' +
  'Questions with no reply, or that await a reviewer, are left out of the percentages and the points.';

const columns: [header: string, cell: (result: SittingResult) => string][] = [
  ['Model', shownName],
  ['Data set', ({ paper }) => paper],
  ['Language', ({ sitting }) => sitting.language],
  ['Prompt', ({ sitting }) => promptName(sitting)],
  ['Shuffled', (result) => (seedOf(result) === null ? '' : `seed ${seedOf(result)}`)],
  ['Correct', ({ tally }) => `${tally.correct}/${settled(tally)} (${percent(tally.accuracy?.estimate ?? null)})`],
  ['95% interval', ({ tally }) => percentRange(tally.accuracy)],
  ['Against unshuffled', ({ shuffleEffect }) => (shuffleEffect ? pointsChange(shuffleEffect.estimate) : '')],
  ['Exact', ({ tally }) => (tally.matched > 0 ? `${tally.exact}/${tally.matched}` : '')],
  ['Gestalt', ({ tally }) => (tally.matched > 0 ? `${tally.gestalt}/${tally.matched}` : '')],
  ['Unanswered', ({ tally }) => String(tally.unanswered)],
  ['Uncertain', ({ tally }) => String(tally.uncertain || '')],
  ['No reply', ({ tally }) => String(tally.pending || '')],
  ['To review', ({ tally }) => String(tally.awaiting || '')],
  ["IgakuQA's rule", ({ tally }) => (tally.igakuqa === null ? '' : `${tally.igakuqa}/${tally.total}`)],
  ['Points', ({ tally }) => (tally.points ? `${tally.points.earned}/${tally.points.possible}` : '')],
  ['Prohibited', ({ tally }) => String(tally.prohibited ?? '')],
  ['Students', ({ tally }) => (tally.students ? percent(tally.students.accuracy) : '')],
  ['Can end at', ({ tally }) => (tally.pending + tally.awaiting > 0 ? percentRange(tally.range) : '')],
];

/** A header and a row for each sitting, without the columns that are empty throughout. */
export function leaderboardCells(results: readonly SittingResult[]): string[][] {
  const used = columns.filter(([, cell]) => results.some((result) => cell(result) !== ''));
  return [used.map(([header]) => header), ...results.map((result) => used.map(([, cell]) => cell(result)))];
}
