import type ExcelJS from 'exceljs';
import { escapeCellText } from './cell-text';
import type { LongTexts } from './long-text';
import type { PacedWriter } from './paced-writer';
import type { Cell, Column, StyledRow, Table, Tone } from './table';
import type { Written } from './written-rows';

export const EXCEL_ROWS = 1_048_576;
const DEEPEST_OUTLINE = 7;
/** Drop-downs reach this far below the last row, for rows that the user adds. */
const SPARE_ROWS = 1000;
const TIME_FORMAT = 'yyyy-mm-dd hh:mm:ss';
/** Without it LibreOffice shows 1 and 0. */
const TRUTH_FORMAT = '"TRUE";"TRUE";"FALSE"';
/** In points. Excel allows a row 409. */
const LINE_HEIGHT = 15;
const MOST_LINES = 27;
const DAY_MS = 86_400_000;
const EXCEL_DAYS_AT_1970 = 25_569;

const fills: Record<Tone | 'header', string> = {
  header: 'FF1F3A5F',
  heading: 'FFE3EAF3',
  good: 'FFDDF0E0',
  bad: 'FFF9DCDA',
  warning: 'FFFFF1C7',
  changed: 'FFD9E6FF',
  muted: 'FFF1F2F4',
};

function styleOf(
  column: Column,
  tone: Tone | 'header' | undefined,
  format: string | undefined,
): Partial<ExcelJS.Style> {
  const header = tone === 'header';
  return {
    font: {
      name: 'Calibri',
      size: 11,
      bold: header || tone === 'heading',
      ...(header && { color: { argb: 'FFFFFFFF' } }),
    },
    alignment: {
      vertical: 'top',
      horizontal: column.width === undefined && !column.wrap && !column.hidden ? 'center' : 'left',
      wrapText: !header && column.wrap === true,
    },
    numFmt: format ?? column.format ?? 'General',
    ...(tone && { fill: { type: 'pattern', pattern: 'solid', fgColor: { argb: fills[tone] } } }),
  };
}

/** An estimate that errs on the tall side. A character of three bytes is about twice as wide as one of one. */
function linesIn(cell: Cell, { wrap, hidden, width = 10 }: Column): number {
  if (!wrap || hidden || typeof cell !== 'string') return 1;
  const linesOf = (line: string): number => Math.ceil((0.54 * (line.length + Buffer.byteLength(line))) / width) || 1;
  return cell.split('\n', MOST_LINES).reduce((sum, line) => sum + linesOf(line), 0);
}

/** XML readers turn a bare carriage return into a line feed. */
const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' };

/** What ExcelJS's worksheet writer has, and its types leave out. */
interface SheetWriter extends ExcelJS.Worksheet {
  stream: { write(xml: string | Buffer): void };
  dataValidations: { add(range: string, rule: ExcelJS.DataValidation): void };
}

/** A cell as written. A column keeps its last, since long texts often repeat down it. */
interface WrittenCell {
  cell: Cell;
  tone: Tone | 'header' | undefined;
  /** What follows the cell's address. Null for a cell that is left out. */
  xml: string | null;
  lines: number;
}

interface SheetColumn {
  column: Column;
  letter: string;
  styles: Map<string, number>;
  last?: WrittenCell;
}

/**
 * One sheet of a table. ExcelJS writes everything around the rows. The rows' own XML is written here, since its
 * objects for each cell cost several times as much, and it drops control characters and outer spaces.
 */
export class Sheet {
  rows = 0;
  private readonly sheet: SheetWriter;
  private readonly columns: SheetColumn[];

  constructor(
    private readonly book: PacedWriter,
    name: string,
    private readonly table: Table,
    private readonly longTexts: LongTexts,
  ) {
    // ExcelJS's default descent fixes every row's height, so that wrapped text would be hidden.
    const properties = { dyDescent: undefined };
    const outline = {
      outlineLevelRow: DEEPEST_OUTLINE,
      outlineProperties: { summaryBelow: false, summaryRight: false },
    };
    this.sheet = book.addWorksheet(name, {
      properties,
      views: [{ state: 'frozen', ySplit: 1, xSplit: table.freeze ?? 0 }],
      pageSetup: { orientation: 'landscape', fitToWidth: 1, fitToHeight: 0 },
      // Together with fit-to-page, ExcelJS writes the outline setting in an order that Excel refuses.
      ...(table.outlined && { properties: { ...properties, ...outline }, pageSetup: { orientation: 'landscape' } }),
    }) as SheetWriter;
    this.sheet.columns = table.columns.map(({ header, width, hidden, format }) => ({
      width: Math.max(width ?? 0, format ? 10 : 0, Math.min(header.length + 5, 44)),
      hidden: hidden === true,
    }));
    this.columns = table.columns.map((column, index) => ({
      column,
      letter: this.sheet.getColumn(index + 1).letter,
      styles: new Map(),
    }));
    // An empty row makes ExcelJS write the columns and open the sheet's data, and nothing more.
    this.sheet.getRow(1).commit();
    this.add({ cells: table.columns.map((column) => column.header) });
  }

