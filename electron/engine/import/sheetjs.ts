import { type CellObject, read, type WorkBook } from '@e965/xlsx';
import { messageOf, UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { typographyMessages } from '../../../shared/messages/typography';
import type { FormattedCells } from './ods-text';
import { hasTellingFont } from './older-fonts';
import { heldSheets, type Sheet, type Workbook } from './sheet';
import { SheetBuilder } from './sheet-builder';
import type { OnDoubt } from './typography/doubts';
import { shownText } from './xlsx-text';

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
  if (typeof cell.z === 'string') {
    // SheetJS quotes the sign of an .ods percentage along with the words beside it, as if it did not multiply.
    const shown = Number.parseFloat(/\d+([.,]\d+)?/.exec(cell.w ?? '')?.[0].replace(',', '.') ?? '');
    const size = Math.abs(Number(cell.v));
    const multiplied = /^[^"%]*"[^"%]*%/.test(cell.z) && Math.abs(shown - size * 100) < Math.abs(shown - size);
    return multiplied ? cell.z.replace('%', '"%"') : cell.z;
  }
  return /^\d+\/\d+\/\d+/.test(cell.w ?? '') ? 'yyyy-mm-dd' : 'General';
}

function toSheet(book: WorkBook, name: string, fileName: string, formatted?: FormattedCells): Sheet {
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
      } else if (typeof cell.v === 'boolean') sheet.set(line, column, cell.v);
      else {
        const pieces = formatted?.get(name)?.get(`${line}:${column}`);
        const onDoubt: OnDoubt = (doubt) => sheet.doubt(line, column, doubt);
        const text = shownText(pieces ?? [{ text: String(cell.v).replace(/\r\n/g, '\n') }], {}, onDoubt);
        if (typeof cell.v === 'number') sheet.setNumber(line, column, cell.v, formatOf(cell), date1904);
        else sheet.set(line, column, text);
      }
    });
  });
  for (const { s, e } of source['!merges'] ?? []) {
    sheet.merges.push({ top: s.r + 1, bottom: e.r + 1, left: s.c, right: e.c });
  }
  return sheet.finish();
}

/** The formats that SheetJS reads whole: .xls, .xlsb, .ods and Excel 2003's XML. Only an .ods has `formatted`. */
export function openWithSheetJs(bytes: Buffer, fileName: string, formatted?: FormattedCells): Workbook {
  const book = parse(bytes, fileName);
  return {
    fileName,
    kind: 'spreadsheet',
    sheets: book.SheetNames.map((name, index) => ({ name, hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden) })),
    warnings: !formatted && hasTellingFont(bytes) ? [typographyMessages.olderWorkbook(fileName)] : [],
    unreadable: [],
    ...heldSheets((name) => toSheet(book, name, fileName, formatted)),
  };
}
