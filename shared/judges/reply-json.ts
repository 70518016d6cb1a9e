import JSON5 from 'json5';
import { jsonrepair } from 'jsonrepair';
import type { Detail } from '../model';
import { isRecord } from '../validation';

/** A stretch of a reply that is written as JSON. */
export interface JsonSpan {
  start: number;
  end: number;
  /** Of a span that never closes, only the whole elements of its list. Empty when there is nothing to read. */
  source: string;
  closed: boolean;
}

/** Repairing takes quadratic time, so a reply with more JSON than this must be valid JSON or JSON5. */
const LONGEST_REPAIR = 30_000;
const DEEPEST_NESTING = 64;

export function parseStrictly(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

/** Only ever given balanced text, so a repair mends quoting and commas but cannot finish a value. */
function parseLeniently(written: string, mayRepair: boolean): unknown {
  // A backslash that escapes nothing is usually LaTeX, and is kept so that a quote still matches its answer.
  const source = written.replace(/\\(?:["'\\/bfnrt]|u[\da-fA-F]{4})?/g, (found) => (found === '\\' ? '\\\\' : found));
  const repair = (text: string): unknown => (mayRepair ? JSON.parse(jsonrepair(text)) : undefined);
  for (const parse of [JSON.parse, JSON5.parse, repair]) {
    try {
      return parse(source);
    } catch {
      // The next parser is more forgiving.
    }
  }
  return undefined;
}

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1));
}

/** The value of each span. Null when one is beyond our limits, since it may have corrected the others. */
export function parseSpans(spans: JsonSpan[]): unknown[] | null {
  const mayRepair = spans.reduce((length, { source }) => length + source.length, 0) <= LONGEST_REPAIR;
  const values = spans.map(({ source }) => (source === '' ? undefined : parseLeniently(source, mayRepair)));
  const readable = (value: unknown): boolean => (mayRepair || value !== undefined) && isShallow(value, DEEPEST_NESTING);
  return values.every(readable) ? values : null;
}

function spanAt(text: string, start: number): JsonSpan {
  const closers: string[] = [];
  let quote = '';
  let previous = '';
  let whole: { end: number; closers: string } | null = null;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (quote) {
      if (character === '\\') at++;
      else if (character === quote) quote = '';
      continue;
    }
    if (character === '"' || (character === "'" && '{[,:'.includes(previous))) quote = character;
    else if (character === '{' || character === '[') closers.push(character === '{' ? '}' : ']');
    else if (character === '}' || character === ']') {
      closers.pop();
      if (closers.length === 0) {
        return { start, end: at + 1, source: text.slice(start, at + 1), closed: true };
      }
      const insideOutermostList = closers.length <= 2 && closers.indexOf(']') === closers.length - 1;
      if (insideOutermostList) whole = { end: at + 1, closers: closers.toReversed().join('') };
    }
    if (character.trim()) previous = character;
  }
  const source = whole ? text.slice(start, whole.end) + whole.closers : '';
  return { start, end: text.length, source, closed: false };
}

/** Every outermost JSON value in a text, whatever prose or fences lie around it. */
export function* findJsonSpans(text: string): Generator<JsonSpan, undefined> {
  const opening = /\{\s*(?:["'“}]|\/\/|\w+\s*:)|\[\s*[{\]]/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const span = spanAt(text, match.index);
    yield span;
    opening.lastIndex = span.end;
  }
}

export function propertiesOf(schema: unknown): Detail {
  return isRecord(schema) && isRecord(schema.properties) ? schema.properties : {};
}

function fits(value: unknown, schema: unknown): value is Detail {
  return isRecord(value) && Object.keys(propertiesOf(schema)).some((name) => name in value);
}

/** Where the schema is an object around one list, models often send the bare list, or its elements one by one. */
export function soleList(schema: Detail): { name: string; element: unknown } | null {
  const [first, ...others] = Object.entries(propertiesOf(schema));
  if (!first || others.length > 0 || !isRecord(first[1]) || first[1].type !== 'array') return null;
  return { name: first[0], element: first[1].items };
}

/** Without the wrapper that a model put around its reply, or with the one list that it renamed under its proper name. */
function unwrapped(value: unknown, schema: Detail): unknown {
  if (!isRecord(value) || fits(value, schema)) return value;
  const [inner, ...others] = Object.values(value);
  if (others.length > 0) return value;
  if (fits(inner, schema)) return inner;
  // Only ids show that a list under another name holds what was asked for.
  const numbered = Array.isArray(inner) && inner.length > 0 && inner.every((entry) => isRecord(entry) && 'id' in entry);
  return numbered && 'id' in propertiesOf(soleList(schema)?.element) ? inner : value;
}

/**
 * The one value that a reply gives for a schema. Where it gives several that differ, lists of elements with ids are
 * joined, so that a contradiction shows as a repeated id. Anything else would be a guess, and is undefined.
 */
export function chooseJson(given: unknown[], schema: Detail): unknown {
  const values = [...new Map(given.map((value) => [JSON.stringify(value), unwrapped(value, schema)])).values()];
  const list = soleList(schema);
  const candidates = values.flatMap((value): Detail[] => {
    if (fits(value, schema)) return [value];
    const elements: unknown[] = Array.isArray(value) ? value : [value];
    const bare = elements.length === 0 ? values.length === 1 : elements.some((element) => fits(element, list?.element));
    return list && bare ? [{ [list.name]: elements }] : [];
  });
  if (candidates.length === 0) return values.length === 1 ? values[0] : undefined;
  if (candidates.length === 1) return candidates[0];
  if (!list || !('id' in propertiesOf(list.element))) return undefined;
  return { [list.name]: candidates.flatMap((candidate) => candidate[list.name]) };
}
