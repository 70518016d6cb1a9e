import { basename } from 'node:path';
import JSON5 from 'json5';
import type { EncodingChoice } from '../../../shared/decode-text';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import type { Notice } from '../../../shared/model';
import { noticeOf } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import { isRecord } from '../../../shared/validation';
import { type Item, itemsIn, type Outline } from './json-layout';
import { limits, nestsTooDeeply } from './limits';
import { readText, unfenced } from './text';

export interface JsonRecord extends Pick<Item, 'key' | 'group'> {
  /** The 1-based line on which the record starts. */
  line: number;
  value: Record<string, unknown>;
}

export interface ParsedRecords {
  records: JsonRecord[];
  unreadable: { line: number; text: Text }[];
}

/** Undefined when the text is neither JSON nor JSON with comments, trailing commas or Python's NaN. */
function parseValue(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    try {
      return JSON5.parse(source);
    } catch {
      return undefined;
    }
  }
}

interface Opening {
  index: number;
  line: number;
  depth: number;
}

/** Where each object and list opens, down to `deepest` brackets in. It reads only quotes and brackets. */
function* openings(source: string, deepest: number, fileName: string): Generator<Opening> {
  let line = 1;
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < source.length; index++) {
    const character = source[index];
    if (character === '\n') {
      line++;
      quoted = false;
    } else if (character === '"') quoted = !quoted;
    else if (quoted) index += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') {
      if (depth <= deepest) yield { index, line, depth };
      if (++depth > limits.nesting) throw new UserError(messages.tooDeep(fileName, line, limits.nesting));
    }
  }
}

/** Deep enough for records in a named list in a group. */
const DEEPEST_RECORD = 3;
const LONGEST_KEY = 300;

function outlineOf(source: string, deepest: number, fileName: string): Outline {
  const path: Outline[] = [];
  let previous = 0;
  for (const { index, line, depth } of openings(source, deepest, fileName)) {
    const before = source.slice(Math.max(previous, index - LONGEST_KEY), index);
    const key = parseValue(/[{,]\s*("(?:[^"\\]|\\.)*")\s*:\s*$/.exec(before)?.[1] ?? 'null');
    const outline: Outline = { line, key: typeof key === 'string' ? key : undefined, children: [] };
    path[depth - 1]?.children.push(outline);
    path[depth] = outline;
    previous = index;
  }
  return path[0] ?? { line: 1, children: [] };
}

function* lineItems(source: string): Generator<Item> {
  let line = 0;
  for (const row of source.split('\n')) {
    line++;
    const trimmed = row.trim();
    if (trimmed !== '' && !/^(#|\/\/)/.test(trimmed)) yield { line, value: parseValue(trimmed.replace(/,$/, '')) };
  }
}

/** Objects that are laid out over several lines each, one after another. */
function* joinedItems(source: string, fileName: string): Generator<Item> {
  const starts = [...openings(source, 0, fileName)].filter(({ index }) => source[index] === '{');
  for (const [place, { index, line }] of starts.entries()) {
    const item = source.slice(index, starts[place + 1]?.index).trimEnd();
    yield { line, value: parseValue(item.replace(/,$/, '')) };
  }
}

function brokenLine(source: string): number {
  try {
    JSON5.parse(source);
    return 1;
  } catch (error) {
    return (error as { lineNumber?: number }).lineNumber ?? 1;
  }
}

function itemsOf(source: string, fileName: string): Iterable<Item> {
  const document = parseValue(source);
  if (document !== undefined)
    return itemsIn(document, outlineOf(source, Array.isArray(document) ? 1 : DEEPEST_RECORD, fileName));
  if (!/^\s*\[/.test(source)) {
    if (/^\{.*\},?[ \t]*$/m.test(source)) return lineItems(source);
    if (/^\}\s*,?\s*\{/m.test(source)) return joinedItems(source, fileName);
  }
  throw new UserError(messages.brokenJson(fileName, brokenLine(source)));
}

/** The objects of a JSON list or of JSON Lines. A bad line is reported, and does not block the others. */
export function parseRecords(source: string, fileName: string): ParsedRecords {
  const parsed: ParsedRecords = { records: [], unreadable: [] };
  for (const { line, value, ...names } of itemsOf(source, fileName)) {
    if (nestsTooDeeply(value)) throw new UserError(messages.tooDeep(fileName, line, limits.nesting));
    if (isRecord(value)) parsed.records.push({ line, value, ...names });
    else parsed.unreadable.push({ line, text: messages.brokenRecord(fileName, line) });
    if (parsed.records.length + parsed.unreadable.length > limits.rows) {
      throw new UserError(messages.tooManyRows(fileName, limits.rows));
    }
  }
  return parsed;
}

export async function readRecords(
  path: string,
  choice?: EncodingChoice,
): Promise<{ records: JsonRecord[]; notices: Notice[] }> {
  const fileName = basename(path);
  const { text, warning } = await readText(path, choice);
  const { records, unreadable } = parseRecords(unfenced(text), fileName);
  const notices: Notice[] = unreadable.map(({ line, text }) => noticeOf('skipped', text, `${fileName}:${line}`));
  return { records, notices: warning ? [noticeOf('warning', warning), ...notices] : notices };
}
