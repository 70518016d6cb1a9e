import type { Analysis, ModelFigures } from '../../../../../shared/methods/rubric/analysis/analyse';
import { type Findings, finderOf } from '../../../../../shared/methods/rubric/analysis/findings';
import { type Group, hitsAt } from '../../../../../shared/methods/rubric/analysis/group';
import { bandRows, categoryLabel, meanOf } from '../../../../../shared/methods/rubric/charts/plan';
import { resultMessages } from '../../../../../shared/methods/rubric/messages/results';
import { grades } from '../../../../../shared/methods/rubric/model';
import { isProvisional } from '../../../../../shared/results/model-tally';
import type { Cell, Column, Row, Table } from '../../../export/table';
import { sheetNames } from './format';
import type { Figures } from './review';

const OVERALL = 'Overall';

interface Line {
  dimension: string;
  model: ModelFigures;
  group: Group;
}

/** Each model over all cases, then in each category. */
export function linesOf({ models, categories }: Analysis): Line[] {
  const within = (dimension: string, groups: readonly Group[]): Line[] =>
    models.flatMap((model, index) => (groups[index] ? [{ dimension, model, group: groups[index] }] : []));
  return [
    ...within(OVERALL, models),
    ...categories.flatMap(({ name, groups }) => within(categoryLabel(name).en, groups)),
  ];
}

type Field = readonly [Column | string, (line: Line) => Cell];

function tableOf(name: string, fields: readonly Field[], lines: readonly Line[]): Table {
  return {
    name,
    freeze: 2,
    columns: fields.map(([column]) => (typeof column === 'string' ? { header: column } : column)),
    rows: lines.map((line) => ({
      cells: fields.map(([, cell]) => cell(line)),
      tone: line.group === line.model ? 'heading' : undefined,
      tones: { status: isProvisional(line.group) ? 'warning' : undefined },
    })),
  };
}

export function summarySheet({ analysis, statistics }: Figures): Table {
  const score = (header: string): Column => ({ header, format: '0.0000' });
  const corrected = (part: 'estimate' | 'low' | 'high', header: string): Field => [
    score(header),
    ({ group, model }) =>
      group === model ? statistics.models.find(({ modelId }) => modelId === model.modelId)?.corrected?.[part] : null,
  ];
  const audited = statistics.models.some((model) => model.corrected !== null);
  const counts = ['unjudged', 'empty', 'unresolved', 'decided', 'overridden'] as const;
  const fields: Field[] = [
    [{ header: 'category', width: 16 }, ({ dimension }) => dimension],
    [{ header: 'model', width: 26 }, ({ model }) => model.name],
    [score('score'), ({ group }) => group.score?.value],
    [
      { header: 'status', width: 13 },
      ({ group }) => (group.score ? (isProvisional(group) ? 'Provisional' : 'Complete') : 'No score'),
    ],
    [score('score_low'), ({ group }) => group.score?.low],
    [score('score_high'), ({ group }) => group.score?.high],
    [score('judges_score'), ({ group }) => group.judgesScore],
    ...(audited
      ? [corrected('estimate', 'corrected'), corrected('low', 'corrected_low'), corrected('high', 'corrected_high')]
      : []),
    [score('sd'), ({ group }) => group.spread?.sd],
    [score('median'), ({ group }) => group.spread?.median],
    ['answers', ({ group }) => group.n],
    ...counts.map((key): Field => [key, ({ group }) => group[key]]),
    ...bandRows([]).map(({ label }, band): Field => [`score ${label.en}`, ({ group }) => group.bands[band]]),
    ...analysis.levels.map(({ level }): Field => [`${level} met`, ({ group }) => hitsAt(group, level).met]),
    ...(analysis.screened ? grades : []).map(
      (grade): Field => [`${grade} irrelevant`, ({ group }) => group.deductions[grade]],
    ),
  ];
  return tableOf(sheetNames.summary, fields, linesOf(analysis));
}

function rounded(value: number | null | undefined, digits: number): number | null {
  return value === null || value === undefined ? null : Number(value.toFixed(digits));
}

/** GAPS's summary CSV, with exactly its columns. */
export function gapsSummary(analysis: Analysis): Table {
  const total = (header: string, key = header): Field => [header, ({ group }) => group.totals[key] ?? 0];
  const mean = (header: string, key: string): Field => [
    header,
    ({ group }) => (group.n > 0 ? rounded((group.totals[key] ?? 0) / group.n, 2) : null),
  ];
  const fields: Field[] = [
    ['Dimension', ({ dimension }) => dimension],
    ['Model', ({ model }) => model.name],
    ['Average Score', ({ group }) => rounded(meanOf(group, analysis), 4)],
    ['Standard Deviation', ({ group }) => rounded(group.spread?.sd, 4)],
    ['Sample Size', ({ group }) => group.n],
    ...['A1', 'A2', 'A3'].map((level) => total(`${level} Total Count`, `${level}_count`)),
    total('positive_total_count'),
    mean('positive_avg_score', 'positive_all_score_with_met'),
    ...grades.map((level) => total(`${level} Total Count`, `rubric_${level}_count`)),
    total('rubric_total_count'),
    mean('rubric_avg_score', 'rubric_all_score_with_met'),
    ...grades.map((grade): Field => [`Irrelevant ${grade} Count`, ({ group }) => group.deductions[grade]]),
    ['Irrelevant Total Count', ({ group }) => grades.reduce((sum, grade) => sum + group.deductions[grade], 0)],
  ];
  return tableOf(sheetNames.summary, fields, linesOf(analysis));
}

export function findingCells({ models }: Analysis, { listed }: Findings): [number, string, string, string, string][] {
  const names = new Map(models.map(({ modelId, name }) => [modelId, name]));
  return listed.map(({ position, question, text, answers, ...source }) => [
    position,
    question,
    answers.map(({ modelId }) => names.get(modelId)).join(', '),
    text,
    finderOf(source).en,
  ]);
}

export function findingsSheet(analysis: Analysis): Table {
  const rows = (list: 'dangerous' | 'missed'): Row[] =>
    findingCells(analysis, analysis[list]).map((cells) => [resultMessages[list].en, ...cells]);
  return {
    name: sheetNames.findings,
    columns: [
      { header: 'finding', width: 24 },
      { header: 'case' },
      { header: 'question', width: 44, wrap: true },
      { header: 'answer', width: 26, wrap: true },
      { header: 'claim_or_passage', width: 70, wrap: true },
      { header: 'found_by' },
    ],
    rows: [...rows('dangerous'), ...rows('missed')],
  };
}

export function tagsSheet({ tags, models }: Analysis): Table {
  const scores = ['score', 'score_low', 'score_high'].map((header) => ({ header, format: '0.0000' }));
  return {
    name: 'Tags',
    columns: [{ header: 'tag', width: 36 }, { header: 'model', width: 26 }, ...scores, { header: 'answers' }],
    rows: tags.flatMap(({ name, groups }) =>
      groups.map(({ score, n }, index) => [name, models[index]?.name, score?.value, score?.low, score?.high, n]),
    ),
  };
}
