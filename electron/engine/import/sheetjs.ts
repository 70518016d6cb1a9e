import { type CellObject, read, type WorkBook } from '@e965/xlsx';
import { messageOf, UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { numberCell } from './numbers';
import { heldSheets, type Sheet, type Workbook } from './sheet';
import { SheetBuilder } from './sheet-builder';

function parse(bytes: Buffer, fileName: string): WorkBook {
  // SheetJS prints remarks on number formats, which would pass for our warnings.
  const print = console.error;
  console.error = () => {};
  try {
    return read(bytes, { dense: true, cellNF: true, cellHTML: false });
  } catch (error) {
    const locked = /password|encrypt/i.test(messageOf(error));
    throw new UserError(locked ? messages.password(fileName) : messages.damaged(fileName));
  } finally {
    console.error = print;
  }
}

/** A date format that SheetJS knows only by number has no code, but shows in the formatted text. */
function formatOf(cell: CellObject): string {
  if (typeof cell.z === 'string') return cell.z;
  return /^\d+\/\d+\/\d+/.test(cell.w ?? '') ? 'yyyy-mm-dd' : 'General';
}

function toSheet(book: WorkBook, name: string, fileName: string): Sheet {
  const source = book.Sheets[name];
  if (!source) throw new UserError(messages.damaged(fileName));
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const sheet = new SheetBuilder(name, fileName);
  // forEach passes over the holes of a sparse sheet.
  (source['!data'] as CellObject[][] | undefined)?.forEach((cells, index) => {
    cells?.forEach((cell, column) => {
      const line = index + 1;
      if (!cell) return;
      if (cell.t === 'e') sheet.fault(line, column, cell.w ?? '#N/A');
      else if (cell.t === 'z' || cell.v === undefined) {
        if (cell.f) sheet.fault(line, column, null);
      } else if (typeof cell.v === 'number') sheet.set(line, column, numberCell(cell.v, formatOf(cell), date1904));
      else sheet.set(line, column, typeof cell.v === 'boolean' ? cell.v : String(cell.v).replace(/\r\n/g, '\n'));
    });
  });
  for (const { s, e } of source['!merges'] ?? []) {
    sheet.merges.push({ top: s.r + 1, bottom: e.r + 1, left: s.c, right: e.c });
  }
  return sheet.finish();
}

/** The formats that SheetJS reads whole: .xls, .xlsb, .ods and Excel 2003's XML. */
export function openWithSheetJs(bytes: Buffer, fileName: string): Workbook {
  const book = parse(bytes, fileName);
  return {
    fileName,
    kind: 'spreadsheet',
    sheets: book.SheetNames.map((name, index) => ({ name, hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden) })),
    warnings: [],
    unreadable: [],
    ...heldSheets((name) => toSheet(book, name, fileName)),
  };
}
