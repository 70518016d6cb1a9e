import { decimal, range } from '../../../statistics/format';
import { formatCount, joinTexts, type Text, verbatim } from '../../../text';
import type { Axes, AxisFigure, AxisRow } from '../analysis/axes';
import type { Overview } from '../analysis/overview';
import { axisMessages as m } from '../messages/axes';
import { chartMessages } from '../messages/charts';
import type { Figure, FigureRow } from './plan';

export interface AxisTable {
  title: Text;
  note: Text;
  models: Axes['models'];
  rows: FigureRow[];
}

function figureOf({ value, interval, provisional, cases, answerIds }: AxisFigure, isChange: boolean): Figure {
  const sign = isChange && Number(decimal(value)) > 0 ? '+' : '';
  const shown = sign + decimal(value) + (provisional ? '*' : '') + (interval ? ` (${range(interval, ', ')})` : '');
  return {
    value,
    text: value === null ? decimal(null) : `${shown} · n = ${formatCount(cases)}`,
    filter: { answerIds },
    none: value === null,
    provisional: provisional && value !== null,
  };
}

function rowsOf(rows: readonly AxisRow[], isChange: boolean): FigureRow[] {
  return rows.map(({ level, figures }) => ({
    label: m.levels.get(level) ?? verbatim(level),
    figures: figures.map((figure) => figureOf(figure, isChange)),
  }));
}

/** The tables of depth and perturbation that a study has, for the screen and the report alike. */
export function axisTables({ axes, models }: Overview): AxisTable[] {
  if (!axes) return [];
  const { depths, depthChange, perturbations, strayed } = axes;
  const rewordingNote = joinTexts([m.perturbationNote, ...(strayed ? [m.strayed(strayed)] : [])]);
  const change = {
    label: m.change(depths[0]?.level ?? '', depths.at(-1)?.level ?? ''),
    figures: depthChange.map((figure) => figureOf(figure, true)),
  };
  const table = (title: Text, note: Text, rows: FigureRow[]): AxisTable => ({
    title,
    rows,
    models: axes.models,
    note: joinTexts([
      note,
      ...(models.some(({ corrected }) => corrected) ? [chartMessages.notCorrected] : []),
      ...(rows.some(({ figures }) => figures.some((it) => it.provisional)) ? [chartMessages.provisionalMark] : []),
    ]),
  });
  return [
    ...(depths.length > 0 ? [table(m.depth, m.depthNote, [...rowsOf(depths, false), change])] : []),
    ...(perturbations.length > 0 ? [table(m.perturbation, rewordingNote, rowsOf(perturbations, true))] : []),
  ];
}
