import type { ItemFilter } from '../../../api/review';
import { sumOf } from '../../../collections';
import { isProvisional } from '../../../results/model-tally';
import { decimal, range } from '../../../statistics/format';
import type { Interval } from '../../../statistics/intervals';
import { formatCount, joinTexts, type Text, verbatim } from '../../../text';
import type { Analysis, ModelFigures } from '../analysis/analyse';
import { BAND_FLOORS, DEFAULT_SCORE_FIELD, type Group, hitsAt } from '../analysis/group';
import { chartMessages as m } from '../messages/charts';
import { claimKinds, grades, MET } from '../model';

/** The first six are GAPS's own names for its charts. */
export const chartIds = [
  'bar_overall',
  'boxplot_distribution',
  'heatmap_category',
  'bar_category',
  'radar_chart',
  'density_plot',
  'score_bands',
  'level_hits',
  'level_defects',
  'irrelevant_content',
  'tag_scores',
] as const;
export type ChartId = (typeof chartIds)[number];

/** Drawn from figures that the analysis does not hold, so they are not on the page of all charts. */
export const deeperChartIds = ['subgroups', 'score_length'] as const;
export type DeeperChartId = (typeof deeperChartIds)[number];

/** One number, and the claims behind it. */
export interface Figure {
  value: number | null;
  /** Its place across, in a chart of two quantities. */
  x?: number;
  /** As printed in a table. */
  text: string;
  filter: ItemFilter;
  /** No claim lies behind it. */
  none: boolean;
  provisional?: boolean;
  /** A 95% interval. Nothing else is drawn with whiskers in a chart of means. */
  interval?: Interval;
}

export interface FigureRow {
  label: Text;
  /** In the order of the analysis's models. */
  figures: Figure[];
}

/** A chart as data: the screen, the image, the report and their tables all show these rows. */
export interface ChartPlan<Id = ChartId> {
  id: Id;
  title: Text;
  note: Text;
  unit: 'score' | 'count';
  rows: FigureRow[];
}

/** More rows than this cannot be read in a chart. The tables have them all. */
export const MOST_ROWS = 10;

/** The mean of the analysis's score field. */
export function meanOf(group: Group, { scoreField }: Analysis): number | null {
  return (scoreField === DEFAULT_SCORE_FIELD ? group.score?.value : group.spread?.mean) ?? null;
}

export function categoryLabel(name: string): Text {
  return name === '' ? m.noCategory : verbatim(name);
}

function scoreFigure(value: number | null | undefined, provisional: boolean, filter: ItemFilter): Figure {
  return {
    value: value ?? null,
    text: decimal(value) + (provisional ? '*' : ''),
    filter,
    none: typeof value !== 'number',
    provisional,
  };
}

function correctedFigure({ modelId, corrected }: ModelFigures): Figure {
  const figure = scoreFigure(corrected?.estimate, false, { modelId });
  return corrected ? { ...figure, text: `${figure.text} (${range(corrected, '–')})`, interval: corrected } : figure;
}

function countFigure(value: number, filter: ItemFilter, outOf?: number): Figure {
  return {
    value,
    text: formatCount(value) + (outOf === undefined ? '' : ` / ${formatCount(outOf)}`),
    filter,
    none: value === 0,
  };
}

function largest<T extends { groups: { n: number }[] }>(rows: readonly T[]): T[] {
  const size = (row: T): number => sumOf(row.groups, (group) => group.n);
  const kept = new Set(rows.toSorted((a, b) => size(b) - size(a)).slice(0, MOST_ROWS));
  return rows.filter((row) => kept.has(row));
}

export function tagRow({ name, groups }: Analysis['tags'][number]): FigureRow {
  const figures = groups.map(({ modelId, score }) =>
    scoreFigure(score?.value, isProvisional({ score, unresolved: 0 }), { modelId, tag: name }),
  );
  return { label: verbatim(name), figures };
}

