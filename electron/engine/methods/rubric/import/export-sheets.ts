import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { LONG_TEXT_MARK, LONG_TEXT_SHEET } from '../../../export/long-text';
import type { Cell, Workbook } from '../../../import/sheet';
import { unpacked } from './packed-results';

/** The wanted cells of one row as text, with the row's number. */
export type SheetRow<Column extends string> = Record<Column, string> & { line: number };

/** Reads the further sheets of a workbook that we exported, as the user may have sorted or rearranged them. */
export class ExportSheets {
  private readonly book: Workbook;
  private readonly longTexts = new Map<string, string[]>();

  private constructor(book: Workbook) {
    this.book = book;
  }

  static async open(book: Workbook): Promise<ExportSheets> {
    const sheets = new ExportSheets(book);
    await sheets.scan(LONG_TEXT_SHEET, ['text_number', 'part', 'text'], ({ text_number: number, part, text }) => {
      const parts = sheets.longTexts.get(number) ?? [];
      parts[Number(part) - 1] = text;
      sheets.longTexts.set(number, parts);
    });
    return sheets;
  }

  /** A cell with whatever did not fit it. */
  whole(cell: Cell): Cell {
    const number =
      typeof cell === 'string' && cell.endsWith(']') ? LONG_TEXT_MARK.exec(cell.slice(-80))?.[1] : undefined;
    return (number && this.longTexts.get(number)?.join('')) || cell;
  }

  /** Passes over a sheet and those in which it goes on. Returns false if it, or a wanted column, is missing. An optional column that it lacks reads as empty. */
  async scan<Column extends string>(
    name: string,
    columns: readonly Column[],
    visit: (row: SheetRow<Column>) => void,
    optional: readonly Column[] = [],
  ): Promise<boolean> {
    const parts = this.book.sheets.filter((sheet) => sheet.name.replace(/ \(\d+\)$/, '') === name);
    let complete = parts.length > 0;
    for (const part of parts) {
      let places: [Column, number][] | undefined;
      await this.book.scan(part.name, ({ line, cells }) => {
        if (places) {
          const row: Record<string, string | number> = { line };
          for (const [column, index] of places) row[column] = String(this.whole(unpacked(cells[index] ?? '')));
          visit(row as SheetRow<Column>);
        } else if (columns.every((column) => cells.includes(column))) {
          places = [...columns, ...optional].map((column) => [column, cells.indexOf(column)]);
        }
      });
      complete &&= places !== undefined;
    }
    return complete;
  }

  /** A sheet's rows by their `case` cell, or null if it is incomplete. They are kept compressed: there may be millions. */
  async byCase<Column extends string>(
    name: string,
    columns: readonly Column[],
    optional: readonly Column[] = [],
  ): Promise<((position: number) => SheetRow<Column>[]) | null> {
    const packed = new Map<number, Buffer[]>();
    let run: SheetRow<Column | 'case'>[] = [];
    const pack = (): void => {
      const position = Number(run[0]?.case);
      const packs = packed.get(position) ?? [];
      // The copy frees zlib's larger working buffer.
      packs.push(Buffer.from(deflateRawSync(JSON.stringify(run), { level: 1 })));
      packed.set(position, packs);
      run = [];
    };
    const complete = await this.scan(
      name,
      [...columns, 'case'],
      (row) => {
        if (run[0] && run[0].case !== row.case) pack();
        run.push(row);
      },
      optional,
    );
    pack();
    if (!complete) return null;
    return (position) => (packed.get(position) ?? []).flatMap((pack) => JSON.parse(inflateRawSync(pack).toString()));
  }
}
