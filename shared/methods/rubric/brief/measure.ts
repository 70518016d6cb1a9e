import { sumOf } from '../../../collections';
import { type Block, PADDING, type Run, type Style, styles, TEXT_WIDTH } from './blocks';

/**
 * In ems, rounded up from DejaVu Sans. That is the widest font which a reader's computer is likely to put in place of
 * Arial, so what fits by these widths fits there too.
 */
const widths: [RegExp, number][] = [
  [/[ ijlI.,'’:;|/\\]/, 0.32],
  [/[frt()[\]!-]/, 0.41],
  [/[csz]/, 0.55],
  [/[mwMW@%#&+<=>^~]/, 1],
  [/[A-Z]/, 0.76],
  [/[!-~]/, 0.64],
  [/[\u00a0-\u024f]/, 0.8],
  [/\p{Extended_Pictographic}/u, 1.3],
];
const BOLD = 1.15;
/** A Chinese or Japanese character, which may end a line unless a closing mark follows; or a word; or a line feed. */
const PIECES = /[\u2e80-\u{10ffff}][、。，．：；！？）」』”ー]*|[^ \n\u2e80-\u{10ffff}]+ *| +|\n/gu;

export function emsOf(words: string): number {
  return sumOf(words, (character) => widths.find(([pattern]) => pattern.test(character))?.[1] ?? 1.02);
}

function linesOf(runs: readonly Run[], { size, bold }: Style, room: number): number {
  let [lines, used] = [1, 0];
  for (const run of runs) {
    for (const [piece] of run.text.matchAll(PIECES)) {
      const width = piece === '\n' ? 0 : emsOf(piece) * size * (bold || run.bold ? BOLD : 1);
      if (piece === '\n' || (used > 0 && used + width > room)) [lines, used] = [lines + 1, 0];
      used += width;
      const whole = Math.max(0, Math.ceil(used / room) - 1);
      [lines, used] = [lines + whole, used - whole * room];
    }
  }
  return lines;
}

function blockHeight(block: Block): number {
  if (block.type === 'chart') return block.height + PADDING.rule;
  if (block.type === 'paragraph') {
    const style = styles[block.style];
    const lines = linesOf(block.runs, style, TEXT_WIDTH - (style.indent ?? 0));
    return style.before + lines * style.line + (style.ruled ? PADDING.rule + 1 : 0);
  }
  const room = (column: number): number => (block.shares[column] ?? 0) * TEXT_WIDTH - 2 * PADDING.across;
  return sumOf(block.rows, (cells) => {
    const lines = Math.max(...cells.map((runs, column) => linesOf(runs, styles.cell, room(column))));
    return lines * styles.cell.line + 2 * PADDING.down + 1;
  });
}

/** An estimate that errs on the tall side, since a Word file is laid out only when it is opened. */
export function heightOf(blocks: readonly Block[]): number {
  return sumOf(blocks, blockHeight);
}

/** On one line, and cut with an ellipsis where it is wider than so many ems. */
export function shortened(words: string, ems: number): string {
  let [kept, width] = ['', 0];
  for (const character of words.replace(/\s+/g, ' ').trim()) {
    width += emsOf(character);
    // Half a word or half a dose would mislead.
    if (width > ems) return `${kept.replace(/(?<=.)(?<![!-~])[!-~]{1,30}$/u, '').trimEnd()}…`;
    kept += character;
  }
  return kept;
}
