/** The most characters that Excel keeps in one cell. */
export const CELL_LIMIT = 32_767;
const ESCAPE_LENGTH = '_x0000_'.length;

const LONE_SURROGATE = /[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that XML cannot hold
const NOT_XML = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufffe\uffff]/;
/** An underscore that would be read as the start of an escape, also once the character after it is escaped. */
const LOOKALIKE = new RegExp(`_(?=[xX][0-9a-fA-F]{4}(?:_|${NOT_XML.source}|${LONE_SURROGATE.source}))`);
const UNSAFE = new RegExp([LOOKALIKE, NOT_XML, LONE_SURROGATE].map((part) => part.source).join('|'), 'g');

/** A far quicker test than UNSAFE, which nearly all text passes. */
const SUSPECT = new RegExp(`${NOT_XML.source}|[\\ud800-\\udfff]|_[xX]`);

function hex(character: string): string {
  return character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
}

/** The workbook format's own escape, which Excel undoes on reading. */
export function escapeCellText(text: string): string {
  return SUSPECT.test(text) ? text.replace(UNSAFE, (character) => `_x${hex(character)}_`) : text;
}

/** The same JSON value with nothing left for the workbook to escape, since not every reader undoes that. */
export function cellSafeJson(json: string): string {
  return SUSPECT.test(json) ? json.replace(UNSAFE, (character) => `\\u${hex(character)}`) : json;
}

/** Measured after escaping, since some readers count the escapes. */
export function fitsCell(text: string): boolean {
  if (text.length * ESCAPE_LENGTH <= CELL_LIMIT) return true;
  return text.length <= CELL_LIMIT && escapeCellText(text).length <= CELL_LIMIT;
}

/** At most `length` code units, never ending in half an emoji. */
export function startOf(text: string, length: number): string {
  const last = text.charCodeAt(length - 1);
  return text.slice(0, text.length > length && last >= 0xd800 && last <= 0xdbff ? length - 1 : length);
}

/** The longest convenient start of `text` that takes no more than `room` characters in a cell. */
export function fittingStart(text: string, room = CELL_LIMIT): string {
  let start = startOf(text, room);
  for (let size = escapeCellText(start).length; size > room; size = escapeCellText(start).length) {
    start = startOf(start, Math.floor((start.length * room) / size));
  }
  return start;
}

/** Pieces that each fit a cell, and that give `text` when joined. */
export function splitForCells(text: string): string[] {
  const parts: string[] = [];
  for (let rest = text; rest !== ''; ) {
    const part = fittingStart(rest);
    parts.push(part);
    rest = rest.slice(part.length);
  }
  return parts;
}
