import { sumOf } from '../../../../shared/collections';

const LONGEST = 100_000;
/** The parser tries each word as the start of a link. */
const MOST_WORDS = 12_000;
const DEEPEST = 30;
/** Lines, and the quotations and list items that they open. */
const MOST_BLOCKS = 1000;
const MOST_CELLS = 10_000;
/** The parser may try each mark of a paragraph against every other. */
const MOST_PAIRS = 2000 ** 2;

const OPENERS = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t]|\[\^[^\]]{1,999}\]:)/gy;
const MARKS = /[*_~[\]<`\\&]/g;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Every row of a table is filled out to the width of the widest. */
function cellsIn(lines: string[]): number {
  return lines.length * lines.reduce((widest, line) => Math.max(widest, count(line, /\|/g)), 0);
}

/** Whether a text has so much markup that the parser, whose time grows with the square of it, would freeze the window. */
export function isTooIntricate(source: string): boolean {
  if (source.length > LONGEST || count(source, /\S+/g) > MOST_WORDS) return true;
  const paragraphs = source
    .replace(/\r\n?/g, '\n')
    .split(/\n[ \t]*\n/)
    .map((text) => ({ text, lines: text.split('\n') }));
  const depths = paragraphs.flatMap(({ lines }) => lines.map((line) => count(line, OPENERS)));
  return (
    depths.some((depth) => depth > DEEPEST) ||
    sumOf(depths, (depth) => 1 + depth) > MOST_BLOCKS ||
    sumOf(paragraphs, ({ lines }) => cellsIn(lines)) > MOST_CELLS ||
    sumOf(paragraphs, ({ text }) => count(text, MARKS) ** 2) > MOST_PAIRS
  );
}