/** The charts that this analysis has data for. Counts that are all 0 would be an empty frame. */
export function planCharts(analysis: Analysis): ChartPlan[] {
  const { models, categories, tags } = analysis;
  const row = (label: Text, figure: (model: ModelFigures) => Figure): FigureRow => ({
    label,
    figures: models.map(figure),
  });
  const scored = models.some((model) => model.n > 0);
  const audited = analysis.scoreField === DEFAULT_SCORE_FIELD && models.some(({ corrected }) => corrected);
  const plans: ChartPlan[] = [];
  function add(
    id: ChartId,
    title: Text,
    note: Text,
    unit: ChartPlan['unit'],
    rows: FigureRow[],
    all = rows.length,
  ): void {
    const drawn = ({ value }: Figure): boolean => value !== null && (unit === 'score' || value > 0);
    if (!rows.some(({ figures }) => figures.some(drawn)) || (!scored && id !== 'irrelevant_content')) return;
    const notes = [note];
    if (unit === 'score' && analysis.scoreField !== DEFAULT_SCORE_FIELD)
      notes.push(verbatim(`(${analysis.scoreField})`));
    if (audited && unit === 'score' && id !== 'bar_overall') notes.push(m.notCorrected);
    if (all > rows.length) notes.push(m.largestOnly(rows.length, all));
    if (note !== m.provisionalNote && rows.some(({ figures }) => figures.some((figure) => figure.provisional))) {
      notes.push(m.provisionalMark);
    }
    plans.push({ id, title, note: joinTexts(notes), unit, rows });
  }

  const mean = summaryRows(analysis, models).slice(0, 1);
  if (audited) {
    const before = mean.map(({ figures }) => ({ label: m.beforeCorrection, figures }));
    add('bar_overall', m.corrected, m.correctedNote, 'score', [row(m.corrected, correctedFigure), ...before]);
  } else add('bar_overall', m.overall, models.some(isProvisional) ? m.provisionalNote : m.overallNote, 'score', mean);

  const quantiles = [
    [m.highest, 'max'],
    [m.q3, 'q3'],
    [m.median, 'median'],
    [m.q1, 'q1'],
    [m.lowest, 'min'],
  ] as const;
  const spread = quantiles.map(([label, key]) =>
    row(label, (model) => {
      const value = model.spread?.[key];
      const side = key === 'max' || key === 'q3' ? { scoreFrom: value } : { scoreBelow: (value ?? 0) + 1e-9 };
      return scoreFigure(value, isProvisional(model), { modelId: model.modelId, ...(key !== 'median' && side) });
    }),
  );
  add('boxplot_distribution', m.box, m.boxNote, 'score', spread);

  const byCategory = largest(categories).map(({ name, groups }) => ({
    label: categoryLabel(name),
    figures: groups.map((group) =>
      scoreFigure(meanOf(group, analysis), isProvisional(group), { modelId: group.modelId, category: name }),
    ),
  }));
  add('heatmap_category', m.heatmap, m.heatmapNote, 'score', byCategory, categories.length);
  add('bar_category', m.categoryBars, m.categoryNote, 'score', byCategory, categories.length);
  if (byCategory.length >= 3) add('radar_chart', m.radar, m.categoryNote, 'score', byCategory, categories.length);
  add('density_plot', m.density, m.densityNote, 'score', spread);
  add('score_bands', m.bands, m.bandsNote, 'count', bandRows(models));
  add('level_hits', m.hits, m.hitsNote, 'count', levelRows(analysis, models, false).slice(0, MOST_ROWS));
  add('level_defects', m.defects, m.defectsNote, 'count', levelRows(analysis, models, true).slice(0, MOST_ROWS));
  if (analysis.screened) add('irrelevant_content', m.deductions, m.deductionsNote, 'count', deductionRows(models));
  add('tag_scores', m.tags, m.tagsNote, 'score', largest(tags).map(tagRow), tags.length);
  return plans;
}

export function summaryRows(analysis: Analysis, groups: readonly Group[]): FigureRow[] {
  const row = (label: Text, value: (group: Group) => number | null | undefined): FigureRow => ({
    label,
    figures: groups.map((group) => scoreFigure(value(group), isProvisional(group), { modelId: group.modelId })),
  });
  return [
    row(m.mean, (group) => meanOf(group, analysis)),
    row(m.sd, (group) => group.spread?.sd),
    row(m.median, (group) => group.spread?.median),
    { label: m.answers, figures: groups.map(({ modelId, n }) => countFigure(n, { modelId })) },
  ];
}

export function bandRows(groups: readonly Group[]): FigureRow[] {
  return [...BAND_FLOORS, undefined].map((scoreFrom, band) => {
    const scoreBelow = BAND_FLOORS[band - 1];
    const label =
      scoreFrom === undefined
        ? `< ${scoreBelow}`
        : scoreBelow === undefined
          ? `≥ ${scoreFrom}`
          : `${scoreFrom}–${scoreBelow}`;
    const figures = groups.map(({ modelId, bands }) =>
      countFigure(bands[band] ?? 0, { modelId, scoreFrom, scoreBelow }),
    );
    return { label: verbatim(label), figures };
  });
}

export function levelRows({ levels }: Analysis, groups: readonly Group[], negative: boolean): FigureRow[] {
  return levels
    .filter((level) => level.negative === negative)
    .map(({ level }) => ({
      label: verbatim(level),
      figures: groups.map((group) => {
        const { met, judged } = hitsAt(group, level);
        return countFigure(met, { modelId: group.modelId, kind: claimKinds.rubric, level, outcome: MET }, judged);
      }),
    }));
}

export function deductionRows(groups: readonly Group[]): FigureRow[] {
  return grades.map((grade) => ({
    label: verbatim(grade),
    figures: groups.map(({ modelId, deductions }) =>
      countFigure(deductions[grade], { modelId, kind: claimKinds.passage, outcome: grade }),
    ),
  }));
}
