import { findIdentifiers } from './find';
import type { Identifier, IdentifierKind } from './kinds';
import { mayBeOrdinary } from './ordinary-use';
import { PLACEHOLDER } from './placeholders';
import { foldToken, identifierKey, LONG_NUMBER, TOKEN } from './value-key';

export interface KnownValue {
  kind: IdentifierKind;
  placeholder: string;
  /** It is one word of a longer name, or a number without its prefix. */
  part?: boolean;
}

/** The values to look for. They can be recognised, and need not be known. */
export interface KnownValues<Value extends KnownValue> {
  /** The lengths of all values, in letters and digits. */
  lengths: ReadonlySet<number>;
  longest: number;
  /** The lengths of those that start with this token, as it is written. */
  lengthsFrom(token: string): ReadonlySet<number> | undefined;
  byKey(key: string): Value | undefined;
}

export interface Occurrence<Value> {
  start: number;
  end: number;
  value: Value;
}

const ESCAPE = /\\(?:u([\da-fA-F]{4})|([nrt"'/\\]))/g;
const escaped: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const MOST_PUNCTUATION = 4;

/** A cell may hold JSON, in which a name can be spelt `\u738b` or follow `\n`. `places` leads back to the cell. */
export function unescaped(source: string): { text: string; places?: number[] } {
  if (!source.includes('\\')) return { text: source };
  const places: number[] = [];
  let next = 0;
  const text = source.replace(ESCAPE, (whole, code: string | undefined, letter: string, at: number) => {
    while (next <= at) places.push(next++);
    next = at + whole.length;
    return code ? String.fromCharCode(Number.parseInt(code, 16)) : (escaped[letter] ?? letter);
  });
  while (next <= source.length) places.push(next++);
  return { text, places };
}

/** A name does not run on across the end of a sentence or a clause. */
function readsAsOneName(words: string): boolean {
  return !/\p{L}{3}\.|[;:!?。，、；：！？]/u.test(words);
}

/** The values that start at a token, longest first. */
function valuesAt<Value extends KnownValue>(
  text: string,
  first: RegExpExecArray,
  known: KnownValues<Value>,
  following: RegExp,
): Occurrence<Value>[] {
  const started = known.lengthsFrom(first[0]);
  if (!started && !/^\p{Nd}/u.test(first[0])) return [];
  const found: Occurrence<Value>[] = [];
  const longest = started && !/^\p{Nd}/u.test(first[0]) ? Math.max(...started) : known.longest;
  let [length, digits] = [0, 0];
  for (let token: RegExpExecArray | null = first; token && length < longest; ) {
    const folded = foldToken(token[0]);
    const end: number = token.index + token[0].length;
    const isNumber = /^\d/.test(folded);
    if (!started && !isNumber && folded !== 'x') break;
    length += folded.length;
    if (isNumber) digits += folded.length;
    if (started?.has(length) || (digits >= LONG_NUMBER && known.lengths.has(length))) {
      const value = known.byKey(identifierKey(text.slice(first.index, end)));
      if (value) found.unshift({ start: first.index, end, value });
    }
    following.lastIndex = end;
    token = following.exec(text);
    if (token && text.slice(end, token.index).trim().length > MOST_PUNCTUATION) break;
  }
  return found;
}

/** A number's opening bracket or plus sign goes with it. */
function widened(text: string, start: number, end: number): number {
  const opened = /[(（]/.test(text.charAt(start - 1)) && /^\p{Nd}+[)）]/u.test(text.slice(start, end));
  const from = opened ? start - 1 : start;
  return /[+＋]/.test(text.charAt(from - 1)) ? from - 1 : from;
}

/** Every place where a known value stands, labelled or not, in order. No two overlap. */
export function occurrencesIn<Value extends KnownValue>(
  source: string,
  known: KnownValues<Value>,
): Occurrence<Value>[] {
  const { text: plain, places } = unescaped(source);
  const text = plain.replace(PLACEHOLDER, (placeholder) => '#'.repeat(placeholder.length));
  let labelled: Map<number, Identifier> | undefined;
  const labelledAt = (at: number): Identifier | undefined => {
    labelled ??= new Map(
      findIdentifiers(plain).flatMap((it) => Array.from(it.text, (_, offset) => [it.start + offset, it] as const)),
    );
    return labelled.get(at);
  };
  const isMeant = ({ start, end, value }: Occurrence<Value>): boolean => {
    const words = text.slice(start, end);
    const doubtful = mayBeOrdinary(text, start, end, value.part) || (value.kind === 'name' && !readsAsOneName(words));
    const label = doubtful || value.part ? labelledAt(start) : undefined;
    // A part inside a longer labelled name is another person's.
    return label ? identifierKey(label.text) === identifierKey(words) : !doubtful;
  };

  const found: Occurrence<Value>[] = [];
  const [tokens, following] = [new RegExp(TOKEN), new RegExp(TOKEN)];
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    const match = valuesAt(text, token, known, following).find(isMeant);
    if (!match) continue;
    const { end, value } = match;
    const start = value.kind === 'phone' ? widened(text, match.start, end) : match.start;
    found.push({ start: places?.[start] ?? start, end: places?.[end] ?? end, value });
    tokens.lastIndex = end;
  }
  return found;
}

export function withPlaceholders(text: string, occurrences: readonly Occurrence<KnownValue>[]): string {
  let [masked, next] = ['', 0];
  for (const { start, end, value } of occurrences) {
    masked += text.slice(next, start) + value.placeholder;
    next = end;
  }
  return masked + text.slice(next);
}
