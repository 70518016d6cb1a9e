import { identifierColumn } from './columns';
import { findIdentifiers } from './find';
import type { Identifier } from './kinds';

/** The identifiers in one cell. In a column that is named for them, that is the whole cell. */
export function findInCell(column: string, cell: string): Identifier[] {
  const kind = identifierColumn(column);
  const text = cell.trim();
  if (!kind || text === '') return findIdentifiers(cell);
  const start = cell.indexOf(text);
  return [{ start, end: start + text.length, kind, text }];
}
