/** What Word and HTML both draw. Every length is in points, and lines have exact heights, so that the two agree. */
export const PAGE = { width: 595.3, height: 841.9, side: 48, top: 42 } as const;
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.side;

export const colours = {
  ink: '1A1E27',
  muted: '565F70',
  accent: '1F3A5F',
  good: '136C43',
  bad: 'B3261E',
  warning: '835200',
  rule: 'C3C9D4',
  tint: 'EEF2F8',
} as const;
export type Colour = keyof typeof colours;

export interface Style {
  size: number;
  line: number;
  before: number;
  colour?: Colour;
  bold?: boolean;
  indent?: number;
  /** A bar down its left side. */
  bar?: Colour;
  /** A line above it. */
  ruled?: boolean;
  withNext?: boolean;
}

const styleTable = {
  title: { size: 18, line: 24, before: 0, colour: 'accent', bold: true, withNext: true },
  subtitle: { size: 8.5, line: 12, before: 2, colour: 'muted' },
  heading: { size: 10, line: 14, before: 10, colour: 'accent', bold: true, withNext: true },
  recommendation: { size: 10, line: 14, before: 3, indent: 9, bar: 'accent' },
  lead: { size: 10, line: 14, before: 3 },
  body: { size: 8.5, line: 12, before: 2 },
  caption: { size: 7.5, line: 10.5, before: 2, colour: 'muted' },
  cell: { size: 8.5, line: 12, before: 0 },
  danger: { size: 8.5, line: 12, before: 6, indent: 9, bar: 'bad' },
  signature: { size: 9, line: 13, before: 12, ruled: true, withNext: true },
} satisfies Record<string, Style>;
export type StyleName = keyof typeof styleTable;
export const styles: Record<StyleName, Style> = styleTable;

/** The room round a cell's words, and between a paragraph and the line above it. */
export const PADDING = { across: 4, down: 2, rule: 6 } as const;

export interface Run {
  /** A line feed starts a new line. */
  text: string;
  bold?: boolean;
  colour?: Colour;
}

export interface Paragraph {
  type: 'paragraph';
  style: StyleName;
  runs: Run[];
}

export interface Grid {
  type: 'table';
  /** Each column's share of the width. */
  shares: number[];
  /** The first row is the header. */
  rows: Run[][][];
}

export type Block = Paragraph | Grid | { type: 'chart'; height: number; description: string };

/** Characters that Word refuses or obeys, such as the marks of a field, and those that reverse the words after them. */
const NOT_TEXT = /[^\P{Cc}\n]|[\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

export function plain(words: string): string {
  return words.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n').replace(NOT_TEXT, ' ');
}

export function runsOf(...parts: (Run | string)[]): Run[] {
  return parts
    .map((part) => (typeof part === 'string' ? { text: part } : part))
    .map((run) => ({ ...run, text: plain(run.text) }));
}

export function paragraph(style: StyleName, ...parts: (Run | string)[]): Paragraph {
  return { type: 'paragraph', style, runs: runsOf(...parts) };
}
