import { CELL_LIMIT, fitsCell, fittingStart, splitForCells } from './cell-text';
import type { Row, Table } from './table';

export const LONG_TEXT_SHEET = 'Long text';
/** How a cut cell ends. The number finds its parts in the `text_number` column of the Long text sheet. */
export const LONG_TEXT_MARK = / \[… whole on the Long text sheet, text (\d+)\]$/;

/** Keeps whatever is too long for a cell, so that a workbook loses nothing. */
export class LongTexts {
  private readonly texts: string[] = [];

  get isEmpty(): boolean {
    return this.texts.length === 0;
  }

  fit(text: string): string {
    if (fitsCell(text)) return text;
    const mark = ` [… whole on the ${LONG_TEXT_SHEET} sheet, text ${this.texts.push(text)}]`;
    return fittingStart(text, CELL_LIMIT - mark.length) + mark;
  }

  table(): Table | null {
    if (this.isEmpty) return null;
    const columns = [{ header: 'text_number' }, { header: 'part' }, { header: 'text', width: 120, wrap: true }];
    return { name: LONG_TEXT_SHEET, columns, rows: this.rows(), rowHeight: 90 };
  }

  private *rows(): Generator<Row> {
    for (const [index, text] of this.texts.entries()) {
      for (const [part, piece] of splitForCells(text).entries()) yield [index + 1, part + 1, piece];
    }
  }
}
