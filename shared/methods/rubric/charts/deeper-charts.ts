import { sumOf } from '../../../collections';
import { decimal, range } from '../../../statistics/format';
import { FEWEST_PAIRS } from '../../../statistics/intervals';
import { formatCount, joinTexts, type Text, verbatim } from '../../../text';
import type { Analysis } from '../analysis/analyse';
import type { LengthCheck } from '../analysis/bias-checks';
import type { SubgroupScore, Subgroups } from '../analysis/subgroups';
import { chartMessages } from '../messages/charts';
import { checkMessages as m } from '../messages/checks';
import { type ChartContent, withModels } from './main-chart';
import { type Figure, type FigureRow, MOST_ROWS } from './plan';

export const LINE_HEIGHT = 14;

function figureOf({ score, interval, provisional, cases, answerIds }: SubgroupScore): Figure {
  const shown = decimal(score) + (provisional ? '*' : '') + (interval ? ` (${range(interval, '–')})` : '');
  return {
    value: score,
    text: score === null ? shown : `${shown} · n = ${formatCount(cases)}`,
    filter: { answerIds },
    none: score === null,
    provisional,
    ...(interval && { interval }),
  };
}

export function subgroupRows({ groups }: Subgroups): FigureRow[] {
  return groups.map(({ name, scores }) => ({
    label: name === '' ? m.noValue : verbatim(name),
    figures: scores.map(figureOf),
  }));
}

export function subgroupTitle({ column }: Subgroups): Text {
  return column === null ? chartMessages.categoryBars : m.scoreBy(column);
}

/** The largest groups. Null where the cases all fall into one, which would only repeat the main chart. */
export function subgroupChart(analysis: Analysis, subgroups: Subgroups): ChartContent | null {
  const { groups, models } = subgroups;
  if (groups.length < 2) return null;
  const size = ({ scores }: Subgroups['groups'][number]): number => sumOf(scores, ({ cases }) => cases);
  const largest = new Set(groups.toSorted((a, b) => size(b) - size(a)).slice(0, MOST_ROWS));
  const rows = subgroupRows({ ...subgroups, groups: groups.filter((group) => largest.has(group)) });
  const notes = [
    m.subgroupNote(FEWEST_PAIRS),
    ...(analysis.models.some(({ corrected }) => corrected) ? [chartMessages.notCorrected] : []),
    ...(rows.length < groups.length ? [chartMessages.largestOnly(rows.length, groups.length)] : []),
    ...(rows.some(({ figures }) => figures.some(({ provisional }) => provisional))
      ? [chartMessages.provisionalMark]
      : []),
  ];
  return {
    plan: { id: 'subgroups', title: subgroupTitle(subgroups), note: joinTexts(notes), unit: 'score', rows },
    ...withModels(analysis, models),
    height: 56 + 9 * models.length + rows.length * (models.length + 1) * LINE_HEIGHT,
  };
}

/** A row for each case. Null where no model has two answers to set against each other. */
export function lengthChart(analysis: Analysis, lengths: readonly LengthCheck[]): ChartContent | null {
  if (lengths.every(({ points }) => points.length < 2)) return null;
  const byModel = lengths.map(({ points }) => new Map(points.map((point) => [point.position, point])));
  const rows = [...new Set(byModel.flatMap((points) => [...points.keys()]))].map((position) => ({
    label: m.caseNumber(position),
    figures: byModel.map((points): Figure => {
      const { score = null, length, answerIds = [] } = points.get(position) ?? {};
      return { value: score, x: length, text: decimal(score), filter: { answerIds }, none: score === null };
    }),
  }));
  const notes = [
    m.lengthNote,
    ...(analysis.models.some(({ corrected }) => corrected) ? [chartMessages.notCorrected] : []),
  ];
  return {
    plan: { id: 'score_length', title: m.length, note: joinTexts(notes), unit: 'score', rows },
    ...withModels(analysis, lengths),
    height: 280 + 9 * lengths.length,
  };
}
