import { agreementMessages } from '../../../../../shared/messages/agreement';
import type { Comparison, JudgeQuality } from '../../../../../shared/methods/rubric/audit/judge-quality';
import { methodsParagraph } from '../../../../../shared/methods/rubric/audit/methods-paragraph';
import type { Statistics } from '../../../../../shared/methods/rubric/audit/statistics';
import { differenceReading, statisticsNotes } from '../../../../../shared/methods/rubric/audit/wording';
import { byHandMessages } from '../../../../../shared/methods/rubric/messages/by-hand';
import { statisticsMessages as messages } from '../../../../../shared/methods/rubric/messages/statistics';
import { MET } from '../../../../../shared/methods/rubric/model';
import type { Interval } from '../../../../../shared/statistics/intervals';
import type { RaterAgreement } from '../../../../../shared/statistics/raters';
import type { Cell, Column, Row, Table } from '../../../export/table';

const name = (header: string): Column => ({ header, width: 24 });
const figure = (header: string, format = '0.000'): Column => ({ header, format });
const agreementColumns = [figure('agreement', '0.0%'), figure('kappa', '0.00')];

function scoreTable({ models, facts }: Statistics): Table {
  return {
    name: 'Corrected scores',
    columns: [
      name('model'),
      { header: 'answers' },
      ...['judges_score', 'with_decisions', 'corrected', 'corrected_low', 'corrected_high'].map((key) => figure(key)),
      figure('other_cases_low'),
      figure('other_cases_high'),
      name('note'),
    ],
    rows: models.map(({ name, answers, judges, decided, corrected, overCases, withheld }) => [
      ...[name, answers, judges, decided, corrected?.estimate, corrected?.low, corrected?.high],
      ...[overCases?.low, overCases?.high, withheld && !facts.byHand ? messages.withheld[withheld].en : null],
    ]),
  };
}

function differenceTable({ differences }: Statistics): Table {
  return {
    name: 'Model differences',
    columns: [
      name('model'),
      name('against'),
      { header: 'cases' },
      ...['difference', 'other_cases_low', 'other_cases_high'].map((key) => figure(key)),
      name('reading'),
      ...['corrected', 'corrected_low', 'corrected_high'].map((key) => figure(key)),
    ],
    rows: differences.map((difference) => {
      const { first, second, overCases, corrected } = difference;
      return [
        ...[first, second, overCases?.cases, overCases?.estimate, overCases?.low, overCases?.high],
        ...[differenceReading(difference).en, corrected?.estimate, corrected?.low, corrected?.high],
      ];
    }),
  };
}

function comparisonCells({ items, agreement, kappa, macroF1, confusion }: Comparison): Cell[] {
  const { truePositive, falsePositive, falseNegative, trueNegative } = confusion;
  return [items, agreement, kappa, macroF1, truePositive, falsePositive, falseNegative, trueNegative];
}

function judgeRows(quality: JudgeQuality): Row[] {
  const judge = quality.judge ?? messages.panel.en;
  return [
    {
      cells: [judge, messages.allLevels.en, ...comparisonCells(quality), messages.leans[quality.lean].en],
      tones: { macro_f1: quality.belowThreshold ? 'warning' : undefined },
    },
    ...quality.levels.map((level): Row => ({ cells: [judge, level.level, ...comparisonCells(level)], tone: 'muted' })),
  ];
}

function judgeTable({ judges }: Statistics): Table {
  return {
    name: 'Judges against reviewer',
    columns: [
      name('judge'),
      { header: 'level' },
      { header: 'audited' },
      ...agreementColumns,
      figure('macro_f1', '0.00'),
      ...['both_met', 'only_judge_met', 'only_reviewer_met', 'both_not_met'].map((key) => figure(key, '0')),
      { header: 'leans', width: 14 },
    ],
    rows: judges.flatMap(judgeRows),
  };
}

