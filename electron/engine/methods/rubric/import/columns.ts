import { UserError } from '../../../../../shared/errors';
import type { FoundMapping, ImportRequest, Mapping } from '../../../../../shared/methods/rubric/import-calls';
import { importMessages as messages } from '../../../../../shared/methods/rubric/messages/import';
import type { Text } from '../../../../../shared/text';
import { columnLetters, nameKey } from '../../../import/sheet';
import { cellText, findColumn, type Table } from '../../../import/table';
import { CASE_KEY_COLUMN } from '../export/format';
import { isAnswerName, isNamed, isResultColumn, names, resultSuffixes } from './names';

/** Columns by index; -1 is none. With a `level` column, each row is one claim and `rubric` holds its text. */
export interface Layout {
  question: number;
  rubric: number;
  level: number;
  category: number;
  answers: number[];
}

const SAMPLE_ROWS = 50;
const PROSE_CHARACTERS = 120;
/** A rubric's header has at least a question and a rubric or claim. */
export const RUBRIC_RATING = 4;

/** Rates a row of cells as the header. */
export function headerRater(mapping: Mapping = {}): (cells: string[]) => number {
  return (cells) => {
    // Our own export also has a sheet with one claim a row, which is not its input.
    if (cells.includes(CASE_KEY_COLUMN)) return 2 * RUBRIC_RATING;
    const has = (role: keyof typeof names, named?: string): boolean =>
      cells.some(
        (cell) => isNamed(role, cell) || (named !== undefined && cell !== '' && nameKey(cell) === nameKey(named)),
      );
    const question = has('question', mapping.questionColumn);
    const rubric = has('rubric', mapping.rubricColumn) || (has('claim') && (has('level') || has('points')));
    return (question ? 2 : 0) + (rubric ? 2 : 0) + (cells.some(isAnswerName) ? 0.5 : 0);
  };
}

function sample(table: Table, column: number): string[] {
  return table.rows
    .slice(0, SAMPLE_ROWS)
    .map((row) => cellText(row, column))
    .filter((cell) => cell !== '');
}

function mostly(cells: string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length * 2 > cells.length;
}

