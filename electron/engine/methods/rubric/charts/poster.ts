import type { Analysis } from '../../../../../shared/methods/rubric/analysis/analyse';
import { fitText, heightFor } from '../../../../../shared/methods/rubric/charts/parts';
import { planCharts } from '../../../../../shared/methods/rubric/charts/plan';
import type { AnalysisSettings } from '../../../../../shared/methods/rubric/charts/settings';
import { escapeMarkup } from '../../../export/markup';
import { drawCharts } from './draw';
import { fontsFor } from './fonts';

const MARGIN = 28;
const HEADER = 72;
const CAPTION = 44;
/** The least room in which a chart can be read, in the units of its 12-unit text. */
const CELL_WIDTH = 480;

export interface Heading {
  title: string;
  subtitle: string;
}

/** The grid in which the charts come out largest on a page of this shape, and the page's width in chart units. */
function layOut(count: number, aspect: number, cellHeight: number): { columns: number; rows: number; width: number } {
  const grids = Array.from({ length: Math.max(count, 1) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.max(1, Math.ceil(count / columns));
    return { columns, rows, width: Math.max(MARGIN + columns * CELL_WIDTH, (HEADER + rows * cellHeight) * aspect) };
  });
  return grids.reduce((best, grid) => (grid.width < best.width ? grid : best));
}

export function label(words: string, x: number, y: number, room: number, size: number, bold = false): string {
  const style = bold ? 'font-weight="700"' : 'fill-opacity="0.72"';
  return `<text x="${x}" y="${y}" font-size="${size}" fill="currentColor" ${style}>${escapeMarkup(fitText(words, room, size))}</text>`;
}

/** A whole SVG file round a body of that size in chart units. */
export function pageOf(
  body: string,
  [width, height]: [number, number],
  [inchesWide, inchesHigh]: [number, number],
  preferredFonts: readonly string[] = [],
): string {
  const fonts = escapeMarkup(fontsFor(body, preferredFonts));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${inchesWide}in" height="${inchesHigh}in" viewBox="0 0 ${width} ${height}" color="#1a1e27" font-family="${fonts}">\n${body}\n</svg>\n`;
}

/** Every chosen chart on one page, as an SVG. */
export async function drawPoster(analysis: Analysis, heading: Heading, settings: AnalysisSettings): Promise<string> {
  const plans = planCharts(analysis).filter((plan) => settings.charts[plan.id] !== false);
  const [inchesWide, inchesHigh] = settings.figureSize;
  const cellHeight = heightFor(analysis) + CAPTION + MARGIN;
  const { columns, rows, width } = layOut(plans.length, inchesWide / inchesHigh, cellHeight);
  const height = (width * inchesHigh) / inchesWide;
  const step = { x: (width - MARGIN) / columns, y: (height - HEADER) / rows };
  const size = { width: Math.floor(step.x - MARGIN), height: Math.floor(step.y - CAPTION - MARGIN) };
  const { colours, grid } = settings;
  const charts = await drawCharts(plans.map((plan) => ({ plan, analysis, ...size, language: 'en', colours, grid })));
  const cells = plans.map(({ id, title, note }, index) => {
    const place = `translate(${MARGIN + (index % columns) * step.x} ${HEADER + Math.floor(index / columns) * step.y})`;
    const caption = label(title.en, 0, 16, size.width, 15, true) + label(note.en, 0, 33, size.width * 1.15, 10.5);
    return `<g id="${id}" transform="${place}">${caption}<g transform="translate(0 ${CAPTION})">${charts[index]}</g></g>`;
  });
  const body = [
    settings.transparent ? '' : `<rect width="${width + 1}" height="${height + 1}" fill="#ffffff"/>`,
    label(heading.title, MARGIN, 34, width - 2 * MARGIN, 20, true),
    label(heading.subtitle, MARGIN, 54, width - 2 * MARGIN, 12),
    ...(cells.length > 0 ? cells : [label('There is nothing to chart.', MARGIN, HEADER + 20, width, 15)]),
  ].join('\n');
  return pageOf(body, [width, height], settings.figureSize, settings.fonts);
}
