import { entry, groupBy, sumOf } from '../../../shared/collections';
import { identifierColumn } from '../../../shared/identifiers/columns';
import { findIdentifiers } from '../../../shared/identifiers/find';
import type { Identifier, IdentifierKind } from '../../../shared/identifiers/kinds';
import type { Find, IdentifierChoices, IdentifierList } from '../../../shared/identifiers/masking';
import { unescaped } from '../../../shared/identifiers/occurrences';
import { PLACEHOLDER } from '../../../shared/identifiers/placeholders';
import { findInCell } from '../../../shared/identifiers/table';
import { identifierKey, partsOf } from '../../../shared/identifiers/value-key';
import type { Register } from './register';

const SHOWN_CASES = 5;
const CONTEXT = 36;

interface Value {
  key: string;
  kind: IdentifierKind;
  text: string;
  /** The first column named for identifiers that holds it. */
  column?: string;
  places: number;
  cases: Set<number>;
  excerpt: string;
}

export interface Decided {
  masked: number;
  kept: number;
  /** By their 1-based data row. */
  droppedCases: number[];
  droppedColumns: string[];
}

const idOf = ({ column, key }: Value): string => (column === undefined ? `value:${key}` : `column:${column}`);

/** Whether it is the column's name that makes this cell an identifier. */
function namesItsCell(column: string, cell: string): boolean {
  return identifierColumn(column) !== undefined || findInCell(column, cell).length > findIdentifiers(cell).length;
}

function excerptOf(text: string, { start, end }: Identifier): string {
  const words = text.slice(Math.max(0, start - CONTEXT), end + CONTEXT).replace(/\s+/g, ' ');
  return `${start > CONTEXT ? '…' : ''}${words}${end + CONTEXT < text.length ? '…' : ''}`;
}

function findOf(id: string, values: Value[]): Find {
  const [{ kind, text, column, excerpt }] = values as [Value];
  const cases = [...new Set(values.flatMap((value) => [...value.cases]))].sort((a, b) => a - b);
  return {
    ...{ id, kind, text, values: values.length, places: sumOf(values, ({ places }) => places) },
    ...{ cases: cases.slice(0, SHOWN_CASES), caseCount: cases.length },
    ...(column === undefined ? { excerpt } : { column, excerpt: '' }),
  };
}

/** By the key of a word, the one full name that holds it. A name without spaces is taken to begin with its family name. */
function fullNamesByPart(values: readonly Value[]): Map<string, { text: string; place: number }> {
  const parts = values
    .filter(({ kind }) => kind === 'name')
    .flatMap(({ text }) => {
      const words = /^\p{sc=Han}{4,5}$/u.test(text) ? [text.slice(0, 2)] : partsOf('name', text);
      return words.map((word, place) => ({ key: identifierKey(word), text, place }));
    });
  return new Map(
    [...groupBy(parts, ({ key }) => key)].flatMap(([key, [only, other]]) =>
      only && !other ? [[key, only] as const] : [],
    ),
  );
}

/** Gathers the identifiers in many texts, each value once, and enters her choices about them in the register. */
export class Survey {
  private readonly values = new Map<string, Value>();

  /** With `onlyNew`, values that are masked already are passed over, as in an input that is about to be masked. */
  constructor(
    private readonly register: Register,
    private readonly options: { onlyNew?: boolean } = {},
  ) {}

  holds(key: string): boolean {
    return this.values.has(key);
  }

  /** Returns whether the text holds neither an identifier nor a placeholder. */
  add(source: string, position?: number, column = ''): boolean {
    const { text } = unescaped(source);
    this.register.counter.reserve(text);
    const { onlyNew } = this.options;
    const returned = (onlyNew ? [] : this.register.occurrences(text, column)).map(({ start, end, value }) => ({
      start,
      end,
      kind: value.kind,
      text: text.slice(start, end),
    }));
    const starts = new Set(returned.map(({ start, end }) => `${start} ${end}`));
    const scanned = findInCell(column, text).filter(
      (it) => !starts.has(`${it.start} ${it.end}`) && identifierKey(it.text.replace(PLACEHOLDER, '')) !== '',
    );
    for (const found of [...returned, ...scanned]) {
      const key = identifierKey(found.text);
      if (onlyNew && this.register.byKey(key)) continue;
      const value = entry<string, Value>(this.values, key, () => ({
        ...{ key, kind: found.kind, text: found.text, places: 0, cases: new Set() },
        excerpt: excerptOf(text, found),
      }));
      value.places++;
      if (position !== undefined) value.cases.add(position);
      if (found.text === text.trim() && namesItsCell(column, text)) value.column ??= column;
    }
    return returned.length + scanned.length === 0 && text.search(PLACEHOLDER) === -1;
  }

  list(): IdentifierList {
    const findsOf = (kept: boolean): Find[] =>
      [
        ...groupBy(
          [...this.values.values()].filter((value) => this.isKept(value) === kept),
          idOf,
        ),
      ]
        .map(([id, values]) => findOf(id, values))
        .sort((a, b) => Number(b.column !== undefined) - Number(a.column !== undefined));
    return { finds: findsOf(false), kept: findsOf(true), masked: this.register.count };
  }

  /** A choice about a column also holds for the values that it gets later. */
  decide({ all, each = {}, also = [] }: IdentifierChoices): Decided {
    const { register } = this;
    const chosen = [...this.values.values()].map((value) => {
      const standing = value.column === undefined ? undefined : register.columns.get(value.column);
      return { value, choice: each[idOf(value)] ?? (this.isKept(value) ? undefined : (standing ?? all)) };
    });
    const [masked, droppedCases, droppedColumns] = [[] as string[], new Set<number>(), new Set<string>()];
    const fullNames = fullNamesByPart(
      chosen.flatMap(({ value, choice }) => (choice === 'mask' || choice === 'drop' ? [value] : [])),
    );
    const isPart = ({ value }: { value: Value }): number => Number(fullNames.has(value.key));
    for (const { value, choice } of chosen.toSorted((a, b) => isPart(a) - isPart(b))) {
      const { key, kind, text, column } = value;
      if (choice === undefined) continue;
      if (column !== undefined) register.columns.set(column, choice);
      if (choice === 'keep') {
        register.kept.add(key);
        continue;
      }
      masked.push(text);
      register.kept.delete(key);
      const full = kind === 'name' ? fullNames.get(key) : undefined;
      if (full) register.addAsPart(text, full.text, full.place);
      register.add(kind, text, choice === 'drop' && column === undefined);
      if (choice === 'drop' && column !== undefined) droppedColumns.add(column);
      else if (choice === 'drop') for (const position of value.cases) droppedCases.add(position);
    }
    for (const { kind, text } of also.filter((it) => identifierKey(it.text) !== '')) {
      masked.push(text);
      register.add(kind, text);
    }
    for (const text of masked) register.addParts(text);
    return {
      masked: new Set(masked.map(identifierKey)).size,
      kept: chosen.filter(({ choice }) => choice === 'keep').length,
      droppedCases: [...droppedCases],
      droppedColumns: [...droppedColumns],
    };
  }

  private isKept({ key, column }: Value): boolean {
    return this.register.kept.has(key) || (column !== undefined && this.register.columns.get(column) === 'keep');
  }
}
