import { startOf } from './cell-text';
import { LongTexts } from './long-text';
import { PacedWriter } from './paced-writer';
import { EXCEL_ROWS, Sheet } from './sheet';
import { styled, type Table } from './table';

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
 * in "Name (2)", and a text that is too long for a cell is cut there and kept whole on a last sheet.
 */
export async function writeWorkbook(path: string, tables: Iterable<Table>, rowLimit = EXCEL_ROWS): Promise<void> {
  const book = new PacedWriter(path);
  const longTexts = new LongTexts();
  const names = new Set([RESERVED_NAME]);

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
