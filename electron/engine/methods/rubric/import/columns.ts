import { UserError } from '../../../../../shared/errors';
import type {
  ClaimLayout,
  FoundMapping,
  ImportRequest,
  Mapping,
} from '../../../../../shared/methods/rubric/import-calls';
import { importMessages as messages } from '../../../../../shared/methods/rubric/messages/import';
import { layoutMessages } from '../../../../../shared/methods/rubric/messages/import-layouts';
import type { Text } from '../../../../../shared/text';
import { columnLetters, nameKey } from '../../../import/sheet';
import { cellText, findColumn, type Table } from '../../../import/table';
import { CASE_KEY_COLUMN } from '../export/format';
import {
  detectAnswers,
  detectLevel,
  detectLists,
  detectModel,
  detectRubric,
  holdsOneClaim,
  holdsRubrics,
  holdsVotes,
  mostly,
  sample,
} from './column-contents';
import { likelyRubricColumns } from './hidden-rubric';
import { detectLabels, detectReviewer } from './label-columns';
import { isAnswerName, isNamed, isResultColumn, names } from './names';
import { usualLevel } from './written-values';

/** Columns by index; -1 is none. */
export interface Layout {
  claims: ClaimLayout;
  question: number;
  /** Holds whole rubrics, or one claim a row, or is the first of `lists`. */
  rubric: number;
  lists: number[];
  level: number;
  category: number;
  answers: number[];
  /** With this, each row belongs to one model, and there is one column of answers. */
  model: number;
  labels: number[];
  reviewer: number;
  /** Those that hold a HealthBench grader's votes. `rubric` may be one of them. */
  votes: number[];
}

type OneColumn = Extract<keyof Mapping, `${string}Column`>;

const PROSE_CHARACTERS = 120;
/** Every case gets a place for each model, so a wrongly chosen column must not name thousands. */
const MOST_MODELS = 200;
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
    const answers = cells.some(isAnswerName);
    const rubric =
      has('rubric', mapping.rubricColumn ?? mapping.listColumns?.[0]) ||
      (has('claim') && (has('level') || has('points') || (question && answers))) ||
      (question && cells.some((cell) => usualLevel(cell) !== undefined));
    return (question ? 2 : 0) + (rubric ? 2 : 0) + (answers ? 0.5 : 0);
  };
}

/** The columns that the request names, and the detected ones for the rest. */
export function findLayout(table: Table, request: ImportRequest, warn: (text: Text) => void): Layout {
  const { mapping = {}, fallbackToDetected: fallback } = request;
  const mayFallBack = (field: keyof Mapping): boolean =>
    Array.isArray(fallback) ? fallback.includes(field) : !!fallback;
  const missing = (name: string): UserError =>
    new UserError(messages.noSuchColumn(table.fileName, name, choices(table)));

  const choose = (field: OneColumn, detect: () => number): number => {
    const name = mapping[field];
    if (name === undefined) return detect();
    const named = name === null ? -1 : findColumn(table, [name]);
    if (name === null || named !== -1) return named;
    const detected = mayFallBack(field) ? detect() : -1;
    if (detected === -1) throw missing(name);
    warn(messages.usedInstead([name], [table.columns[detected] ?? '']));
    return detected;
  };

  const named = (wanted: string[]): number[] => {
    const lacking = wanted.find((name) => findColumn(table, [name]) === -1);
    if (lacking !== undefined) throw missing(lacking);
    return [...new Set(wanted.map((name) => findColumn(table, [name])))];
  };
  const chooseAnswers = (detected: number[]): number[] => {
    const wanted = mapping.answerColumns;
    if (!wanted) return detected;
    const lacking = wanted.filter((name) => findColumn(table, [name]) === -1);
    if (lacking.length === 0 || !mayFallBack('answerColumns')) return named(wanted);
    const answers = [...new Set([...named(wanted.filter((name) => !lacking.includes(name))), ...detected])];
    warn(messages.usedInstead(lacking, namesOf(table, answers)));
    return answers;
  };

  // A column that she named for one purpose, or that is taken already, is not detected for another.
  const { sheet: _sheet, layout: wanted, levels: _levels, labels: _labels, ...columns } = mapping;
  const taken = new Set(
    Object.values(columns).flatMap((given) => [given ?? []].flat().map((name) => findColumn(table, [name]))),
  );
  const take = <Found extends number | number[]>(found: Found): Found => {
    for (const column of [found].flat()) taken.add(Number(column));
    return found;
  };
  const free = (): number[] =>
    [...table.columns.keys()].filter((column) => !taken.has(column) && table.columns[column] !== '');
  // The results of GAPS and our own exports have one case a row, whatever other columns they carry along.
  const foreign = (): number[] => (table.columns.some(isResultColumn) ? [] : free());

  const question = take(choose('questionColumn', () => findColumn(table, names.question)));
  const seeksLists = wanted
    ? wanted === 'lists'
    : findColumn(table, [mapping.rubricColumn ?? '']) === -1 &&
      (mapping.rubricColumn === undefined || (mapping.rubricColumn !== null && mayFallBack('rubricColumn'))) &&
      detectRubric(table) === -1;
  const lists = take(mapping.listColumns ? named(mapping.listColumns) : seeksLists ? detectLists(table, free()) : []);
  const byLists = wanted === 'lists' || lists.length > 0;
  const rubric = take(byLists ? (lists[0] ?? -1) : choose('rubricColumn', () => detectRubric(table)));
  const mayBeClaims = !byLists && rubric !== -1 && (wanted ? wanted === 'claims' : !holdsRubrics(table, rubric));
  const level = take(
    byLists || wanted === 'rubrics' ? -1 : choose('levelColumn', () => (mayBeClaims ? detectLevel(table, free()) : -1)),
  );
  const byClaim = wanted === 'claims' || level !== -1 || (mayBeClaims && holdsOneClaim(table, rubric, question));
  const claims = byLists ? 'lists' : byClaim ? 'claims' : 'rubrics';
  const category = take(
    choose('categoryColumn', () => {
      const column = findColumn(table, names.category);
      return column === level ? -1 : column;
    }),
  );
  const votes = table.columns.includes(CASE_KEY_COLUMN)
    ? []
    : take([...table.columns.keys()].filter((column) => holdsVotes(table, column)));
  const answers = take(chooseAnswers(detectAnswers(table, claims).filter((column) => !taken.has(column))));
  const oneAnswer = answers.length === 1;
  const model = take(
    choose('modelColumn', () => (oneAnswer ? detectModel(table, foreign(), { question, level, byClaim }) : -1)),
  );
  const labels = take(
    mapping.labelColumns ? named(mapping.labelColumns) : byClaim && oneAnswer ? detectLabels(table, foreign()) : [],
  );
  const reviewer = choose('reviewerColumn', () => (labels.length === 1 ? detectReviewer(table, foreign()) : -1));
  return { claims, question, rubric, lists, level, category, answers, model, labels, reviewer, votes };
}

