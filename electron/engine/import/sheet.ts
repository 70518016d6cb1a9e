import type { Text } from '../../../shared/text';
import type { Doubt } from './typography/doubts';

/** An empty cell is ''. A date is its ISO text. */
export type Cell = string | number | boolean;

export interface Row {
  /** The 1-based row as a spreadsheet program numbers it, or the line of a JSON record. */
  line: number;
  cells: Cell[];
  /** By column, the stored number of a cell whose format gives it a unit. */
  numbers?: Record<number, number>;
}

/** Rows are 1-based and columns 0-based, both inclusive. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** A cell that holds something which cannot be used, and so reads as empty. */
export interface CellFault {
  line: number;
  column: number;
  /** The spreadsheet error that it shows, or null for a formula with no stored value. */
  error: string | null;
}

export interface Sheet {
  name: string;
  /** Empty rows are left out. */
  rows: Row[];
  merges: Merge[];
  faults: CellFault[];
  /** Cells whose text may not say what the sheet shows. */
  doubts?: { line: number; column: number; doubt: Doubt }[];
}

export interface Workbook {
  fileName: string;
  /** `text` is CSV and its kin; `records` is JSON, whose keys make the first row. Both have one sheet. */
  kind: 'spreadsheet' | 'text' | 'records';
  sheets: { name: string; hidden: boolean }[];
  /** About the file as a whole, such as an assumed encoding. */
  warnings: Text[];
  /** Lines that could not be read. */
  unreadable: { line: number; text: Text }[];
  /** Reads one sheet, or only its first `rows` rows that are not empty. */
  read(name: string, rows?: number): Promise<Sheet>;
  /** Passes over a sheet that may be too large to hold. */
  scan(name: string, visit: (row: Row) => void): Promise<void>;
}

/** `read` and `scan` for a format that is read whole. */
export function heldSheets(sheetNamed: (name: string) => Sheet): Pick<Workbook, 'read' | 'scan'> {
  return {
    async read(name: string, rows?: number): Promise<Sheet> {
      const sheet = sheetNamed(name);
      return { ...sheet, rows: sheet.rows.slice(0, rows) };
    },
    async scan(name: string, visit: (row: Row) => void): Promise<void> {
      for (const row of sheetNamed(name).rows) visit(row);
    },
  };
}

/** A cell without the unit that its format gives it, for a column that must hold a number, such as points. */
export function bareCell(row: Row, column: number): Cell | undefined {
  return row.numbers?.[column] ?? row.cells[column];
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && !/[^\s\u200b]/.test(cell));
}

export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

/** A name with case, width, spaces and punctuation set aside: "Ｍodel A " and "model_a" are the same. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}