  add(row: StyledRow): void {
    this.sheet.stream.write(this.xmlOf(row, ++this.rows));
  }

  /** The rows as they would be written next. */
  prepare(rows: readonly StyledRow[]): Written {
    const xml = rows.map((row, place) => this.xmlOf(row, this.rows + place + 1));
    return { bytes: Buffer.from(xml.join('')), count: rows.length };
  }

  addWritten({ bytes, count }: Written): void {
    this.sheet.stream.write(bytes);
    this.rows += count;
  }

  close(): void {
    const { sheet, columns, rows } = this;
    if (this.table.filter !== false) sheet.autoFilter = { from: 'A1', to: { row: rows, column: columns.length } };
    for (const { column, letter } of columns) {
      if (!column.choices) continue;
      const range = `${letter}2:${letter}${Math.min(rows + SPARE_ROWS, EXCEL_ROWS)}`;
      const formulae = [`"${column.choices.join(',').replaceAll('"', '""')}"`];
      sheet.dataValidations.add(range, { type: 'list', allowBlank: true, formulae });
    }
    sheet.commit();
  }

  private xmlOf({ cells, tone, tones, outline }: StyledRow, number: number): string {
    const header = number === 1;
    let xml = '';
    let lines = 1;
    for (const [index, place] of this.columns.entries()) {
      const { column, letter, last } = place;
      const cell = cells[index];
      const ownTone = tones && Object.hasOwn(tones, column.header) ? tones[column.header] : undefined;
      const cellTone = header ? 'header' : (ownTone ?? tone);
      const written = last && last.cell === cell && last.tone === cellTone ? last : this.written(place, cell, cellTone);
      place.last = written;
      lines = Math.max(lines, written.lines);
      if (written.xml !== null) xml += `<c r="${letter}${number}${written.xml}`;
    }
    const level = outline ? ` outlineLevel="${Math.min(outline, DEEPEST_OUTLINE)}"` : '';
    return `<row r="${number}"${header ? '' : this.heightOf(lines)}${level}>${xml}</row>`;
  }

  private written({ column, styles }: SheetColumn, cell: Cell, tone: WrittenCell['tone']): WrittenCell {
    const content = this.contentOf(cell);
    if (content === null && !tone) return { cell, tone, xml: null, lines: 1 };
    const format = cell instanceof Date ? TIME_FORMAT : typeof cell === 'boolean' ? TRUTH_FORMAT : undefined;
    const key = format ? `${tone} ${format}` : (tone ?? '');
    if (!styles.has(key)) styles.set(key, this.book.styleId(styleOf(column, tone, format)));
    const lines = this.table.rowHeight ? 1 : linesIn(cell, column);
    return { cell, tone, xml: `" s="${styles.get(key)}"${content ?? '>'}</c>`, lines };
  }

  /** LibreOffice trusts a workbook's heights, and does not fit rows to their text as Excel does. */
  private heightOf(lines: number): string {
    if (this.table.rowHeight) return ` ht="${this.table.rowHeight}" customHeight="1"`;
    return lines > 1 ? ` ht="${Math.min(lines, MOST_LINES) * LINE_HEIGHT}"` : '';
  }

  /** The rest of the cell's opening tag, and its content. Null for an empty cell. */
  private contentOf(cell: Cell): string | null {
    if (cell === null || cell === undefined || cell === '') return null;
    if (typeof cell === 'boolean') return ` t="b"><v>${Number(cell)}</v>`;
    if (typeof cell === 'string') {
      const text = escapeCellText(this.longTexts.fit(cell)).replace(
        /[&<>\r]/g,
        (character) => entities[character] ?? '',
      );
      return ` t="inlineStr"><is><t${/\s/.test(text) ? ' xml:space="preserve"' : ''}>${text}</t></is>`;
    }
    const number = cell instanceof Date ? cell.getTime() / DAY_MS + EXCEL_DAYS_AT_1970 : cell;
    return Number.isFinite(number) ? `><v>${number}</v>` : null;
  }
}
