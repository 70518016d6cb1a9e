import type { EncodingChoice } from '../../../shared/decode-text';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { typographyPlaces } from '../../../shared/messages/typography';
import type { Notice } from '../../../shared/model';
import { noticeOf } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import {
  type Cell,
  type CellFault,
  columnLetters,
  isBlank,
  type Merge,
  nameKey,
  type Row,
  type Sheet,
  type Workbook,
} from './sheet';
import { Doubts } from './typography/doubts';
import { openWorkbook } from './workbook';

const HEADER_SEARCH_ROWS = 50;
export const LONGEST_HEADER = 200;

export interface TableRow extends Row {
  /** The 1-based data row. Empty rows are not counted. */
  position: number;
}

export interface Table {
  fileName: string;
  kind: Workbook['kind'];
  sheet: string;
  sheets: string[];
  /** One for each cell of a row: trimmed, distinct, and '' where the column has no header. */
  columns: string[];
  rows: TableRow[];
  merges: Merge[];
  faults: CellFault[];
  /** About the file, its header and every cell that cannot be used. */
  notices: Notice[];
}

export interface TableOptions {
  /** Given, if only as undefined, by a caller whose user can choose a sheet. */
  sheet?: string;
  /**
   * Names that the header may hold, compared by `nameKey`, or a function that rates a row as the header. The sheet and
   * the row that rate highest are taken. False reads every row as data, under the column letters.
   */
  header?: readonly string[] | ((names: string[]) => number) | false;
}

/** A cell as trimmed text; '' when it is empty or the column is -1. */
export function cellText(row: Row, column: number): string {
  const cell = row.cells[column] ?? '';
  return String(cell).trim();
}

/** The index of the first of these names that the table has, or -1. An exact name beats a lookalike. */
export function findColumn({ columns }: Pick<Table, 'columns'>, names: readonly string[]): number {
  const keys = columns.map(nameKey);
  for (const name of names) {
    const exact = name === '' ? -1 : columns.indexOf(name);
    const index = exact === -1 && nameKey(name) !== '' ? keys.indexOf(nameKey(name)) : exact;
    if (index !== -1) return index;
  }
  return -1;
}

/** "D28", or "cases.jsonl:27" in a file that has no cells. */
export function placeOf(table: Pick<Table, 'kind' | 'fileName'>, row: Pick<Row, 'line'>, column: number): string {
  return table.kind === 'records' ? `${table.fileName}:${row.line}` : columnLetters(column) + row.line;
}

function rater(header: TableOptions['header']): (names: string[]) => number {
  if (typeof header === 'function') return header;
  const known = new Set((header || []).map(nameKey));
  return (names) => new Set(names.map(nameKey).filter((key) => known.has(key))).size;
}

function namesIn(row: Row): string[] {
  return row.cells.map((cell) =>
    String(cell).length > LONGEST_HEADER
      ? ''
      : String(cell)
          .replace(/[\s\u200b]+/g, ' ')
          .trim(),
  );
}

/** The best rated row, or else the first that is about as wide as the table. */
function findHeader(rows: Row[], rate: (names: string[]) => number): { index: number; rating: number } {
  const ratings = rows.map((row) => rate(namesIn(row)));
  const rating = Math.max(0, ...ratings);
  const best = ratings.indexOf(rating);
  if (rating >= 1) return { index: best, rating };
  const widths = rows.map((row) => row.cells.filter((cell) => !isBlank(cell)).length);
  const widest = Math.max(0, ...widths);
  const firstWide = widths.findIndex((width) => width >= widest * 0.7);
  // A rating below 1 is a hint that a row of data can give too, as when a cell ends in "immune response".
  return { index: Math.max(0, rating > 0 ? Math.min(best, firstWide) : firstWide), rating };
}

interface Candidate {
  name: string;
  /** The header's place among the rows that are not empty. */
  header: number;
  rating: number;
  rank: number;
}

/** The sheets that hold anything, likeliest first. */
async function rankSheets(
  book: Workbook,
  sheets: Workbook['sheets'],
  header: TableOptions['header'],
): Promise<Candidate[]> {
  const rate = rater(header);
  const candidates: Candidate[] = [];
  for (const { name, hidden } of sheets) {
    const { rows } = await book.read(name, book.kind === 'records' ? 1 : HEADER_SEARCH_ROWS);
    const { index, rating } = findHeader(rows, rate);
    const rank = rating + (rows.length > index + 1 ? 0.6 : 0) + (hidden ? 0 : 0.55);
    if (rows.length > 0) candidates.push({ name, header: index, rating, rank });
  }
  return candidates.sort((a, b) => b.rank - a.rank);
}

/** How the best header of any sheet rates, from the first rows alone. */
export async function headerRating(book: Workbook, header: TableOptions['header']): Promise<number> {
  return Math.max(0, ...(await rankSheets(book, book.sheets, header)).map(({ rating }) => rating));
}

