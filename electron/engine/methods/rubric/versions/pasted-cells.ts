import Papa from 'papaparse';
import { cellText, type Table } from '../../../import/table';
import { mostly, sample } from '../import/column-contents';
import { isNamed } from '../import/names';

const SENTENCE_CHARACTERS = 40;

/** The point in "GPT-4.1" ends nothing. */
const isSentence = (cell: string): boolean =>
  /\p{L}/u.test(cell) &&
  (cell.length >= SENTENCE_CHARACTERS || /[.?!。？！]|\p{Lo}{12}/u.test(cell.slice(-12).replace(/\.(?=\w)/g, '')));

export function holdsSentences(table: Table, column: number): boolean {
  return mostly(sample(table, column), isSentence);
}

/** Whether the first row of a table that was read with no header could be one, though we know none of its names. */
export function startsWithHeadings({ rows: [first, second], columns }: Table): boolean {
  if (!first || !second || columns.length < 2) return false;
  const cellsOf = (row: typeof first): string[] => columns.map((_, column) => cellText(row, column));
  // "No." may head a column of numbers.
  const isData = (cell: string, column: number): boolean =>
    isSentence(cell) && !/^\d+\.?$/.test(cellText(second, column));
  return !cellsOf(first).some(isData) && cellsOf(second).some(isSentence);
}

/** Such as "chest pain": several words, and other ones in each row, which a category's are not. */
function holdsPhrases(table: Table, column: number): boolean {
  const cells = sample(table, column);
  return new Set(cells).size === cells.length && mostly(cells, (cell) => /\p{L}{2}\s+\p{L}{2}|\p{Lo}{6}/u.test(cell));
}

/** The first column with sentences that ask, or else with sentences or phrases, or else with any words. -1 if there is none. */
export function likelyQuestions(table: Table): number {
  const firstWith = (test: (cell: string) => boolean): number =>
    table.columns.findIndex((_, column) => mostly(sample(table, column), test));
  const [sentences, words] = [firstWith(isSentence), firstWith((cell) => /\p{L}.*\s|\p{Lo}{2}/u.test(cell))];
  if (sentences === -1) return words === -1 ? firstWith((cell) => /\p{L}/u.test(cell)) : words;
  // Sentences that ask nothing are the answers to the phrases before them.
  const asks = sample(table, sentences).some((cell) => /[?？]$|[吗呢か]。?$/.test(cell));
  const phrases = table.columns.findIndex((_, column) => column < sentences && holdsPhrases(table, column));
  return asks || phrases === -1 ? sentences : phrases;
}

/** Whether every row has as many cells, as in a block from a spreadsheet. An unquoted line break in an answer breaks that. */
export function isEvenBlock(text: string): boolean {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: '\t', skipEmptyLines: 'greedy' });
  const rows = errors.length === 0 ? data : text.split('\n').flatMap((line) => (line.trim() ? [line.split('\t')] : []));
  return new Set(rows.map((cells) => cells.length)).size <= 1;
}

/** Declares tabs as the separator, so that a comma in a typed question divides nothing. Text with a CSV header stays as it is. */
export function withTabsDeclared(text: string): string {
  const first = /\S.*/.exec(text)?.[0] ?? '';
  const headings = first.split(/[,;|]/).map((cell) => cell.replaceAll('"', '').trim());
  const isOtherFormat =
    /^(```|sep=|(\[\s*)?\{|\[$)/.test(first) ||
    (headings.length > 1 && headings.some((it) => isNamed('question', it)) && !/[?？]\s*$/.test(first));
  return isOtherFormat || !isEvenBlock(text) ? text : `sep=\t\n${text}`;
}
