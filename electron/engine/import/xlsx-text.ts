import type { OnDoubt } from './typography/doubts';
import { type Look, type Run, textOfRuns } from './typography/runs';
import { isSymbolFont, shownInCell } from './typography/symbol-fonts';
import type { Attributes } from './xml';

/** Undoes the format's own escape. The result is a copy, since a slice would keep its whole chunk of XML alive. */
export function cellString(raw: string): string {
  const text = raw.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  return ` ${text.replace(/\r\r?\n/g, '\n')}`.slice(1);
}

/** Notes one element of a font, whether it is a whole cell's or a run's. */
export function noteFont(look: Look, name: string, { val = '' }: Attributes): void {
  const isOn = !/^(0|false|none)$/.test(val);
  if (name === 'vertAlign' && val !== 'baseline') look.shift = val === 'superscript' ? 'raised' : 'lowered';
  else if ((name === 'name' || name === 'rFont') && isSymbolFont(val)) look.font = val;
  else if (name === 'strike') look.struck = isOn;
  else if (name === 'u') look.underlined = isOn;
}

export function changesMeaning({ shift, font, struck, underlined }: Look): boolean {
  return Boolean(shift || font || struck || underlined);
}

/** A piece of a cell's text. One with no look of its own has its cell's. */
export interface Piece {
  text: string;
  look?: Look;
}

/** Collects the pieces of a shared or an inline string. */
export class PieceReader {
  private pieces: Piece[] = [];

  open(name: string, attributes: Attributes, parent: string): void {
    const piece = this.pieces.at(-1);
    if (name === 'r' || (name === 't' && (parent === 'si' || parent === 'is'))) this.pieces.push({ text: '' });
    else if (name === 'rPr' && piece) piece.look = {};
    else if (parent === 'rPr' && piece?.look) noteFont(piece.look, name, attributes);
  }

  text(text: string, element: string, parent: string): void {
    const piece = this.pieces.at(-1);
    // Japanese Excel keeps each word's reading beside it, in rPh.
    if (piece && element === 't' && parent !== 'rPh') piece.text += text;
  }

  take(): Piece[] {
    const taken = this.pieces.map(({ text, look }) => ({ text: cellString(text), look }));
    this.pieces = [];
    return taken;
  }
}

/** A cell's text as it is shown. A cell that is struck out from end to end is kept, since that may only mean "done". */
export function shownText(pieces: readonly Piece[], cell: Look, onDoubt: OnDoubt): string {
  const runs = pieces.map(({ text, look }): Run => ({ ...(look ?? cell), text }));
  const filled = runs.filter(({ text }) => text.trim() !== '');
  const allStruck = filled.length > 0 && filled.every(({ struck }) => struck);
  if (allStruck) onDoubt('struckKept');
  return textOfRuns(allStruck ? runs.map((run) => ({ ...run, struck: false })) : runs, onDoubt, shownInCell);
}
