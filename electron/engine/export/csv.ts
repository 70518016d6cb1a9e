import Papa from 'papaparse';
import { type Cell, styled, type Table } from './table';
import { writeText } from './text-file';

/** Without it, Excel reads UTF-8 in the system's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** Text that a spreadsheet would run. It gets a leading apostrophe; numbers are left alone. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

function line(cells: readonly Cell[]): string {
  const finite = cells.map((cell) => (typeof cell === 'number' && !Number.isFinite(cell) ? null : cell));
  // Excel splits on semicolons or tabs in some regions, so those are quoted too.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  return `${Papa.unparse([finite], { escapeFormulae: FORMULA, quotes })}\r\n`;
}

export function* csvLines({ columns, rows }: Pick<Table, 'columns' | 'rows'>): Generator<string> {
  yield BYTE_ORDER_MARK + line(columns.map((column) => column.header));
  for (const row of rows) {
    const { cells } = styled(row);
    yield line(columns.map((_, index) => cells[index]));
  }
}

export function writeCsv(path: string, table: Pick<Table, 'columns' | 'rows'>): Promise<void> {
  return writeText(path, csvLines(table));
}
