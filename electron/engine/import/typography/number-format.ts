import type { OnDoubt } from './doubts';

const token = /"[^"]*"|\\.|\[[^\]]*\]|[_*].|General|E[+-]|./gis;
const digitPlace = /^([0#?@]|General)$/i;
/** Brackets, dashes and spaces only lay a number out. */
const meaningful = /[\p{L}\p{N}\p{Sc}%‰°℃<>≤≥≦≧±~〜\u3380-\u33df]/u;

function sectionsOf(format: string): string[][] {
  const sections: string[][] = [[]];
  for (const [piece] of format.matchAll(token)) {
    if (piece === ';') sections.push([]);
    else sections.at(-1)?.push(piece);
  }
  return sections;
}

function literalOf(piece: string): string {
  if (piece.startsWith('"')) return piece.slice(1, -1);
  if (piece.startsWith('\\')) return piece.slice(1);
  if (piece.startsWith('[')) return /^\[\$([^\]-]*)/.exec(piece)?.[1] ?? '';
  return /^([_*].|E[+-]|[.,]|[0#?@]|General)$/is.test(piece) ? '' : piece;
}

/**
 * A value with the words that its cell's format puts round it, such as 5 under `0 "mg"`. No digit is rounded away.
 * Null where the format adds none, or where they cannot be placed, which is a doubt.
 */
export function withUnit(value: number | string, format: string, onDoubt: OnDoubt): string | null {
  if (typeof value === 'string' && !format.includes('@')) return null;
  const sections = sectionsOf(format);
  const numeric = sections.filter((section) => !section.includes('@'));
  const own = typeof value === 'number' && value <= 0 ? numeric[value < 0 ? 1 : 2] : undefined;
  const section = typeof value === 'string' ? sections.find((one) => one.includes('@')) : (own ?? numeric[0]);
  const conditional = typeof value === 'number' && numeric.flat().some((piece) => /^\[[<>=]/.test(piece));
  const pieces = conditional ? numeric.flat() : (section ?? []);
  const first = pieces.findIndex((piece) => digitPlace.test(piece));
  const last = pieces.findLastIndex((piece) => digitPlace.test(piece));
  const words = (from: number, to?: number): string => pieces.slice(from, to).map(literalOf).join('');
  // A dash between places shows 510 as 5-10.
  const split = !conditional && /[-–]/.test(words(first, last));
  if (!split && !meaningful.test(words(0))) return null;
  if (split || conditional || first === -1 || meaningful.test(words(first, last))) {
    onDoubt('numberFormat');
    return null;
  }
  const [before, after] = [words(0, first), words(last + 1)];
  if (typeof value === 'string') return before + value + after;
  // Each comma after the digits divides by a thousand.
  const thousands = /^,*/.exec(pieces.slice(last + 1).join(''))?.[0].length ?? 0;
  const size = Number(((Math.abs(value) * (pieces.includes('%') ? 100 : 1)) / 1000 ** thousands).toPrecision(15));
  const zeros = /^0+$/.exec(pieces.slice(first, last + 1).join(''))?.[0].length ?? 0;
  const digits = Number.isInteger(size) ? String(size).padStart(zeros, '0') : String(size);
  return `${before}${value < 0 && !/[-−▲△]/.test(before) ? '-' : ''}${digits}${after}`.trim();
}
