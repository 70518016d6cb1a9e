import type { IdentifierKind } from './kinds';

export type Span = readonly [start: number, end: number];

/**
 * One way in which an identifier is written, looked for in `plainText`. Every repetition in a rule's patterns has a
 * small upper bound, so the work at each place is bounded too, and a scan takes linear time.
 */
export interface Rule {
  kind: IdentifierKind;
  find(text: string): Span[];
}

/** What stands on either side of a match, cut to a bounded length. */
export interface Around {
  before: string;
  after: string;
}

/** Gives as much of the start of a candidate as is the identifier, or nothing. */
export type Reader = (candidate: string, around: Around) => string | false | undefined;

const CONTEXT = 40;

export const HAN = '\\u3400-\\u9FFF\\uF900-\\uFAFF々';
export const HIRAGANA = '\\u3041-\\u3096';
export const KATAKANA = '\\u30A1-\\u30FAー\\uFF66-\\uFF9F';

/** What stands between a label and its value in prose, Markdown, JSON or a pasted table. */
export const GAP = String.raw`[ \t*_"'“「『【】\]:=#|(.\-]{0,8}(?:(?<=:[ *]{0,3})\r?\n {0,4})?`;
/** The same for a label that is also an everyday word, and so counts only as the name of a field. */
export const COLON = String.raw`[ *_"']{0,3}[:=|\t】][ \t*_"'“「『]{0,8}`;

export const pattern = (source: string, flags = ''): RegExp => new RegExp(source, flags);

/** Words that are separated by spaces, as alternatives, the longest first. */
export function anyOf(words: string): string {
  const each = words.trim().split(/\s+/);
  return `(?:${each.sort((a, b) => b.length - a.length).join('|')})`;
}

export function around(text: string, start: number, end: number): Around {
  return { before: text.slice(Math.max(0, start - CONTEXT), start), after: text.slice(end, end + CONTEXT) };
}

function spanAt(text: string, start: number, candidate: string, read: Reader): Span[] {
  const value = read(candidate, around(text, start, start + candidate.length));
  return value ? [[start, start + value.length]] : [];
}

/** `matchAll` would copy the pattern for each text, which costs more than searching a short one. */
function spansIn(text: string, search: RegExp, spansAt: (match: RegExpExecArray) => Span[]): Span[] {
  const spans: Span[] = [];
  search.lastIndex = 0;
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const next = Math.max(search.lastIndex, match.index + 1);
    spans.push(...spansAt(match));
    search.lastIndex = next;
  }
  return spans;
}

const whole: Reader = (candidate) => candidate;

/** An identifier that is known by its own shape. */
export function shaped(kind: IdentifierKind, shape: string | RegExp, read: Reader = whole): Rule {
  const search = typeof shape === 'string' ? pattern(shape, 'g') : pattern(shape.source, `${shape.flags}g`);
  return { kind, find: (text) => spansIn(text, search, (at) => spanAt(text, at.index, at[0], read)) };
}

/** An identifier that follows a label. A label that is given as a string matches in either case. */
export function labelled(kind: IdentifierKind, label: string | RegExp, value: string | RegExp, read = whole): Rule {
  const search = typeof label === 'string' ? pattern(label, 'gi') : pattern(label.source, 'g');
  const next = typeof value === 'string' ? pattern(value, 'y') : pattern(value.source, `${value.flags}y`);
  return {
    kind,
    find: (text) =>
      spansIn(text, search, (at) => {
        next.lastIndex = at.index + at[0].length;
        const found = next.exec(text);
        return found ? spanAt(text, found.index, found[0], read) : [];
      }),
  };
}

/** An identifier that ends at a marker, such as a Chinese title. `reach` says how far it goes on each side of the marker's start. */
export function marked(
  kind: IdentifierKind,
  marker: string,
  reach: (marker: string, around: Around) => readonly [back: number, on: number] | undefined,
): Rule {
  const search = pattern(marker, 'g');
  return {
    kind,
    find: (text) =>
      spansIn(text, search, ({ index, 0: found }): Span[] => {
        const extent = reach(found, around(text, index, index + found.length));
        return extent ? [[index - extent[0], index + extent[1]]] : [];
      }),
  };
}
