import Papa from 'papaparse';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import type { Sheet } from './sheet';
import { SheetBuilder } from './sheet-builder';
import { lineAt } from './text';

/** Papa takes the first of these on a tie, and a tab is seldom an accident. */
const delimiters = ['\t', ',', ';', '|'];
const SAMPLE_CHARACTERS = 2_000_000;
const quotedCell = /(^|[,;\t|]) *"[^"]*(?:""[^"]*)*"/gm;
/** Papa has no switch for files that quote nothing, so it is given a quote that no text holds. */
const NO_QUOTES = '\0';

function detect(rows: string[]): string | undefined {
  const { errors, meta } = Papa.parse(rows.join('\n'), { delimitersToGuess: delimiters, newline: '\n', preview: 1 });
  return errors.some(({ type }) => type === 'Delimiter') ? undefined : meta.delimiter;
}

/** Papa goes by the first ten lines, so it is shown neither titles nor the commas and line breaks inside cells. */
function delimiterOf(text: string): string {
  const lines = text.slice(0, SAMPLE_CHARACTERS).replace(quotedCell, '$1').split('\n');
  const rows = lines.filter((line) => delimiters.some((delimiter) => line.includes(delimiter)));
  // A title that holds a comma is still there, and keeps Papa from finding any separator in a table of two columns.
  return detect(rows) ?? detect(rows.slice(1)) ?? ',';
}

function layoutOf(text: string): { source: string; delimiter: string } {
  const declared = /^"?sep=(.)"?\n/i.exec(text);
  if (declared?.[1]) return { source: text.slice(declared[0].length), delimiter: declared[1] };
  const delimiter = delimiterOf(text);
  // Typed by hand, a file may have a space after each separator, which would hide a quote that opens a cell.
  const [, ...cells] = (/.+/.exec(text)?.[0] ?? '').split(delimiter);
  const spaced = ',;'.includes(delimiter) && cells.length > 0 && cells.every((cell) => cell.startsWith(' '));
  const spaces = new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*")?`, 'gm');
  return { source: spaced ? text.replace(spaces, '$1$2') : text, delimiter };
}

/** Many programs write tabs and quote nothing. Every line then has as many tabs, and a cell may begin with a quote. */
function quotesNothing(source: string): boolean {
  const sample = source.slice(0, SAMPLE_CHARACTERS);
  const lines = sample.split('\n').slice(0, sample === source ? undefined : -1);
  if (new Set(lines.filter((line) => line.trim()).map((line) => line.split('\t').length)).size !== 1) return false;
  return Papa.parse(lines.join('\n'), { delimiter: '\t', newline: '\n' }).errors.length > 0;
}

/** CSV, TSV or Excel's Unicode Text. Every cell stays text. */
export function parseDelimited(text: string, fileName: string): Sheet {
  const { source, delimiter } = layoutOf(text);
  const sheet = new SheetBuilder(fileName, fileName);
  let line = 0;
  let start = 0;
  Papa.parse<string[]>(source, {
    delimiter,
    quoteChar: delimiter === '\t' && quotesNothing(source) ? NO_QUOTES : '"',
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
