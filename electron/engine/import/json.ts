import { basename } from 'node:path';
import JSON5 from 'json5';
import type { EncodingChoice } from '../../../shared/decode-text';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import type { Notice } from '../../../shared/model';
import { noticeOf } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import { isRecord } from '../../../shared/validation';
import { limits, nestsTooDeeply } from './limits';
import { readText, unfenced } from './text';

export interface JsonRecord {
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

/** Where each object opens, down to `deepest` brackets in. It reads only quotes and brackets. */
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
      if (character === '{' && depth <= deepest) yield { index, line, depth };
      if (++depth > limits.nesting) throw new UserError(messages.tooDeep(fileName, line, limits.nesting));
    }
  }
}

/** The list of records in a document: itself, its one list of objects, or its values when it is keyed by id. */
function listIn(document: unknown): { items: unknown[]; depth: number } {
  if (Array.isArray(document)) return { items: document, depth: 1 };
  if (!isRecord(document)) return { items: [document], depth: 0 };
  // simple-evals writes HealthBench's judged examples beneath its summary.
  const examples = isRecord(document.metadata) ? document.metadata.example_level_metadata : undefined;
  if (Array.isArray(examples)) return { items: examples, depth: 3 };
  const values = Object.values(document);
  if (values.length > 1 && values.every(isRecord)) return { items: values, depth: 1 };
  const lists = Object.entries(document).filter(([, value]) => Array.isArray(value) && isRecord(value[0]));
  const wrapped = lists.find(([key]) => /^(data|items|records|rows|cases|questions|examples|results)$/i.test(key));
  const [, items] = wrapped ?? (values.length === 1 ? lists[0] : undefined) ?? [];
  return Array.isArray(items) ? { items, depth: 2 } : { items: [document], depth: 0 };
}

function* documentItems(source: string, document: unknown, fileName: string): Generator<[number, unknown]> {
  const { items, depth } = listIn(document);
  const starts = [...openings(source, depth, fileName)].filter((opening) => opening.depth === depth);
  // The examples of simple-evals come last, after conversations that are nested as deeply.
  let next = depth === 3 ? Math.max(0, starts.length - items.filter(isRecord).length) : 0;
  for (const item of items) yield [(isRecord(item) ? starts[next++] : starts[next])?.line ?? 1, item];
}

function* lineItems(source: string): Generator<[number, unknown]> {
  let line = 0;
  for (const row of source.split('\n')) {
    line++;
    const trimmed = row.trim();
    if (trimmed !== '' && !/^(#|\/\/)/.test(trimmed)) yield [line, parseValue(trimmed.replace(/,$/, ''))];
  }
}

/** Objects that are laid out over several lines each, one after another. */
function* joinedItems(source: string, fileName: string): Generator<[number, unknown]> {
  const starts = [...openings(source, 0, fileName)];
  for (const [place, { index, line }] of starts.entries()) {
    const item = source.slice(index, starts[place + 1]?.index).trimEnd();
    yield [line, parseValue(item.replace(/,$/, ''))];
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

function itemsOf(source: string, fileName: string): Iterable<[number, unknown]> {
  const document = parseValue(source);
  if (document !== undefined) return documentItems(source, document, fileName);
  if (!/^\s*\[/.test(source)) {
    if (/^\{.*\},?[ \t]*$/m.test(source)) return lineItems(source);
    if (/^\}\s*,?\s*\{/m.test(source)) return joinedItems(source, fileName);
  }
  throw new UserError(messages.brokenJson(fileName, brokenLine(source)));
}

/** The objects of a JSON list or of JSON Lines. A bad line is reported, and does not block the others. */
export function parseRecords(source: string, fileName: string): ParsedRecords {
  const parsed: ParsedRecords = { records: [], unreadable: [] };
  for (const [line, value] of itemsOf(source, fileName)) {
    if (nestsTooDeeply(value)) throw new UserError(messages.tooDeep(fileName, line, limits.nesting));
    if (isRecord(value)) parsed.records.push({ line, value });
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
