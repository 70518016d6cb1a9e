import type { OnDoubt } from '../../typography/doubts';
import { isSymbolFont, shownIn, UNREADABLE } from '../../typography/symbol-fonts';

/** What is used of the fonts and glyphs of PDF.js, which declares no types for them. */
export interface PdfFont {
  name?: string;
  fontMatrix?: number[];
  bbox?: number[];
  vertical?: boolean;
  composite?: boolean;
  isType3Font?: boolean;
  differences?: (string | undefined)[];
  /** Without `_map`, each code is taken for the character of that number. */
  toUnicode?: { _map?: (string | number | undefined)[] };
}

export interface PdfGlyph {
  unicode: string;
  originalCharCode: number;
  width: number;
  vmetric?: number[];
  isSpace: boolean;
}

/** Publishers' fonts of signs, whose glyphs go under the names of letters and digits: their "m" may be µ, and "5" =. */
const signFont = /greek|math\w*-?pi|^Adv\w*(sym|pi\d|P4C4E|MP\d)/i;

/** Without the six letters that mark a subset. */
export function nameOf(font: PdfFont): string {
  return (font.name ?? '').replace(/^[A-Z]{6}\+/, '');
}

/** What a glyph says. For one that its font does not explain, PDF.js gives the character that has the glyph's number. */
export function readGlyph(font: PdfFont, { unicode, originalCharCode }: PdfGlyph, onDoubt: OnDoubt): string {
  if (unicode === ' ') return unicode;
  const name = nameOf(font);
  const map = font.toUnicode?._map;
  const unmapped = map ? !map[originalCharCode] : Boolean(font.composite);
  // A simple font's codes are usually ASCII, unless the font gives them glyphs of its own.
  const arbitrary = font.composite || font.differences?.[originalCharCode] !== undefined;
  if ((unmapped && arbitrary) || /[^\P{Cc}\s]|\ufffd/u.test(unicode)) {
    onDoubt('symbol');
    return UNREADABLE;
  }
  if ((unmapped && !isSymbolFont(name)) || (signFont.test(name) && /[!-~¼Þþð]/.test(unicode))) onDoubt('symbol');
  return shownIn(name, unicode, onDoubt);
}