export function namesOf(table: Table, columns: number[]): string[] {
  return columns.map((column) => table.columns[column] ?? '');
}

/** The columns with a purpose that no other column may share. */
function exclusiveColumns({ question, rubric, lists, level, answers, model, labels, reviewer }: Layout): number[] {
  return [question, rubric, ...lists.slice(1), level, ...answers, model, ...labels, reviewer].filter(
    (column) => column !== -1,
  );
}

export function usedColumns(layout: Layout): number[] {
  return [...exclusiveColumns(layout), layout.category, ...layout.votes];
}

export function choices(table: Table): string[] {
  return table.columns.filter((name) => name !== '' && !isResultColumn(name));
}

export function unusedColumns(table: Table, layout: Layout): number[] {
  const used = usedColumns(layout);
  return [...table.columns.keys()].filter(
    (column) => !used.includes(column) && !isResultColumn(table.columns[column] ?? ''),
  );
}

/** A file is taken to have no rubric only where she says so, or where nothing in it could be one. */
function missedRubric(table: Table, layout: Layout, { rubricColumn, layout: wanted }: Mapping): Text | null {
  if (layout.rubric !== -1 || (rubricColumn === null && layout.claims === 'rubrics')) return null;
  const likely = likelyRubricColumns(table, unusedColumns(table, layout), layout.question, layout.model !== -1);
  const expected = layout.claims !== 'rubrics' || wanted !== undefined || table.columns.some(isResultColumn);
  const named = likely.map((column) => table.columns[column] || columnLetters(column));
  return expected || likely.length > 0 ? messages.noRubricColumn(table.fileName, choices(table), named) : null;
}

/** Why no case can be read with this layout. */
export function obstacleOf(table: Table, layout: Layout, mapping: Mapping = {}): Text | null {
  if (table.columns.includes('claim_number') && table.columns.includes('decision'))
    return messages.decisionSheet(table.fileName);
  // In our JSON export, only the nested `answers` can pass for rubrics.
  const lacksRubrics = layout.rubric === -1 || table.columns[layout.rubric] === 'answers';
  if (lacksRubrics && ['key', 'case', 'fields', 'answers'].every((name) => table.columns.includes(name)))
    return messages.jsonExport(table.fileName);
  if (layout.question === -1) return messages.noQuestionColumn(table.fileName, choices(table));
  const missed = missedRubric(table, layout, mapping);
  if (missed) return missed;
  const used = exclusiveColumns(layout);
  const twice = used.find((column, index) => used.indexOf(column) !== index);
  if (twice !== undefined) return messages.columnUsedTwice(table.columns[twice] ?? '');
  const [votes] = namesOf(
    table,
    layout.answers.filter((column) => layout.votes.includes(column)),
  );
  if (votes !== undefined) return layoutMessages.votesAreNoAnswer(votes);
  if (layout.model !== -1 && layout.answers.length !== 1)
    return layoutMessages.modelNeedsAnswer(table.columns[layout.model] ?? '');
  if (layout.model !== -1 && new Set(table.rows.map((row) => cellText(row, layout.model))).size > MOST_MODELS)
    return layoutMessages.tooManyModels(table.columns[layout.model] ?? '', MOST_MODELS);
  if (layout.labels.length > 0 && layout.claims !== 'claims') return layoutMessages.labelsNeedClaims;
  if (layout.labels.length > 0 && layout.answers.length !== 1) return layoutMessages.labelsNeedAnswer;
  if (layout.reviewer !== -1 && layout.labels.length !== 1)
    return layoutMessages.reviewerNeedsLabel(table.columns[layout.reviewer] ?? '');
  return table.rows.length === 0 ? messages.noRows(table.fileName) : null;
}

/** Columns of long text that have no role, and so may be answers under another name. */
export function proseColumns(table: Table, layout: Layout): string[] {
  const used = usedColumns(layout);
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
    answerColumns: namesOf(table, layout.answers),
    layout: layout.claims,
    listColumns: namesOf(table, layout.lists),
    modelColumn: name(layout.model),
    labelColumns: namesOf(table, layout.labels),
    reviewerColumn: name(layout.reviewer),
  };
}
