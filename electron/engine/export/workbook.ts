import { startOf } from './cell-text';
import { LongTexts } from './long-text';
import { PacedWriter } from './paced-writer';
import { EXCEL_ROWS, Sheet } from './sheet';
import { type Row, RowGroups, styled, type Table } from './table';
import type { WrittenRows } from './written-rows';

const NAME_LENGTH = 31;
/** Excel refuses it for a sheet. */
const RESERVED_NAME = 'history';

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

/**
 * Writes the tables in order, each read only when its turn comes. A table with more rows than a sheet holds goes on
 * in "Name (2)", and a text that is too long for a cell is cut there and kept whole on a last sheet. Groups of
 * rows are taken from `written` where it has them, and added to it where it has not.
 */
export async function writeWorkbook(
  path: string,
  tables: Iterable<Table>,
  { rowLimit = EXCEL_ROWS, written }: { rowLimit?: number; written?: WrittenRows } = {},
): Promise<void> {
  const book = new PacedWriter(path, written);
  const longTexts = new LongTexts();
  const names = new Set([RESERVED_NAME]);

  async function write(table: Table): Promise<void> {
    const open = (): Sheet => new Sheet(book, sheetName(table.name, names), table, longTexts);
    let sheet = open();

    async function add(rows: Iterable<Row>): Promise<void> {
      for (const row of rows) {
        if (sheet.rows === rowLimit) {
          sheet.close();
          sheet = open();
        }
        sheet.add(styled(row));
        if (book.full) await book.drained();
      }
    }

    async function addGroups({ sources, rowsOf }: RowGroups, kept: WrittenRows): Promise<void> {
      const layout = JSON.stringify([table.name, table.columns, table.rowHeight]);
      for (const source of sources()) {
        const [places, place] = [kept.from(source), `${sheet.rows} ${layout}`];
        const earlier = places.get(place);
        const rows = earlier ? [] : Array.from(rowsOf(source), styled);
        if (sheet.rows + rows.length > rowLimit) {
          await add(rows);
          continue;
        }
        const group = earlier ?? sheet.prepare(rows);
        sheet.addWritten(group);
        // A cut cell names its text by a number, which may be another next time.
        if (longTexts.isEmpty) places.set(place, group);
        if (book.full) await book.drained();
      }
    }

    await (written && table.rows instanceof RowGroups ? addGroups(table.rows, written) : add(table.rows));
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
