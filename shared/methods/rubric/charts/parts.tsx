import type { ReactElement, ReactNode } from 'react';
import type { ItemFilter } from '../../../api/review';
import { joinTexts, type Language, type Text, verbatim } from '../../../text';
import type { Analysis } from '../analysis/analyse';
import { type ChartId, type ChartPlan, type DeeperChartId, type Figure, MOST_ROWS } from './plan';

/** Text and lines take `currentColor`, so a chart suits a light page, a dark one and an image alike. */
export interface ChartProps {
  plan: ChartPlan<ChartId | DeeperChartId>;
  analysis: Analysis;
  width: number;
  height: number;
  language: Language;
  /** By a model's display name or column. */
  colours?: Readonly<Record<string, string>>;
  grid?: boolean;
  onSelect?: (filter: ItemFilter, label: Text) => void;
}

const FONT_SIZE = 12;
export const tick = { fill: 'currentColor', fontSize: FONT_SIZE };
export const axis = { tick, tickLine: false, stroke: 'currentColor', strokeOpacity: 0.35 };
export const gridLines = { stroke: 'currentColor', strokeOpacity: 0.12 };

/** Okabe and Ito's colours, which stay distinct under colour blindness, and four more. */
const palette = [
  '#2b83c6',
  '#e69f00',
  '#009e73',
  '#cc79a7',
  '#d55e00',
  '#56b4e9',
  '#8f7ee7',
  '#8c8c8c',
  '#a8a020',
  '#a0663c',
];
/** Lines also differ by their dashes, so colour is never the only sign. */
const dashes = [undefined, '7 3', '2 3', '9 3 2 3'];

export function colourOf(place: number): string {
  return palette[place % palette.length] ?? 'gray';
}

/** Tall enough for the legend, and for a label beside each model, category or tag. */
export function heightFor({ models, categories, tags }: Analysis): number {
  const rows = Math.min(MOST_ROWS, Math.max(categories.length, tags.length));
  return Math.max(270, 180 + 26 * models.length, 90 + 9 * models.length + rows * Math.max(18, 4 * models.length));
}

export interface Series {
  name: string;
  column: string;
  colour: string;
  dash: string | undefined;
}

export function seriesOf({ analysis, colours = {} }: Pick<ChartProps, 'analysis' | 'colours'>): Series[] {
  const chosen = new Map(Object.entries(colours));
  return analysis.models.map(({ name, displayName, column }, index) => ({
    name: displayName,
    column,
    colour: chosen.get(name) ?? chosen.get(column) ?? colourOf(index),
    dash: dashes[index % dashes.length],
  }));
}

/** An estimate, since an image is laid out with nothing to measure text. It errs on the wide side. */
export function textWidth(words: string, size = FONT_SIZE): number {
  let width = 0;
  for (const character of words) width += character > '\u2e7f' ? 1 : /[A-Zmw@%]/.test(character) ? 0.72 : 0.56;
  return width * size;
}

/** Shortens in the middle, since the names of models often differ only at their ends. */
export function fitText(words: string, room: number, size = FONT_SIZE): string {
  const characters = [...words.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ')];
  if (textWidth(characters.join(''), size) <= room) return characters.join('');
  for (let kept = Math.min(characters.length - 1, Math.ceil(room / 4)); kept > 1; kept--) {
    const short = `${characters.slice(0, Math.ceil(kept / 2)).join('')}…${characters.slice(-Math.floor(kept / 2)).join('')}`;
    if (textWidth(short, size) <= room) return short;
  }
  return '…';
}

/** Room for a column of labels, up to a third of the chart. */
export function labelRoom(labels: readonly string[], width: number): number {
  return Math.min(width / 3, Math.max(...labels.map((label) => textWidth(label)))) + 1;
}

/** Recharts draws its own legend outside the SVG, where an image would lose it. */
export function legendOf(
  series: readonly Series[],
  width: number,
  lines = false,
): { height: number; element: ReactElement } {
  const key = lines ? 22 : 10;
  let x = 0;
  let y = 0;
  const entries = series.map(({ name, column, colour, dash }) => {
    const label = fitText(name, (series.length > 3 ? width / 2 : width) - key - 20);
    const size = key + 6 + textWidth(label);
    if (x > 0 && x + size > width) [x, y] = [0, y + 18];
    const left = x;
    x += size + 14;
    return (
      <g key={column} transform={`translate(${left + 2} ${y + 4})`}>
        {lines ? (
          <line x2={key} y1={5} y2={5} stroke={colour} strokeWidth={2.5} strokeDasharray={dash} />
        ) : (
          <rect width={key} height={10} rx={2} fill={colour} />
        )}
        <text x={key + 6} y={9.5} {...tick}>
          {label}
        </text>
      </g>
    );
  });
  return { height: y + 30, element: <g>{entries}</g> };
}

export function figureLabel(title: Text, model: string, row: Text): Text {
  return joinTexts([title, verbatim(model), row], ' · ');
}

interface MarkProps {
  chart: ChartProps;
  /** The places of the figure's row and model. */
  row: number;
  model: number;
  children: ReactNode;
}

export function figureAt({ plan }: ChartProps, row: number, model: number): Figure | undefined {
  return plan.rows[row]?.figures[model];
}

/** A shape that names its figure on hover and leads to its claims. The chart's table does the same by keyboard. */
export function Mark({ chart, row, model, children }: MarkProps): ReactElement | null {
  const figure = figureAt(chart, row, model);
  const rowLabel = chart.plan.rows[row]?.label;
  const name = chart.analysis.models[model]?.displayName;
  if (!figure || !rowLabel || name === undefined || figure.value === null) return null;
  const { onSelect, plan, language } = chart;
  const select =
    onSelect && !figure.none ? (): void => onSelect(figure.filter, figureLabel(plan.title, name, rowLabel)) : undefined;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the table under the chart has a button for every mark
    <g className="chart-mark" onClick={select} cursor={select && 'pointer'}>
      <title>{fitText(`${name} · ${rowLabel[language]}: ${figure.text}`, 2000)}</title>
      {children}
    </g>
  );
}

/** At most six round steps across a domain, through 0. */
export function evenTicks([from, to]: readonly [number, number]): number[] {
  let step = 0.25;
  while ((to - from) / step > 6) step *= step === 2 ? 2.5 : 2;
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** From 0 to 1 for scores, and wider only where the figures need it. */
export function scoreDomain({ rows }: Pick<ChartPlan, 'rows'>): [number, number] {
  const values = rows.flatMap(({ figures }) => figures.map((figure) => figure.value ?? 0));
  return [Math.floor(Math.min(0, ...values)), Math.ceil(Math.max(1, ...values))];
}
