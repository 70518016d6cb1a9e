import Papa from 'papaparse';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import type { Sheet } from './sheet';
import { SheetBuilder } from './sheet-builder';
import { lineAt } from './text';

const delimiters = [',', '\t', ';', '|'];
const SAMPLE_ROWS = 60;
/** Papa has no switch for files that quote nothing, so it is given a quote that no text holds. */
const NO_QUOTES = '\0';

interface Dialect {
  delimiter: string;
  quoteChar: string;
}

/** How well a dialect fits: the share of rows that have the commonest width, if that is more than one cell. */
function fit(source: string, dialect: Dialect): number {
  const sample = source.slice(0, 2_000_000);
  const { data, errors } = Papa.parse<string[]>(sample, {
    ...dialect,
    newline: '\n',
    preview: SAMPLE_ROWS,
    fastMode: false,
  });
  const rows = data.filter((cells) => cells.length > 1 || cells[0]?.trim());
  const widths = new Map<number, number>();
  for (const { length } of rows) if (length > 1) widths.set(length, (widths.get(length) ?? 0) + 1);
  const share = Math.max(0, ...widths.values()) / Math.max(rows.length, 1);
  const misquoted = errors.some((error) => error.code === 'InvalidQuotes');
  const splitsFirstRow = (rows[0]?.length ?? 0) > 1;
  if (dialect.quoteChar === NO_QUOTES) return share === 1 ? 1.2 : 0;
  return share * (misquoted ? 0.5 : 1) + (splitsFirstRow ? 0.3 : 0);
}

function detect(source: string): Dialect {
  const dialects = delimiters.map((delimiter) => ({ delimiter, quoteChar: '"' }));
  // A tab is seldom an accident, so it wins a tie.
  const candidates = [...dialects, { delimiter: '\t', quoteChar: NO_QUOTES }].map((dialect) => ({
    dialect,
    score: fit(source, dialect) * (dialect.delimiter === '\t' ? 1.01 : 1),
  }));
  return candidates.reduce((best, other) => (other.score > best.score ? other : best)).dialect;
}

/** Typed by hand, a file may have a space after each separator, which would hide a quote that opens a cell. */
function layoutOf(text: string): { source: string; dialect: Dialect } {
  const declared = /^"?sep=(.)"?\n/i.exec(text);
  if (declared?.[1])
    return { source: text.slice(declared[0].length), dialect: { delimiter: declared[1], quoteChar: '"' } };
  const firstLine = /.+/.exec(text)?.[0] ?? '';
  for (const delimiter of [',', ';']) {
    const [, ...cells] = firstLine.split(delimiter);
    if (cells.length === 0 || !cells.every((cell) => cell.startsWith(' '))) continue;
    const source = text.replace(new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*")?`, 'gm'), '$1$2');
    const dialect = detect(source);
    if (dialect.delimiter === delimiter) return { source, dialect };
  }
  return { source: text, dialect: detect(text) };
}

/** CSV, TSV or Excel's Unicode Text. Every cell stays text. */
export function parseDelimited(text: string, fileName: string): Sheet {
  const { source, dialect } = layoutOf(text);
  const sheet = new SheetBuilder(fileName, fileName);
  let line = 0;
  let start = 0;
  Papa.parse<string[]>(source, {
    ...dialect,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      // After a stray quote, nobody can tell where the following rows begin.
      if (errors.length > 0) throw new UserError(messages.brokenQuotes(fileName, lineAt(source, start)));
      start = meta.cursor;
      line++;
      for (const [column, cell] of data.entries()) sheet.set(line, column, cell);
    },
  });
  return sheet.finish();
}
