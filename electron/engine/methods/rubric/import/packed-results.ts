import { randomUUID } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { LONG_TEXT_MARK } from '../../../export/long-text';
import type { Cell } from '../../../import/sheet';
import type { Table } from '../../../import/table';
import { isResultColumn } from './names';

/** No file can hold it, so no cell is taken for a packed one. */
const MARK = randomUUID();
const WORTH_PACKING = 2000;

/** Lists of judged claims are most of a judged workbook, and would not fit in memory at 9,200 rows, so they wait compressed. */
export function packResults(text: string): string {
  const packs =
    text.length > WORTH_PACKING && text.includes('"judge_results"') && !LONG_TEXT_MARK.test(text.slice(-80));
  return packs ? MARK + deflateRawSync(text, { level: 1 }).toString('base64') : text;
}

export function unpacked(cell: Cell): Cell {
  if (typeof cell !== 'string' || !cell.startsWith(MARK)) return cell;
  return inflateRawSync(Buffer.from(cell.slice(MARK.length), 'base64')).toString();
}

/** Leaves packed only the cells of result columns. Changes the table. */
export function unpackInputs(table: Table): void {
  const results = table.columns.map(isResultColumn);
  for (const row of table.rows) row.cells = row.cells.map((cell, column) => (results[column] ? cell : unpacked(cell)));
}
