import { UserError } from '../../../../../shared/errors';
import { identifierColumn } from '../../../../../shared/identifiers/columns';
import { wordsForJudge } from '../../../../../shared/judges/addresses-judge';
import { maskingMessages } from '../../../../../shared/messages/masking';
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
import {
  choices,
  findLayout,
  headerRater,
  type Layout,
  namesOf,
  proseColumns,
  unusedColumns,
  usedColumns,
} from '../import/columns';
import { readAnswer, readQuestion } from '../import/conversation';
import { keepApprovedDrafts } from '../import/draft-sheet';
import { CaseProblem, Findings } from '../import/findings';
import { isRubricName, likelyRubricColumns } from '../import/hidden-rubric';
import type { InputMasking } from '../import/input-masking';
import { ModelRows } from '../import/model-rows';
import { isResultColumn } from '../import/names';
import { spreadNestedAnswers } from '../import/nested-answers';
import { packResults, unpackInputs } from '../import/packed-results';
import { startsWithLevel } from '../import/rubric-cell';
import { holdsSentences, isEvenBlock, likelyQuestions, startsWithHeadings, withTabsDeclared } from './pasted-cells';

/** For the answers of a table that has no header. */
const UNNAMED = 'new_answer';
const NO_MODEL = /ref|gold|correct|expected|ideal|note|comment|source|context|参考|标准|备注|正解|模範|備考/;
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
  hasHeadings?: boolean;
}

/** What the review has, by which a file's columns are told apart where their headers do not say. */
export interface Known {
  hasQuestion(cell: string): boolean;
  /** The columns of the review's own input. */
  columns: readonly string[];
}

type Reading = Omit<AdditionRequest, 'labels'>;

const mayAddCases = ({ newCases = 'never' }: Reading): boolean => newCases !== 'never';

async function open({ path, text, encoding }: Reading): Promise<Workbook> {
  if (path !== undefined && text === undefined) return openWorkbook(path, { encoding, keep: packResults });
  if (path === undefined && text !== undefined)
    return openText(Buffer.from(withTabsDeclared(text)), PASTED, { encoding: 'utf-8' });
  throw new UserError(addMessages.noInput);
}

/** The column that holds the most of the review's questions, or -1. */
function columnOfQuestions({ columns }: Table, rows: TableRow[], known: Known): number {
  const counts = columns.map((_, column) => rows.filter((row) => known.hasQuestion(cellText(row, column))).length);
  return counts.some((count) => count > 0) ? counts.indexOf(Math.max(...counts)) : -1;
}

