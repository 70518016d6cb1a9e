import type { CellIdentifier } from '../../../shared/identifiers/kinds';
import { findInCell } from '../../../shared/identifiers/table';
import { columnLetters } from './sheet';
import { cellText, type Table, type TableRow } from './table';

/** The likely identifiers in every column of a table. Rows that `numbers` gives one number list a value once a column. */
export function scanTable(
  { columns, rows }: Pick<Table, 'columns' | 'rows'>,
  numbers: ReadonlyMap<TableRow, number> = new Map(),
): CellIdentifier[] {
  const found = new Map<string, CellIdentifier>();
  for (const each of rows) {
    const row = numbers.get(each) ?? each.position;
    for (const [at, name] of columns.entries()) {
      for (const { kind, text } of findInCell(name, cellText(each, at))) {
        found.set(`${row} ${at} ${text}`, { row, column: name || columnLetters(at), kind, text });
      }
    }
  }
  return [...found.values()].sort((a, b) => a.row - b.row);
}
