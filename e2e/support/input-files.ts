import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BookType, type Range, utils, write } from '@e965/xlsx';
import { scratchFolder } from './engine';

export const workbookFixtures = join(__dirname, '../fixtures/workbooks');
export const typographyFixtures = join(__dirname, '../fixtures/typography');

/** Writes a file that lasts until the test ends. */
export function inputFile(name: string, content: string | Uint8Array): string {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A workbook of these sheets, in the format of its name. Merges such as "A2:A4" apply to each sheet. */
export function workbookFile(name: string, sheets: Record<string, unknown[][]>, merges: string[] = []): string {
  const book = utils.book_new();
  for (const [sheetName, rows] of Object.entries(sheets)) {
    const sheet = utils.aoa_to_sheet(rows);
    sheet['!merges'] = merges.map((range): Range => utils.decode_range(range));
    utils.book_append_sheet(book, sheet, sheetName);
  }
  return inputFile(name, write(book, { type: 'buffer', bookType: name.split('.').pop() as BookType, bookSST: true }));
}
