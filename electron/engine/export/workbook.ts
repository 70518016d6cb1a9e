import type ExcelJS from 'exceljs';
import { escapeCellText, startOf } from './cell-text';
import { LongTexts } from './long-text';
import { PacedWriter } from './paced-writer';
import { type Cell, type Column, type StyledRow, styled, type Table, type Tone } from './table';

const EXCEL_ROWS = 1_048_576;
const DEEPEST_OUTLINE = 7;
const NAME_LENGTH = 31;

type Style = Partial<ExcelJS.Style>;

const fills: Record<Tone | 'header', string> = {
  header: 'FF1F3A5F',
  heading: 'FFE3EAF3',
  good: 'FFDDF0E0',
  bad: 'FFF9DCDA',
  warning: 'FFFFF1C7',
  changed: 'FFD9E6FF',
  muted: 'FFF1F2F4',
};

function styleOf(column: Column, tone: Tone | 'header' | undefined, isTime: boolean): Style {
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
      wrapText: !header && column.wrap === true,
      ...(column.left && { horizontal: 'left' }),
    },
    numFmt: isTime ? 'yyyy-mm-dd hh:mm:ss' : (column.format ?? 'General'),
    ...(tone && { fill: { type: 'pattern', pattern: 'solid', fgColor: { argb: fills[tone] } } }),
  };
}

function sheetName(wanted: string, taken: Set<string>): string {
  const base = wanted.replace(/[\\/?*:[\]\p{Cc}]|^'|'$/gu, ' ').trim() || 'Sheet';
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` (${copy})`;
    const name = startOf(base, NAME_LENGTH - suffix.length) + suffix;
    if (taken.has(name.toLowerCase())) continue;
    taken.add(name.toLowerCase());
    return name;
  }
}

class Sheet {
  rows = 0;
  private readonly sheet: ExcelJS.Worksheet;
  /** ExcelJS knows a style that it has seen by its identity, which is far quicker than by its content. */
  private readonly styles: Map<string, Style>[];

  constructor(
    book: PacedWriter,
    name: string,
    private readonly table: Table,
    private readonly longTexts: LongTexts,
  ) {
    this.styles = table.columns.map(() => new Map());
    const properties = { outlineProperties: { summaryBelow: false, summaryRight: false } };
    this.sheet = book.addWorksheet(name, {
      views: [{ state: 'frozen', ySplit: 1, xSplit: table.freeze ?? 0 }],
      pageSetup: { orientation: 'landscape', fitToWidth: 1, fitToHeight: 0 },
      // Together with fit-to-page, ExcelJS writes the outline setting in an order that Excel refuses.
      ...(table.outlined && { properties, pageSetup: { orientation: 'landscape' } }),
    });
    this.sheet.columns = table.columns.map(({ header, width, hidden }) => ({
      width: Math.max(width ?? 0, Math.min(header.length + 4, 44)),
      hidden: hidden === true,
    }));
    this.add({ cells: table.columns.map((column) => column.header) });
  }

  add({ cells, tone, tones, outline }: StyledRow): void {
    const header = this.rows === 0;
    const row = this.sheet.getRow(++this.rows);
    for (const [index, column] of this.table.columns.entries()) {
      const value = this.valueOf(cells[index]);
      const ownTone = tones && Object.hasOwn(tones, column.header) ? tones[column.header] : undefined;
      const cellTone = header ? 'header' : (ownTone ?? tone);
      if (value === null && !cellTone) continue;
      const cell = row.getCell(index + 1);
      cell.value = value;
      cell.style = this.style(index, column, cellTone, value instanceof Date);
    }
    if (outline) {
      row.outlineLevel = Math.min(outline, DEEPEST_OUTLINE);
      // ExcelJS marks as collapsed every row at or below this level.
      this.sheet.properties.outlineLevelRow = DEEPEST_OUTLINE + 1;
    }
    if (!header && this.table.rowHeight) row.height = this.table.rowHeight;
    row.commit();
  }

  close(): void {
    const { columns, filter } = this.table;
    if (filter !== false) this.sheet.autoFilter = { from: 'A1', to: { row: this.rows, column: columns.length } };
    const { dataValidations } = this.sheet as unknown as {
      dataValidations: { add(range: string, rule: ExcelJS.DataValidation): void };
    };
    for (const [index, { choices }] of columns.entries()) {
      if (!choices) continue;
      const { letter } = this.sheet.getColumn(index + 1);
      const lastRow = Math.min(this.rows + 1000, EXCEL_ROWS);
      const formulae = [`"${choices.join(',').replaceAll('"', '""')}"`];
      dataValidations.add(`${letter}2:${letter}${lastRow}`, { type: 'list', allowBlank: true, formulae });
    }
    this.sheet.commit();
  }

  private valueOf(cell: Cell): ExcelJS.CellValue {
    if (cell === undefined || cell === '' || (typeof cell === 'number' && !Number.isFinite(cell))) return null;
    // As rich text, a string is written inline and keeps its outer spaces.
    return typeof cell === 'string' ? { richText: [{ text: escapeCellText(this.longTexts.fit(cell)) }] } : cell;
  }

  private style(index: number, column: Column, tone: Tone | 'header' | undefined, isTime: boolean): Style {
    const key = isTime ? `${tone} time` : (tone ?? '');
    const style = this.styles[index]?.get(key) ?? styleOf(column, tone, isTime);
    this.styles[index]?.set(key, style);
    return style;
  }
}

/**
 * Writes the tables in order, each read only when its turn comes. A table with more rows than a sheet holds goes on
 * in "Name (2)", and a text that is too long for a cell is cut there and kept whole on a last sheet.
 */
export async function writeWorkbook(path: string, tables: Iterable<Table>, rowLimit = EXCEL_ROWS): Promise<void> {
  const book = new PacedWriter(path);
  const longTexts = new LongTexts();
  const names = new Set<string>();

  async function write(table: Table): Promise<void> {
    const open = (): Sheet => new Sheet(book, sheetName(table.name, names), table, longTexts);
    let sheet = open();
    for (const row of table.rows) {
      if (sheet.rows === rowLimit) {
        sheet.close();
        sheet = open();
      }
      sheet.add(styled(row));
      if (book.full) await book.drained();
    }
    sheet.close();
  }

  try {
    for (const table of tables) await write(table);
    const overflow = longTexts.table();
    if (overflow) await write(overflow);
    await book.finish();
  } catch (error) {
    await book.abandon();
    throw error;
  }
}