async function chooseSheet(
  book: Workbook,
  options: TableOptions,
): Promise<{ name: string; header: number; rivals: string[] }> {
  const names = book.sheets.map((sheet) => sheet.name);
  const wanted = book.kind === 'spreadsheet' ? options.sheet : undefined;
  const named = wanted === undefined ? undefined : book.sheets[findColumn({ columns: names }, [wanted])];
  if (wanted !== undefined && !named) throw new UserError(messages.noSuchSheet(book.fileName, wanted, names));
  const [best, ...others] = await rankSheets(book, named ? [named] : book.sheets, options.header);
  if (!best && named) return { name: named.name, header: 0, rivals: [] };
  if (!best) throw new UserError(book.unreadable[0]?.text ?? messages.emptyFile(book.fileName));
  const rivals = others.filter((other) => other.rating > 0 && best.rank - other.rank <= 0.5);
  return { ...best, rivals: rivals.map((rival) => rival.name) };
}

function distinct(names: string[], warn: (text: Text) => void): string[] {
  const taken = new Set<string>();
  return names.map((name, column) => {
    let unique = name;
    for (let copy = 2; unique !== '' && taken.has(unique); copy++) unique = `${name} (${copy})`;
    if (unique !== name) warn(messages.repeatedColumn(name, columnLetters(column), unique));
    taken.add(unique);
    return unique;
  });
}

/** The second row of a header whose other cells are merged down over it, as under a group such as "Answers". */
function lowerHeader({ rows, merges }: Sheet, index: number): Row | undefined {
  const [header, next] = [rows[index], rows[index + 1]];
  return next && merges.some(({ top, bottom }) => top === header?.line && bottom >= next.line) ? next : undefined;
}

function describeFault(fault: CellFault): Text {
  const place = columnLetters(fault.column) + fault.line;
  return fault.error === null ? messages.uncachedFormula(place) : messages.errorCell(place, fault.error);
}

/** One sheet of an open workbook as a header and data rows, wherever on the sheet they stand. */
export async function tableIn(book: Workbook, options: TableOptions = {}): Promise<Table> {
  const chosen = await chooseSheet(book, options);
  const sheet = await book.read(chosen.name);
  const notices: Notice[] = [];
  const warn = (text: Text, place?: string): void => void notices.push(noticeOf('warning', text, place));
  for (const warning of book.warnings) warn(warning);
  if (chosen.rivals.length > 0) warn(messages.otherSheets(chosen.name, chosen.rivals, 'sheet' in options));
  for (const { line, text } of book.unreadable) notices.push(noticeOf('skipped', text, `${book.fileName}:${line}`));

  const header = options.header === false ? undefined : sheet.rows[chosen.header];
  const lower = header && lowerHeader(sheet, chosen.header);
  const data = header ? sheet.rows.slice(chosen.header + (lower ? 2 : 1)) : sheet.rows;
  const width = sheet.rows
    .slice(header ? chosen.header : 0)
    .reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  const [names, lowerNames] = [header, lower].map((row) => row && namesIn(row));
  const columns = Array.from({ length: width }, (_, column) =>
    header ? lowerNames?.[column] || names?.[column] || '' : columnLetters(column),
  );
  const faults = sheet.faults.filter((fault) => fault.line > (header?.line ?? 0));
  for (const fault of faults) warn(describeFault(fault), columnLetters(fault.column) + fault.line);
  const doubts = new Doubts<string>();
  for (const { line, column, doubt } of sheet.doubts ?? [])
    if (line >= (header?.line ?? 0)) doubts.add(doubt, columnLetters(column) + line);
  notices.push(...doubts.notices((cells) => typographyPlaces.cells(book.fileName, cells)));
  return {
    fileName: book.fileName,
    kind: book.kind,
    sheet: sheet.name,
    sheets: book.sheets.map(({ name }) => name),
    columns: distinct(columns, warn),
    rows: data.map((row, index) => ({ ...row, position: index + 1 })),
    merges: sheet.merges,
    faults,
    notices,
  };
}

/** Any file of rows as one table. Throws a `UserError` that names the cause. */
export async function readTable(path: string, options: TableOptions & EncodingChoice = {}): Promise<Table> {
  return tableIn(await openWorkbook(path, options), options);
}

/** Gives each row that a merged cell spans the merged value, as a reader sees it. Changes the table's rows. */
export function fillMerged(table: Table, column: number): void {
  const merges = table.merges.filter((merge) => merge.left === column).sort((a, b) => a.top - b.top);
  let next = 0;
  let value: Cell = '';
  for (const row of table.rows) {
    for (; (merges[next]?.bottom ?? Infinity) < row.line; next++) value = '';
    const merge = merges[next];
    if (!merge || row.line < merge.top) continue;
    if (row.line === merge.top) value = row.cells[column] ?? '';
    else if (isBlank(row.cells[column])) row.cells[column] = value;
  }
}
