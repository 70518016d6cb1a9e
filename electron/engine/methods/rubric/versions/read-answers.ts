import { UserError } from '../../../../../shared/errors';
import { wordsForJudge } from '../../../../../shared/judges/addresses-judge';
import { addMessages } from '../../../../../shared/methods/rubric/messages/add-answers';
import { importMessages } from '../../../../../shared/methods/rubric/messages/import';
import { layoutMessages } from '../../../../../shared/methods/rubric/messages/import-layouts';
import { type AdditionRequest, PASTED } from '../../../../../shared/methods/rubric/versions/calls';
import { joinTexts, type Text } from '../../../../../shared/text';
import { CELL_LIMIT } from '../../../export/cell-text';
import { isBlank, nameKey, type Workbook } from '../../../import/sheet';
import { cellText, fillMerged, type Table, type TableRow, tableIn } from '../../../import/table';
import { openText } from '../../../import/text-workbook';
import { openWorkbook } from '../../../import/workbook';
import { answerRow, groupClaimRows, type RowGroup } from '../import/claim-rows';
import { mostly, sample } from '../import/column-contents';
import { choices, findLayout, headerRater, type Layout, proseColumns, usedColumns } from '../import/columns';
import { readAnswer, readQuestion } from '../import/conversation';
import { CaseProblem, Findings } from '../import/findings';
import { ModelRows } from '../import/model-rows';
import { isResultColumn } from '../import/names';
import { spreadNestedAnswers } from '../import/nested-answers';
import { packResults, unpackInputs } from '../import/packed-results';
import { questionKey } from './questions';

/** For the answers of a table that has no header. */
const UNNAMED = 'new_answer';
const REFERENCE = /answer|response|回答|答案|正解/;

export interface AnsweredQuestion {
  row: TableRow;
  question: string;
  /** One for each of the file's `models`. Empty where it gave none. */
  answers: string[];
}

export interface AnswersFile {
  table: Table;
  layout: Layout;
  models: string[];
  questions: AnsweredQuestion[];
  /** Questions whose rows could not be read. */
  unread: number;
  findings: Findings;
  obstacle: Text | null;
}

/** What the review has, by which a file's columns are told apart where their headers do not say. */
export interface Known {
  questions: ReadonlySet<string>;
  /** The columns of the review's own input. */
  columns: readonly string[];
}

type Reading = Omit<AdditionRequest, 'labels'>;

async function open({ path, text, encoding }: Reading): Promise<Workbook> {
  if (path !== undefined && text === undefined) return openWorkbook(path, { encoding, keep: packResults });
  if (path === undefined && text !== undefined) return openText(Buffer.from(text), PASTED, { encoding: 'utf-8' });
  throw new UserError(addMessages.noInput);
}

/** The column that holds the most of the review's questions, or -1. */
function columnOfQuestions({ columns }: Table, rows: TableRow[], known: Known): number {
  const counts = columns.map(
    (_, column) => rows.filter((row) => known.questions.has(questionKey(cellText(row, column)))).length,
  );
  return counts.some((count) => count > 0) ? counts.indexOf(Math.max(...counts)) : -1;
}

/** Cells that are copied from a spreadsheet often come without their header. */
async function tableOf(book: Workbook, request: Reading, known: Known): Promise<Table> {
  const table = await tableIn(book, { sheet: request.sheet, header: headerRater(request) });
  if (table.kind === 'records' || headerRater()(table.columns) >= 2) return table;
  const bare = await tableIn(book, { sheet: table.sheet, header: false });
  const untilHeader = bare.rows.slice(0, bare.rows.length - table.rows.length);
  const question = columnOfQuestions(bare, untilHeader, known);
  if (question === -1) return table;
  const others = bare.columns.filter((_, column) => column !== question && holdsWords(bare, column));
  const nameOf = (letter: string): string => (others.length === 1 && others[0] === letter ? UNNAMED : letter);
  return {
    ...bare,
    columns: bare.columns.map((letter, column) => (column === question ? 'question' : nameOf(letter))),
  };
}

function holdsWords(table: Table, column: number): boolean {
  return mostly(sample(table, column), (cell) => /\p{L}.*[\s\p{P}]|\p{Lo}{4}/u.test(cell));
}

/** A vendor heads the answers with the model's name. That is plain only where no other column holds words. */
function onlyOtherColumn(table: Table, layout: Layout, known: Known): number[] {
  const used = usedColumns(layout);
  const others = table.columns.flatMap((name, column) =>
    name !== '' && !used.includes(column) && !isResultColumn(name) && holdsWords(table, column) ? [column] : [],
  );
  const [name = ''] = others.map((column) => table.columns[column]);
  return others.length === 1 && !REFERENCE.test(nameKey(name)) && !known.columns.includes(name) ? others : [];
}

