import type { ClaimLayout } from '../../../../../shared/methods/rubric/import-calls';
import { defaultPoints } from '../../../../../shared/methods/rubric/model';
import { writtenPoints } from '../../../import/numbers';
import { nameKey } from '../../../import/sheet';
import { cellText, findColumn, type Table } from '../../../import/table';
import { readAnswer } from './conversation';
import { isAnswerName, isModelName, isNamed, isResultColumn, names, resultSuffixes } from './names';
import { plainClaims, startsWithLevel } from './rubric-cell';
import { usualLevel, valueKey } from './written-values';

const SAMPLE_CELLS = 50;

/** The first cells of a column that are not empty. */
export function sample(table: Table, column: number): string[] {
  const cells: string[] = [];
  for (const row of table.rows) {
    const cell = cellText(row, column);
    if (cell !== '' && cells.push(cell) === SAMPLE_CELLS) break;
  }
  return cells;
}

export function mostly(cells: string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length * 2 > cells.length;
}

export function holdsRubrics(table: Table, column: number): boolean {
  return mostly(sample(table, column), (cell) => /^(```|"?[[［]\s*[{｛"'“]|[{｛])|^[AS]\d\b.*\n[AS]\d\b/.test(cell));
}

export function holdsPlainLists(table: Table, column: number): boolean {
  return mostly(sample(table, column), (cell) => plainClaims(cell) !== null);
}

/** HealthBench's grader gives each claim a `criteria_met`. An answer that only imitates that is still an answer. */
export function holdsVotes(table: Table, column: number): boolean {
  const cells = sample(table, column).filter((cell) => cell !== '[]');
  return mostly(
    cells,
    (cell) => cell.startsWith('[') && /["']criteria_met["']\s*:/.test(cell) && readAnswer(cell).data,
  );
}

/** Whether a column that has no levels beside it holds one claim in each cell, and not a rubric. */
export function holdsOneClaim(table: Table, column: number, question: number): boolean {
  const cells = sample(table, column);
  const isList = (cell: string): boolean =>
    startsWithLevel(cell) || (cell.includes('\n') && plainClaims(cell) !== null);
  if (cells.length === 0 || mostly(cells, isList)) return false;
  if (!isNamed('rubric', table.columns[column] ?? '')) return true;
  // Under the name of a whole rubric, only rows that share their questions show it.
  const questions = new Set(table.rows.map((row) => cellText(row, question)).filter((cell) => cell !== ''));
  return questions.size * 1.5 <= table.rows.length;
}

export function detectRubric(table: Table): number {
  const named = findColumn(table, names.rubric);
  const claim = findColumn(table, names.claim);
  if (named !== -1 && (claim === -1 || holdsRubrics(table, named))) return named;
  if (claim !== -1) return claim;
  const likely = [...table.columns.keys()].filter(
    (column) =>
      !isResultColumn(table.columns[column] ?? '') &&
      holdsRubrics(table, column) &&
      mostly(sample(table, column), (cell) => /(claim|criterion)[^\n]{0,8}[:：]/.test(cell)),
  );
  return likely.length === 1 ? (likely[0] ?? -1) : -1;
}

function isLevel(written: string): boolean {
  return usualLevel(written) !== undefined || Object.hasOwn(defaultPoints, valueKey(written).toUpperCase());
}

/** Numbers such as 1 to 3 may be levels, but a column with a number below 0 holds points, under any header. */
export function holdsPoints(table: Table, column: number): boolean {
  const name = table.columns[column] ?? '';
  if (isNamed('points', name) || isNamed('level', name)) return isNamed('points', name);
  const cells = table.rows.map((row) => cellText(row, column)).filter((cell) => cell !== '' && cell !== name);
  const numbers = cells.map((cell) => writtenPoints(cell) ?? Number.NaN);
  return numbers.every(Number.isFinite) && numbers.some((number) => number < 0);
}

/** The columns that are headed by a level, such as "Must_have". */
export function detectLists(table: Table, free: number[]): number[] {
  const name = (column: number): string => table.columns[column] ?? '';
  const level = (column: number): string => usualLevel(name(column)) ?? valueKey(name(column));
  return free.filter((column) => isLevel(name(column))).sort((a, b) => level(a).localeCompare(level(b)));
}

export function detectLevel(table: Table, free: number[]): number {
  const named = findColumn(table, [...names.level, ...names.points]);
  return named !== -1 ? named : (free.find((column) => mostly(sample(table, column), isLevel)) ?? -1);
}

/** K-QA's lists of claims were drawn from this answer, which a physician wrote. */
export function isSourceOfLists(name: string, claims: ClaimLayout): boolean {
  return claims === 'lists' && nameKey(name) === 'freeformanswer';
}

export function detectAnswers(table: Table, claims: ClaimLayout): number[] {
  const judged = (name: string): boolean =>
    [resultSuffixes.judged, resultSuffixes.irrelevant].some((suffix) => findColumn(table, [name + suffix]) !== -1);
  const results = table.columns.some(isResultColumn);
  return table.columns.flatMap((name, column) =>
    name !== '' &&
    !isSourceOfLists(name, claims) &&
    (isAnswerName(name.replace(/ \(\d+\)$/, '')) || (results && judged(name)))
      ? [column]
      : [],
  );
}

/** A column that names one model throughout is only a note, in a file that can be read without it. */
export function detectModel(
  table: Table,
  free: number[],
  { question, level, byClaim }: { question: number; level: number; byClaim: boolean },
): number {
  const distinct = (...columns: number[]): number => {
    const rows = table.rows.filter((row) => columns.every((column) => cellText(row, column) !== ''));
    return new Set(rows.map((row) => JSON.stringify(columns.map((column) => cellText(row, column))))).size;
  };
  const isNeeded = (column: number): boolean => {
    // "system" may also be a system prompt or an organ system, which no question has two of.
    if (!byClaim || nameKey(table.columns[column] ?? '') === 'system')
      return distinct(question, column) > distinct(question);
    const levelled = (['level', 'points'] as const).some((role) => isNamed(role, table.columns[level] ?? ''));
    return distinct(column) > (levelled ? 1 : 0);
  };
  return free.find((column) => isModelName(table.columns[column] ?? '') && isNeeded(column)) ?? -1;
}