/** Cells that are copied from a spreadsheet often come without their header. */
async function tableOf(
  book: Workbook,
  request: Reading,
  known: Known,
): Promise<Pick<AnswersFile, 'table' | 'hasHeadings'>> {
  const table = await tableIn(book, { sheet: request.sheet, header: headerRater(request) });
  if (table.kind === 'records' || headerRater()(table.columns) >= 2) return { table };
  const bare = await tableIn(book, { sheet: table.sheet, header: false });
  const untilHeader = bare.rows.slice(0, bare.rows.length - table.rows.length);
  const startsWithQuestion = columnOfQuestions(bare, untilHeader, known) !== -1;
  const { hasHeadings = !startsWithQuestion && (!mayAddCases(request) || startsWithHeadings(bare)) } = request;
  if (hasHeadings) return { table, hasHeadings };
  const matching = columnOfQuestions(bare, bare.rows, known);
  const question = matching === -1 ? likelyQuestions(bare) : matching;
  const rubric = bare.columns.findIndex(
    (_, column) => column !== question && mostly(sample(bare, column), startsWithLevel),
  );
  const others = bare.columns.filter(
    (_, column) => column !== question && column !== rubric && holdsWords(bare, column),
  );
  const nameOf = (letter: string, column: number): string => {
    if (column === question) return 'question';
    if (column === rubric) return 'rubrics';
    return others.length === 1 && others[0] === letter ? UNNAMED : letter;
  };
  return { table: { ...bare, columns: bare.columns.map(nameOf) }, hasHeadings };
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

/** In a block that brings its own cases, each column of sentences is some model's answers, unless it seems to be something else. */
function sentenceColumns(table: Table, layout: Layout, known: Known): number[] {
  const unused = unusedColumns(table, layout);
  return unused.filter((column) => {
    const name = table.columns[column] ?? '';
    const isOther =
      name === '' ||
      NO_MODEL.test(nameKey(name)) ||
      known.columns.includes(name) ||
      identifierColumn(name) ||
      isRubricName(name);
    return !isOther && holdsSentences(table, column);
  });
}

function layoutOf(table: Table, request: Reading, known: Known, findings: Findings): Layout {
  const warn = (text: Text): void => findings.note('warning', text);
  const { answerColumns } = request;
  const find = (questionColumn?: string): Layout =>
    findLayout(table, { path: table.fileName, mapping: { questionColumn, answerColumns } }, warn);
  let layout = find(request.questionColumn);
  if (layout.question === -1) layout = find(table.columns[columnOfQuestions(table, table.rows, known)] || undefined);
  if (layout.question === -1 && mayAddCases(request)) layout = find(table.columns[likelyQuestions(table)] || undefined);
  if (layout.question === -1) return layout;
  if (!answerColumns && layout.answers.length === 0)
    layout.answers = (mayAddCases(request) ? sentenceColumns : onlyOtherColumn)(table, layout, known);
  const rubrics =
    layout.rubric === -1 && mayAddCases(request)
      ? likelyRubricColumns(table, unusedColumns(table, layout), layout.question, layout.model !== -1)
      : [];
  if (rubrics.length > 0) warn(addMessages.unreadRubric(namesOf(table, rubrics)));
  if (answerColumns) return layout;
  const unused = proseColumns(table, layout).filter((name) => !known.columns.includes(name));
  if ((layout.answers.length > 0 || mayAddCases(request)) && unused.length > 0) warn(addMessages.unusedProse(unused));
  // She chose these cells herself, so none is passed over in silence, however short.
  const short = unusedColumns(table, layout)
    .filter((column) => !rubrics.includes(column) && sample(table, column).some((cell) => /\p{L}/u.test(cell)))
    .flatMap((column) => table.columns[column] || [])
    .filter((name) => !unused.includes(name) && !known.columns.includes(name));
  if (request.text !== undefined && mayAddCases(request) && short.length > 0) warn(addMessages.unusedPasted(short));
  return layout;
}

function obstacleOf(table: Table, { question, answers, rubric }: Layout, request: Reading): Text | null {
  const { text } = request;
  // The rest of an answer, after a line break, must not become a new question.
  if (mayAddCases(request) && table.kind === 'text' && text && !isEvenBlock(text))
    return addMessages.unevenRows(table.fileName);
  const undivided = text?.includes('\t') && table.columns.filter((name) => name !== '').length === 1;
  if (question === -1 && undivided) return addMessages.unevenRows(table.fileName);
  if (question === -1) return importMessages.noQuestionColumn(table.fileName, choices(table));
  if (answers.includes(question)) return importMessages.columnUsedTwice(table.columns[question] ?? '');
  if (answers.length === 0 && rubric === -1 && !mayAddCases(request))
    return addMessages.noAnswerColumn(table.fileName, choices(table));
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
  masking: InputMasking,
): Pick<AnswersFile, 'models' | 'questions' | 'unread'> {
  // Joined files repeat their header.
  const rows = table.rows.filter((row) => cellText(row, layout.question) !== table.columns[layout.question]);
  const byModel = layout.model === -1 ? null : new ModelRows(table, layout, rows);
  const all =
    layout.claims === 'claims'
      ? groupClaimRows(rows, layout)
      : (byModel?.cases() ?? rows.map((row): RowGroup => [row]));
  const groups = all.filter((group) => !masking.drops(group));
  if (groups.length < all.length) findings.note('warning', maskingMessages.casesDropped(all.length - groups.length));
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
export async function readAnswersFile(request: Reading, known: Known, masking: InputMasking): Promise<AnswersFile> {
  const { table, hasHeadings } = await tableOf(await open(request), request, known);
  unpackInputs(table);
  spreadNestedAnswers(table);
  const drafted = keepApprovedDrafts(table);
  for (const column of new Set(table.merges.map(({ left }) => left))) fillMerged(table, column);
  const findings = new Findings(table);
  const layout = layoutOf(table, request, known, findings);
  const obstacle = drafted?.obstacle ?? obstacleOf(table, layout, request);
  if (obstacle) return { table, hasHeadings, layout, findings, obstacle, models: [], questions: [], unread: 0 };
  if (table.columns.some(isResultColumn) || layout.labels.length + layout.votes.length > 0)
    findings.note('warning', addMessages.resultsUnread);
  masking.survey(table, layout);
  masking.mask(table, layout);
  const read = readRows(table, layout, findings, masking);
  const causes = findings.notices.filter(({ severity }) => severity === 'skipped').map(({ text }) => text);
  const nothing = joinTexts([importMessages.noCases(table.fileName), ...causes.slice(0, 1)]);
  return { table, hasHeadings, layout, findings, ...read, obstacle: read.questions.length === 0 ? nothing : null };
}