function layoutOf(table: Table, request: Reading, known: Known, findings: Findings): Layout {
  const warn = (text: Text): void => findings.note('warning', text);
  const { answerColumns } = request;
  const find = (questionColumn?: string): Layout =>
    findLayout(table, { path: table.fileName, mapping: { questionColumn, answerColumns } }, warn);
  let layout = find(request.questionColumn);
  if (layout.question === -1) layout = find(table.columns[columnOfQuestions(table, table.rows, known)] || undefined);
  if (answerColumns || layout.question === -1) return layout;
  if (layout.answers.length === 0) layout.answers = onlyOtherColumn(table, layout, known);
  const unused = proseColumns(table, layout).filter((name) => !known.columns.includes(name));
  if (layout.answers.length > 0 && unused.length > 0) warn(addMessages.unusedProse(unused));
  return layout;
}

function obstacleOf(table: Table, { question, answers, rubric }: Layout, { text }: Reading): Text | null {
  const undivided = text?.includes('\t') && table.columns.filter((name) => name !== '').length === 1;
  if (question === -1 && undivided) return addMessages.unevenRows(table.fileName);
  if (question === -1) return importMessages.noQuestionColumn(table.fileName, choices(table));
  if (answers.includes(question)) return importMessages.columnUsedTwice(table.columns[question] ?? '');
  if (answers.length === 0 && rubric === -1) return addMessages.noAnswerColumn(table.fileName, choices(table));
  return table.rows.length === 0 ? importMessages.noRows(table.fileName) : null;
}

function answerIn(table: Table, rows: TableRow[], column: number, findings: Findings): string {
  const [first, ...rest] = rows;
  if (!first) return '';
  const spot = { row: answerRow(table, [first, ...rest], column), column };
  const { text, data } = readAnswer(String(spot.row.cells[column] ?? ''));
  if (data) findings.warnOnce(`data ${column}`, spot, layoutMessages.answerIsData(table.columns[column] ?? ''));
  if (text.length === CELL_LIMIT) findings.warn(spot, importMessages.answerMayBeCut);
  const words = wordsForJudge(text);
  if (words !== null) findings.warn(spot, importMessages.addressesJudge(words));
  return isBlank(text) ? '' : text;
}

function readRows(
  table: Table,
  layout: Layout,
  findings: Findings,
): Pick<AnswersFile, 'models' | 'questions' | 'unread'> {
  // Joined files repeat their header.
  const rows = table.rows.filter((row) => cellText(row, layout.question) !== table.columns[layout.question]);
  const byModel = layout.model === -1 ? null : new ModelRows(table, layout, rows);
  const groups =
    layout.claims === 'claims'
      ? groupClaimRows(rows, layout)
      : (byModel?.cases() ?? rows.map((row): RowGroup => [row]));
  const models = byModel?.names ?? layout.answers.map((column) => table.columns[column] ?? '');
  const width = table.columns.findLastIndex((name) => name !== '') + 1;
  const questions = groups.flatMap((group) => {
    const [row] = group;
    try {
      // A separator inside an answer has cut it short.
      const wide = table.kind === 'text' ? group.find(({ cells }) => cells.length > width) : undefined;
      if (wide)
        throw new CaseProblem({ row: wide, column: width }, importMessages.tooManyCells(wide.cells.length, width));
      const { question } = readQuestion(cellText(row, layout.question));
      if (isBlank(question)) throw new CaseProblem({ row, column: layout.question }, importMessages.emptyQuestion);
      const answers = (byModel?.split(group) ?? models.map(() => group)).map((own, place) =>
        answerIn(table, own, layout.answers[byModel ? 0 : place] ?? -1, findings),
      );
      return [{ row, question, answers }];
    } catch (error) {
      if (!(error instanceof CaseProblem)) throw error;
      findings.skip(error);
      return [];
    }
  });
  return { models, questions, unread: groups.length - questions.length };
}

/** The questions and answers of a file or of pasted cells, in any layout that an import reads. It needs no rubric. */
export async function readAnswersFile(request: Reading, known: Known): Promise<AnswersFile> {
  const table = await tableOf(await open(request), request, known);
  unpackInputs(table);
  spreadNestedAnswers(table);
  for (const column of new Set(table.merges.map(({ left }) => left))) fillMerged(table, column);
  const findings = new Findings(table);
  const layout = layoutOf(table, request, known, findings);
  const obstacle = obstacleOf(table, layout, request);
  if (obstacle) return { table, layout, findings, obstacle, models: [], questions: [], unread: 0 };
  if (table.columns.some(isResultColumn) || layout.labels.length + layout.votes.length > 0)
    findings.note('warning', addMessages.resultsUnread);
  const read = readRows(table, layout, findings);
  const causes = findings.notices.filter(({ severity }) => severity === 'skipped').map(({ text }) => text);
  const nothing = joinTexts([importMessages.noCases(table.fileName), ...causes.slice(0, 1)]);
  return { table, layout, findings, ...read, obstacle: read.questions.length === 0 ? nothing : null };
}
