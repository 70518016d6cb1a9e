import { proofOf } from '../../shared/methods/rubric/audit/learning-wording';
import { methodsParagraph } from '../../shared/methods/rubric/audit/methods-paragraph';
import type { Statistics } from '../../shared/methods/rubric/audit/statistics';
import { differenceReading, statisticsNotes } from '../../shared/methods/rubric/audit/wording';
import type { RubricReport } from '../../shared/methods/rubric/calls';
import { leaderboardRows, PROVISIONAL_NOTE } from '../../shared/results/leaderboard';
import { oneLine, textTable } from '../../shared/results/text-table';
import { decimal, percent, range, withInterval } from '../../shared/statistics/format';
import type { RaterAgreement } from '../../shared/statistics/raters';
import { formatCount } from '../../shared/text';

/** What `report --json` and `run --json` print. */
export function reportJson({ title, method, models, statistics }: RubricReport): Record<string, unknown> {
  return {
    title,
    method,
    models,
    ...(statistics && {
      differences: statistics.differences,
      audit: statistics.audit,
      ...(statistics.learning && { learning: statistics.learning }),
      agreement: {
        judges_against_reviewer: statistics.judges,
        between_judges: statistics.betweenJudges,
        between_reviewers: statistics.reviewers,
      },
      notes: statisticsNotes(statistics).map((note) => note.en),
      methods: methodsParagraph(statistics),
    }),
  };
}

function table(header: string[], rows: string[][], labels = 1): string {
  return rows.length > 0 ? textTable([header, ...rows], labels) : '';
}

function pairs(title: string, agreement: RaterAgreement): string {
  const rows = agreement.pairs.map(({ first, second, items, agreement: share, kappa, ...intervals }) => [
    `${first} and ${second}`,
    formatCount(items),
    withInterval(share, intervals.agreementInterval, percent),
    withInterval(kappa, intervals.kappaInterval),
  ]);
  const alpha =
    rows.length > 0 && agreement.alpha !== null
      ? `\nKrippendorff's alpha: ${withInterval(agreement.alpha, agreement.alphaInterval)}`
      : '';
  return table([title, 'Claims', 'Agreement', 'Kappa'], rows) + alpha;
}

function statisticsText(statistics: Statistics): string[] {
  const differences = statistics.differences.map((difference) => [
    `${difference.first} against ${difference.second}`,
    differenceReading(difference).en,
    decimal(difference.overCases?.estimate),
    difference.overCases ? range(difference.overCases) : '',
  ]);
  const judges = statistics.judges.map(({ judge, lean, items, agreement, kappa, macroF1 }) => [
    judge ?? 'The panel',
    lean,
    formatCount(items),
    percent(agreement),
    decimal(kappa, 2),
    decimal(macroF1, 2),
  ]);
  return [
    table(['Between models', 'Reading', 'Difference', 'On other cases (95%)'], differences, 2),
    table(['Against the reviewer', 'Leans', 'Audited', 'Agreement', 'Kappa', 'Macro-F1'], judges, 2),
    statistics.learning ? proofOf(statistics.learning).en : '',
    pairs('Between judges', statistics.betweenJudges),
    pairs('Between reviewers', statistics.reviewers),
    statisticsNotes(statistics)
      .map((note) => oneLine(note.en))
      .join('\n'),
  ];
}

/** The leaderboard and the agreement figures, for a terminal. */
export function reportText({ models, statistics, sample }: RubricReport): string {
  const entries = Object.entries(models);
  return [
    sample ? 'This is the sample: its content and votes are model-written examples.' : '',
    textTable(leaderboardRows(entries, 4, Boolean(statistics?.facts.byHand))),
    entries.some(([, model]) => model.provisional) ? PROVISIONAL_NOTE : '',
    ...(statistics ? statisticsText(statistics) : []),
  ]
    .filter((part) => part !== '')
    .join('\n\n');
}
