import type { Look } from './typography/runs';
import { isSymbolFont } from './typography/symbol-fonts';
import { changesMeaning, type Piece } from './xlsx-text';
import { type Attributes, walkXml } from './xml';
import type { Zip } from './zip';

/** A formatted cell seldom repeats. An empty one may, a million times. */
const MOST_REPEATS = 1000;

/** The cells whose formatting changes their meaning, by sheet and then by "line:column". */
export type FormattedCells = Map<string, Map<string, Piece[]>>;

function settingOf(attributes: Attributes, name: string): string | undefined {
  return Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1];
}

function lookIn(attributes: Attributes): Look {
  const look: Look = {};
  const setting = (name: string): string | undefined => settingOf(attributes, name);
  const [position, font, underline] = ['text-position', 'font-name', 'text-underline-style'].map(setting);
  const strike = setting('text-line-through-style') ?? setting('text-line-through-type');
  if (position) {
    const height = position.startsWith('su') ? (position.startsWith('super') ? 1 : -1) : Number.parseFloat(position);
    look.shift = height > 0 ? 'raised' : height < 0 ? 'lowered' : undefined;
  }
  // A second declaration of one font gets a 1 after its name.
  if (font) look.font = [font, font.replace(/1$/, '')].find(isSymbolFont);
  if (strike) look.struck = strike !== 'none';
  if (underline) look.underlined = underline !== 'none';
  return look;
}

/** SheetJS reads the text of an .ods without its formatting, which is gathered here. */
export async function readFormattedCells(zip: Zip): Promise<FormattedCells> {
  const found: FormattedCells = new Map();
  const styles = new Map<string | undefined, Look>();
  let [style, sheet]: [Look, Map<string, Piece[]>] = [{}, new Map()];
  let columnStyles: (string | undefined)[] = [];
  let [line, lines, column, columns, paragraphs] = [1, 1, 0, 1, 0];
  let pieces: Piece[] = [];
  /** The cell's look, and then those of the spans that are open. Empty outside a cell, and inside its comment. */
  let looks: Look[] = [];
  let beforeComment: Look[] = [];
  const isCell = (name: string): boolean => name === 'table-cell' || name === 'covered-table-cell';
  const add = (text: string): void => void (looks.length > 0 && pieces.push({ text, look: looks.at(-1) }));
  const visitor = {
    open(name: string, attributes: Attributes, parent: string): void {
      const setting = (key: string): string | undefined => settingOf(attributes, key);
      const repeats = (key: string): number => Number(setting(key) ?? 1);
      if (name === 'style') {
        style = { ...styles.get(setting('parent-style-name') ?? '') };
        styles.set(setting('name'), style);
      } else if (name === 'text-properties' && parent === 'style') Object.assign(style, lookIn(attributes));
      else if (name === 'table') {
        [sheet, columnStyles, line] = [new Map(), [], 1];
        found.set(setting('name') ?? '', sheet);
      } else if (name === 'table-column') {
        for (let left = Math.min(repeats('number-columns-repeated'), MOST_REPEATS); left > 0; left--)
          columnStyles.push(setting('default-cell-style-name'));
      } else if (name === 'table-row') [column, lines] = [0, repeats('number-rows-repeated')];
      else if (isCell(name)) {
        [columns, paragraphs, pieces] = [repeats('number-columns-repeated'), 0, []];
        looks = [styles.get(setting('style-name') ?? columnStyles[column] ?? '') ?? {}];
      } else if (name === 'annotation') [beforeComment, looks] = [looks, []];
      else if (looks.length === 0) return;
      else if (name === 'span') looks.push({ ...looks.at(-1), ...styles.get(setting('style-name') ?? '') });
      else if (name === 's') add(' '.repeat(Math.min(Math.max(repeats('c'), 1), MOST_REPEATS) || 1));
      else if (name === 'tab') add('\t');
      else if (name === 'line-break' || (name === 'p' && paragraphs++ > 0)) add('\n');
    },
    text(text: string, element: string): void {
      if (element === 'p' || element === 'span' || element === 'a') add(text);
    },
    close(name: string): void {
      if (name === 'span') looks.pop();
      else if (name === 'annotation') looks = beforeComment;
      else if (name === 'table-row') line += lines;
      else if (isCell(name)) {
        const count = pieces.some(({ look }) => look && changesMeaning(look)) ? lines * columns : 0;
        for (let at = 0; at < Math.min(count, MOST_REPEATS); at++)
          sheet.set(`${line + Math.floor(at / columns)}:${column + (at % columns)}`, pieces);
        [column, looks] = [column + columns, []];
      }
    },
  };
  for (const part of ['styles.xml', 'content.xml']) if (zip.has(part)) await walkXml(zip, part, visitor);
  return found;
}