function holdsRubrics(table: Table, column: number): boolean {
  return mostly(sample(table, column), (cell) => /^(```|"?[[［]\s*[{｛]|[{｛])|^[AS]\d\b.*\n[AS]\d\b/.test(cell));
}

function detectRubric(table: Table): number {
  const named = findColumn(table, names.rubric);
  const claim = findColumn(table, names.claim);
  if (named !== -1 && (claim === -1 || holdsRubrics(table, named))) return named;
  if (claim !== -1) return claim;
  const likely = [...table.columns.keys()].filter(
    (column) =>
      !isResultColumn(table.columns[column] ?? '') &&
      holdsRubrics(table, column) &&
      mostly(sample(table, column), (cell) => /claim|criterion/.test(cell)),
  );
  return likely.length === 1 ? (likely[0] ?? -1) : -1;
}

function detectAnswers(table: Table): number[] {
  const judged = (name: string): boolean =>
    [resultSuffixes.judged, resultSuffixes.irrelevant].some((suffix) => findColumn(table, [name + suffix]) !== -1);
  const results = table.columns.some(isResultColumn);
  return table.columns.flatMap((name, column) =>
    name !== '' && (isAnswerName(name.replace(/ \(\d+\)$/, '')) || (results && judged(name))) ? [column] : [],
  );
}

/** The columns that the request names, and the detected ones for the rest. */
export function findLayout(table: Table, request: ImportRequest, warn: (text: Text) => void): Layout {
  const { mapping = {}, fallbackToDetected: fallback } = request;
  const mayFallBack = (field: keyof Mapping): boolean =>
    Array.isArray(fallback) ? fallback.includes(field) : !!fallback;
  const missing = (name: string): UserError =>
    new UserError(messages.noSuchColumn(table.fileName, name, choices(table)));

  const choose = (field: Exclude<keyof Mapping, 'answerColumns'>, detect: () => number): number => {
    const name = mapping[field];
    if (name === undefined) return detect();
    const named = name === null ? -1 : findColumn(table, [name]);
    if (name === null || named !== -1) return named;
    const detected = mayFallBack(field) ? detect() : -1;
    if (detected === -1) throw missing(name);
    warn(messages.usedInstead([name], [table.columns[detected] ?? '']));
    return detected;
  };

  const question = choose('questionColumn', () => findColumn(table, names.question));
  const rubric = choose('rubricColumn', () => detectRubric(table));
  const level = choose('levelColumn', () =>
    rubric === -1 || holdsRubrics(table, rubric) ? -1 : findColumn(table, [...names.level, ...names.points]),
  );
  const category = choose('categoryColumn', () => findColumn(table, names.category));
  const detected = detectAnswers(table).filter((column) => ![question, rubric, level, category].includes(column));
  const wanted = mapping.answerColumns;
  if (!wanted) return { question, rubric, level, category, answers: detected };

  const found = [...new Set(wanted.map((name) => findColumn(table, [name])))].filter((column) => column !== -1);
  const lacking = wanted.filter((name) => findColumn(table, [name]) === -1);
  if (lacking[0] === undefined) return { question, rubric, level, category, answers: found };
  if (!mayFallBack('answerColumns')) throw missing(lacking[0]);
  const answers = [...new Set([...found, ...detected])];
  warn(
    messages.usedInstead(
      lacking,
      answers.map((column) => table.columns[column] ?? ''),
    ),
  );
  return { question, rubric, level, category, answers };
}

export function choices(table: Table): string[] {
  return table.columns.filter((name) => name !== '' && !isResultColumn(name));
}

/** Why no case can be read with this layout. */
export function obstacleOf(table: Table, layout: Layout): Text | null {
  if (table.columns.includes('claim_number') && table.columns.includes('decision'))
    return messages.decisionSheet(table.fileName);
  // In our JSON export, only the nested `answers` can pass for rubrics.
  const lacksRubrics = layout.rubric === -1 || table.columns[layout.rubric] === 'answers';
  if (lacksRubrics && ['key', 'case', 'fields', 'answers'].every((name) => table.columns.includes(name)))
    return messages.jsonExport(table.fileName);
  if (layout.question === -1) return messages.noQuestionColumn(table.fileName, choices(table));
  if (layout.rubric === -1) return messages.noRubricColumn(table.fileName, choices(table));
  const used = [layout.question, layout.rubric, layout.level, ...layout.answers].filter((column) => column !== -1);
  const twice = used.find((column, index) => used.indexOf(column) !== index);
  if (twice !== undefined) return messages.columnUsedTwice(table.columns[twice] ?? '');
  return table.rows.length === 0 ? messages.noRows(table.fileName) : null;
}

/** Columns of long text that have no role, and so may be answers under another name. */
export function proseColumns(table: Table, layout: Layout): string[] {
  const used = [layout.question, layout.rubric, layout.category, ...layout.answers];
  return table.columns.filter(
    (name, column) =>
      name !== '' &&
      !used.includes(column) &&
      !isResultColumn(name) &&
      !isNamed('desc', name) &&
      !/^(canary|ideal_completions_data|example_tags)$/.test(name) &&
      mostly(sample(table, column), (cell) => cell.length >= PROSE_CHARACTERS),
  );
}

/** Columns of text that have no header, and so cannot be chosen. */
export function headlessColumns(table: Table): string[] {
  if (table.kind !== 'spreadsheet') return [];
  const headless = [...table.columns.keys()].filter((column) => table.columns[column] === '');
  return headless
    .filter((column) => mostly(sample(table, column), (cell) => Number.isNaN(Number(cell))))
    .map(columnLetters);
}

export function describeLayout(table: Table, layout: Layout): FoundMapping {
  const name = (column: number): string | null => table.columns[column] ?? null;
  return {
    sheet: table.sheet,
    questionColumn: name(layout.question),
    rubricColumn: name(layout.rubric),
    levelColumn: name(layout.level),
    categoryColumn: name(layout.category),
    answerColumns: layout.answers.map((column) => name(column) ?? ''),
  };
}
