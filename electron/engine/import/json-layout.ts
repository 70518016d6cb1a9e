import { isRecord } from '../../../shared/validation';

/** Where an object or a list opens in a JSON text, with those that open inside it. */
export interface Outline {
  line: number;
  /** The name that it stands under, if that is written in double quotes. */
  key?: string;
  children: Outline[];
}

export interface Item {
  line: number;
  value: unknown;
  /** The name that the record stands under, in a file that is keyed by id. */
  key?: string;
  /** The name of the record's group, in a file that groups them. */
  group?: string;
}

const listName = /^(data|items|records|rows|cases|questions|examples|results)$/i;
const remarkName = /^(name|title|description|version|licen[cs]e|source|date|language|count|total)$/i;

type Fields = Record<string, unknown>;

const isList = (value: unknown): value is unknown[] => Array.isArray(value) && isRecord(value[0]);
const isNested = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** The records of one collection have fields in common. The parts of one record, such as its prompt and rubric, have none. */
function alike(records: readonly unknown[]): boolean {
  const [first] = records;
  const names = isRecord(first) ? Object.keys(first) : [];
  return records.every((record) => isRecord(record) && names.some((name) => name in record));
}

/** In the file's order, which JavaScript loses for names that are numbers. */
function entriesOf(fields: Fields, { line, children }: Outline): [string, unknown, Outline][] {
  const places = new Map(children.map((child, at) => [child.key, at]));
  return Object.entries(fields)
    .filter(([, value]) => isNested(value))
    .map(([key, value], at) => ({ key, value, at: places.get(key) ?? at }))
    .sort((first, second) => first.at - second.at)
    .map(({ key, value, at }) => [key, value, children[at] ?? { line, children: [] }]);
}

function listed(values: unknown[], { line, children }: Outline): Item[] {
  let next = 0;
  return values.map((value) => ({ value, line: children[isNested(value) ? next++ : next]?.line ?? line }));
}

function keyed(fields: Fields, outline: Outline): Item[] {
  return entriesOf(fields, outline).map(([key, value, { line }]) => ({ key, value, line }));
}

function onlyRemarksBeside(fields: Fields): boolean {
  return Object.entries(fields).every(([key, value]) => isNested(value) || remarkName.test(key));
}

/** The records of a group: a list, a list under a name such as "questions", or records keyed by id. */
function groupIn(value: unknown, outline: Outline): Item[] | null {
  if (Array.isArray(value)) return value.length === 0 || isList(value) ? listed(value, outline) : null;
  if (!isRecord(value)) return null;
  const values = Object.values(value);
  if (values.length > 0 && alike(values)) return keyed(value, outline);
  const [only, ...others] = entriesOf(value, outline);
  const wraps = only && others.length === 0 && listName.test(only[0]) && onlyRemarksBeside(value);
  return wraps && isList(only[1]) ? listed(only[1], only[2]) : null;
}

/** The records of a JSON document: a list, bare or under a name; records keyed by id; groups of either; or itself. */
export function itemsIn(document: unknown, outline: Outline): Item[] {
  if (Array.isArray(document)) return listed(document, outline);
  const itself = [{ line: outline.line, value: document }];
  if (!isRecord(document)) return itself;
  // simple-evals writes HealthBench's judged examples beneath its summary.
  const examples = isRecord(document.metadata) ? document.metadata.example_level_metadata : undefined;
  if (Array.isArray(examples)) {
    const under = (parent: Outline, name: string): Outline => parent.children.find(({ key }) => key === name) ?? parent;
    return listed(examples, under(under(outline, 'metadata'), 'example_level_metadata'));
  }
  const entries = entriesOf(document, outline);
  const values = Object.values(document);
  const [, list, place] =
    entries.find(([key, value]) => listName.test(key) && isList(value)) ??
    entries.find(([key, value]) => listName.test(key) && isRecord(value) && alike(Object.values(value))) ??
    [];
  const named = place && groupIn(list, place);
  if (named) return named;

  const groups = onlyRemarksBeside(document) ? entries.map(([, value, inner]) => groupIn(value, inner)) : [];
  const firsts = groups.flatMap((items) => items?.slice(0, 1).map(({ value }) => value) ?? []);
  if (firsts.length > 0 && groups.every(Boolean) && alike(firsts)) {
    if (values.length === 1 && isList(values[0])) return groups[0] ?? [];
    if (groups.length > 1)
      return entries.flatMap(([group], at) => groups[at]?.map((item) => ({ ...item, group })) ?? []);
  }
  const isKeyed = values.every(isRecord) && (values.length > 1 || /\d/.test(entries[0]?.[0] ?? ''));
  return isKeyed ? keyed(document, outline) : itself;
}
