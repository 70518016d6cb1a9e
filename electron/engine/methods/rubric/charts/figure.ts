import type { ChartContent } from '../../../../../shared/methods/rubric/charts/main-chart';
import { textWidth } from '../../../../../shared/methods/rubric/charts/parts';
import type { Language } from '../../../../../shared/text';
import { drawCharts } from './draw';
import { label, pageOf } from './poster';

const WIDTH = 640;
const MARGIN = 20;
const UNITS_PER_INCH = 96;
const NOTE_SIZE = 11;
const NOTE_LINE = 16;

/** A note says what the whiskers are, so it is wrapped and never shortened. */
function linesOf(note: string, language: Language): string[] {
  const lines = [''];
  for (const { segment } of new Intl.Segmenter(language, { granularity: 'word' }).segment(note)) {
    const line = lines.pop() + segment;
    const fits = textWidth(line, NOTE_SIZE) <= WIDTH || /^[\p{P}\s]+$/u.test(segment);
    lines.push(...(fits ? [line] : [line.slice(0, -segment.length), segment]));
  }
  return lines;
}

/** One chart with its title and note, as an SVG, and its size in inches. */
export async function drawFigure(
  content: ChartContent,
  language: Language,
): Promise<{ svg: string; inches: [number, number] }> {
  const [chart] = await drawCharts([{ ...content, width: WIDTH, language }]);
  const notes = linesOf(content.plan.note[language], language);
  const top = MARGIN + 30 + notes.length * NOTE_LINE;
  const [width, height] = [WIDTH + 2 * MARGIN, top + content.height + MARGIN];
  const body = [
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    label(content.plan.title[language], MARGIN, MARGIN + 14, WIDTH, 16, true),
    ...notes.map((line, index) => label(line, MARGIN, MARGIN + 34 + index * NOTE_LINE, width + MARGIN, NOTE_SIZE)),
    `<g transform="translate(${MARGIN} ${top})">${chart}</g>`,
  ].join('\n');
  const inches: [number, number] = [width / UNITS_PER_INCH, height / UNITS_PER_INCH];
  return { svg: pageOf(body, [width, height], inches), inches };
}
