import type { CellIdentifier } from '../../../shared/identifiers/kinds';
import { findInCell } from '../../../shared/identifiers/table';
import { columnLetters } from './sheet';
import { cellText, type Table } from './table';

/** The likely identifiers in every column of a table, row by row. A value is listed once for each cell that holds it. */
export function scanTable({ columns, rows }: Pick<Table, 'columns' | 'rows'>): CellIdentifier[] {
  return rows.flatMap((row) =>
    columns.flatMap((name, at) => {
      const kinds = new Map(findInCell(name, cellText(row, at)).map(({ text, kind }) => [text, kind]));
      return [...kinds].map(([text, kind]) => ({ row: row.position, column: name || columnLetters(at), kind, text }));
    }),
  );
}
