import {
  BorderStyle,
  Document,
  HeadingLevel,
  type IBorderOptions,
  ImageRun,
  type IParagraphStyleOptions,
  LineRuleType,
  Packer,
  Paragraph,
  ShadingType,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import {
  type Block,
  type Colour,
  colours,
  type Grid,
  PADDING,
  PAGE,
  type Run,
  type Style,
  styles,
  TEXT_WIDTH,
} from '../../../../../shared/methods/rubric/brief/blocks';
import { type Outline, PIXELS_PER_POINT } from '../../../../../shared/methods/rubric/brief/outline';
import type { Language } from '../../../../../shared/text';

const twips = (points: number): number => Math.round(points * 20);

const chinese = { font: 'Microsoft YaHei', tag: 'zh-CN' };
const japanese = { font: 'Yu Gothic', tag: 'ja-JP' };

function line(colour: Colour, points: number, space = 0): IBorderOptions {
  return { style: BorderStyle.SINGLE, color: colours[colour], size: points * 8, space };
}

function wordStyle(style: Style): Pick<IParagraphStyleOptions, 'run' | 'paragraph'> {
  const { size, before, colour = 'ink', bold, indent = 0, withNext, bar } = style;
  return {
    run: { size: size * 2, bold, color: colours[colour] },
    paragraph: {
      spacing: { before: twips(before), after: 0, line: twips(style.line), lineRule: LineRuleType.EXACT },
      indent: { left: twips(indent) },
      keepNext: withNext,
      keepLines: bar === 'bad',
    },
  };
}

function textRuns(runs: readonly Run[]): TextRun[] {
  return runs.flatMap(({ text, bold, colour }) =>
    text.split('\n').flatMap((words, place) =>
      // The library replaces its own placeholders, which are names in braces, wherever they stand whole.
      words.split(/(?<=\{)/).map(
        (piece, part) =>
          new TextRun({
            text: piece,
            bold,
            color: colour && colours[colour],
            break: Number(place > 0 && part === 0),
          }),
      ),
    ),
  );
}

function tableOf({ shares, rows }: Grid): Table {
  const columnWidths = shares.map((share) => twips(share * TEXT_WIDTH));
  const [across, down] = [twips(PADDING.across), twips(PADDING.down)];
  const cell = (runs: Run[], column: number, header: boolean): TableCell =>
    new TableCell({
      children: [new Paragraph({ style: 'brief-cell', children: textRuns(runs) })],
      width: { size: columnWidths[column] ?? 0, type: WidthType.DXA },
      shading: header ? { type: ShadingType.CLEAR, fill: colours.tint } : undefined,
    });
  return new Table({
    columnWidths,
    width: { size: twips(TEXT_WIDTH), type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    margins: { left: across, right: across, top: down, bottom: down },
    borders: { ...TableBorders.NONE, bottom: line('rule', 0.5), insideHorizontal: line('rule', 0.5) },
    rows: rows.map(
      (cells, place) =>
        new TableRow({
          tableHeader: place === 0,
          cantSplit: true,
          children: cells.map((runs, column) => cell(runs, column, place === 0)),
        }),
    ),
  });
}

const headings: Partial<Record<string, (typeof HeadingLevel)[keyof typeof HeadingLevel]>> = {
  title: HeadingLevel.TITLE,
  heading: HeadingLevel.HEADING_1,
};

function partOf(block: Block, chart: Buffer | null): (Paragraph | Table)[] {
  if (block.type === 'table') return [tableOf(block)];
  if (block.type === 'chart') {
    if (!chart) return [];
    const transformation = { width: TEXT_WIDTH * PIXELS_PER_POINT, height: block.height * PIXELS_PER_POINT };
    const altText = { name: 'Chart', description: block.description.replaceAll('{', '(').replaceAll('}', ')') };
    const image = new ImageRun({ type: 'png', data: chart, transformation, altText });
    return [new Paragraph({ spacing: { before: twips(PADDING.rule / 2) }, children: [image] })];
  }
  const { bar, ruled, indent = 0 } = styles[block.style];
  const heading = headings[block.style];
  return [
    new Paragraph({
      ...(heading ? { heading } : { style: `brief-${block.style}` }),
      ...(bar && { border: { left: line(bar, 2, indent - 2) } }),
      ...(ruled && { border: { top: line('accent', 0.75, PADDING.rule) } }),
      children: textRuns(block.runs),
    }),
  ];
}

/** `chart` is a PNG. */
export function wordBrief(
  { title, page, appendix }: Outline,
  language: Language,
  chart: Buffer | null,
): Promise<Buffer> {
  const asian = language === 'ja' ? japanese : chinese;
  const [side, top] = [twips(PAGE.side), twips(PAGE.top)];
  const properties = {
    page: {
      size: { width: twips(PAGE.width), height: twips(PAGE.height) },
      margin: { left: side, right: side, top, bottom: top },
    },
  };
  const document = new Document({
    title,
    creator: 'Second Opinion',
    lastModifiedBy: 'Second Opinion',
    styles: {
      default: {
        document: {
          run: {
            font: { ascii: 'Arial', hAnsi: 'Arial', cs: 'Arial', eastAsia: asian.font },
            language: { value: 'en-GB', eastAsia: asian.tag },
          },
        },
        title: wordStyle(styles.title),
        heading1: wordStyle(styles.heading),
      },
      paragraphStyles: Object.entries(styles)
        .filter(([name]) => !headings[name])
        .map(([name, style]) => ({ id: `brief-${name}`, name: `Brief ${name}`, ...wordStyle(style) })),
    },
    sections: [page, appendix()]
      .filter((blocks) => blocks.length > 0)
      .map((blocks) => ({ properties, children: blocks.flatMap((block) => partOf(block, chart)) })),
  });
  return Packer.toBuffer(document);
}