function raterRows(group: string, { pairs, raters, sharedItems, alpha, alphaInterval }: RaterAgreement): Cell[][] {
  const ends = (...intervals: (Interval | null)[]): Cell[] => intervals.flatMap((it) => [it?.low, it?.high]);
  return [
    ...raters.map(({ name, items, values }) => [group, name, null, items, (values[MET] ?? 0) / items]),
    ...pairs.map(({ first, second, items, agreement, kappa, agreementInterval, kappaInterval }) => [
      ...[group, first, second, items, null, agreement, kappa, null],
      ...ends(agreementInterval, kappaInterval),
    ]),
    ...(sharedItems > 0
      ? [[group, 'All', null, sharedItems, null, null, null, alpha, ...ends(null, null, alphaInterval)]]
      : []),
  ];
}

function raterTable({ betweenJudges, reviewers }: Statistics): Table {
  return {
    name: 'Agreement',
    columns: [
      { header: 'among', width: 12 },
      name('who'),
      name('with'),
      { header: 'claims' },
      figure('met_rate', '0.0%'),
      ...agreementColumns,
      figure('alpha', '0.00'),
      ...['agreement_low', 'agreement_high'].map((key) => figure(key, '0.0%')),
      ...['kappa_low', 'kappa_high', 'alpha_low', 'alpha_high'].map((key) => figure(key, '0.00')),
    ],
    rows: [...raterRows('Reviewers', reviewers), ...raterRows('Judges', betweenJudges)],
  };
}

function hardClaimTable({ hardClaims }: Statistics): Table {
  return {
    name: 'Claims to reword',
    columns: [
      ...['case', 'claim_number', 'level'].map((header) => ({ header })),
      { header: 'claim', width: 80, wrap: true },
      ...['answers', 'judges_split', 'overruled'].map((header) => ({ header })),
    ],
    rows: hardClaims.map((claim) => [
      ...[claim.casePosition, claim.number, claim.level, claim.text],
      ...[claim.answers, claim.split, claim.overruled],
    ]),
  };
}

const byHandMeanings = [
  [messages.decidedScore, byHandMessages.scoreMeans],
  [messages.overCases, byHandMessages.overCasesMeans],
  [messages.difference, messages.differencesMean],
  [agreementMessages.agreement, byHandMessages.agreementMeans],
  [agreementMessages.kappa, messages.kappaMeans],
];

function methodsTable(statistics: Statistics): Table {
  const meanings = statistics.facts.byHand
    ? byHandMeanings
    : [
        [messages.judgesScore, messages.judgesScoreMeans],
        [messages.decidedScore, messages.decidedScoreMeans],
        [messages.correctedScore, messages.correctedScoreMeans],
        [messages.overCases, messages.overCasesMeans],
        [messages.difference, messages.differencesMean],
        [agreementMessages.agreement, messages.agreementMeans],
        [agreementMessages.kappa, messages.kappaMeans],
        [messages.macroF1, messages.macroF1Means(statistics.judgeThreshold)],
        [messages.lean, messages.leanMeans],
        [messages.byLevel, messages.confusionMeans],
      ];
  return {
    name: 'Methods',
    filter: false,
    columns: [
      { header: 'topic', width: 24, wrap: true },
      { header: 'text', width: 130, wrap: true },
    ],
    rows: [
      [messages.methodsTitle.en, methodsParagraph(statistics)],
      ...statisticsNotes(statistics).map((note) => ['Caution', note.en]),
      ...meanings.map((pair) => pair.map((words) => words.en)),
    ],
  };
}

/** The figures as sheets, without those that have no rows. "Methods" is last, and explains the others. */
export function statisticsTables(statistics: Statistics): Table[] {
  return [scoreTable, differenceTable, judgeTable, raterTable, hardClaimTable, methodsTable]
    .map((table) => table(statistics))
    .filter(({ rows }) => [...rows].length > 0);
}
