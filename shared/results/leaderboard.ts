import type { ModelReport } from '../api/results';
import { decimal, range } from '../statistics/format';
import { formatCount } from '../text';

export const PROVISIONAL_NOTE =
  '* Provisional: some claims are unresolved and earn nothing for now, or some answers await a score. The range shows where the score can end up.';

interface LeaderboardColumn {
  header: string;
  cell(model: ModelReport): string;
  /** By default a column is always shown. */
  wanted?(model: ModelReport): boolean;
}

function columnsAt(digits: number, byHand: boolean): LeaderboardColumn[] {
  const count = (header: string, key: 'unjudged' | 'empty' | 'unresolved' | 'decided'): LeaderboardColumn => ({
    header,
    cell: (model) => formatCount(model[key]),
    wanted: (model) => model[key] > 0,
  });
  return [
    {
      header: 'Audit-corrected (95%)',
      cell: ({ corrected }) => (corrected ? `${decimal(corrected.estimate)} (${range(corrected)})` : decimal(null)),
      wanted: (model) => model.corrected !== null,
    },
    { header: 'Score', cell: ({ score, provisional }) => decimal(score, digits) + (provisional ? '*' : '') },
    {
      header: 'Range',
      cell: (model) =>
        model.provisional ? `${decimal(model.score_low, digits)} to ${decimal(model.score_high, digits)}` : '',
      wanted: (model) => model.provisional,
    },
    {
      header: 'Judges alone',
      cell: (model) => decimal(model.judges_score, digits),
      wanted: (model) => model.decided > 0 && model.judges_score !== null,
    },
    {
      header: 'On other cases (95%)',
      cell: (model) => (model.over_cases ? range(model.over_cases) : decimal(null)),
      wanted: (model) => model.over_cases !== null,
    },
    { header: 'Answers', cell: (model) => formatCount(model.n) },
    count('Empty', 'empty'),
    count(byHand ? 'Ungraded' : 'Unjudged', 'unjudged'),
    count('Unresolved claims', 'unresolved'),
    count('Decisions', 'decided'),
  ];
}

/** By the corrected scores once every scored model has one, since they cannot be compared with uncorrected ones. */
export function bestFirst<Model>(
  models: readonly Model[],
  scoresOf: (model: Model) => Pick<ModelReport, 'score' | 'corrected'>,
): Model[] {
  const audited = models.map(scoresOf).every(({ score, corrected }) => score === null || corrected !== null);
  const value = (model: Model): number => (audited ? scoresOf(model).corrected?.estimate : scoresOf(model).score) ?? -1;
  return models.toSorted((first, second) => value(second) - value(first));
}

/** The leaderboard as a header and rows of words, best first, without the columns that would say nothing. */
export function leaderboardRows(
  models: readonly (readonly [string, ModelReport])[],
  digits = 4,
  byHand = false,
): string[][] {
  const columns = columnsAt(digits, byHand).filter(
    ({ wanted }) => !wanted || models.some(([, model]) => wanted(model)),
  );
  const ranked = bestFirst(models, ([, model]) => model);
  return [
    ['Model', ...columns.map(({ header }) => header)],
    ...ranked.map(([name, model]) => [name, ...columns.map(({ cell }) => cell(model))]),
  ];
}
