import { wordsForJudge } from '../../../../../shared/judges/addresses-judge';
import { importMessages as messages } from '../../../../../shared/methods/rubric/messages/import';
import type { RubricCaseDetail, RubricSettings, RubricSource } from '../../../../../shared/methods/rubric/model';
import { CELL_LIMIT } from '../../../export/cell-text';
import { type Cell, columnLetters, isBlank } from '../../../import/sheet';
import { cellText, fillMerged, findColumn, type Table, type TableRow } from '../../../import/table';
import type { AnswerDraft, CaseDraft } from '../../../store/draft';
import { checkAgreement, claimFieldColumns, groupClaimRows, type RowGroup, readClaimRows, rowFor } from './claim-rows';
import { type ReadClaim, readClaims, screeningClaim } from './claims';
import type { Layout } from './columns';
import { readQuestion, readTags, themeOf } from './conversation';
import { CaseProblem, type Findings } from './findings';
import { keyMaker, tidy } from './keys';
import { isResultColumn, names } from './names';
import { readRubricCell } from './rubric-cell';

export interface ReadCase {
  draft: CaseDraft;
  claims: ReadClaim[];
  row: TableRow;
}

/** The name under which the export writes a rubric that was given as one claim a row. */
const RUBRIC_COLUMN = 'rubrics';

/** Turns a table's rows into cases, without any earlier results. */
export class CaseReader {
  readonly source: RubricSource;
  private readonly table: Table;
  private readonly layout: Layout;
  private readonly groups: RowGroup[];
  private readonly fieldColumns: number[];
  /** The columns whose cells only pass through to the export, by name. */
  private readonly passing = new Map<string, number>();
  private readonly tagsColumn: number;
  private readonly faults: Set<string>;

  constructor(table: Table, layout: Layout) {
    this.table = table;
    this.layout = layout;
    this.tagsColumn = findColumn(table, names.tags);
    this.faults = new Set(table.faults.map(({ line, column }) => `${line}:${column}`));
    for (const column of new Set(table.merges.map((merge) => merge.left))) fillMerged(table, column);
    const byClaim = layout.level !== -1;
    // Joined files repeat their header.
    const rows = table.rows.filter((row) =>
      [layout.question, layout.rubric].some((column) => cellText(row, column) !== table.columns[column]),
    );
    this.groups = byClaim ? groupClaimRows(rows, layout) : rows.map((row) => [row]);
    this.fieldColumns = byClaim ? claimFieldColumns(table, layout, this.groups) : [];

    const name = (column: number): string => table.columns[column] || `Column ${columnLetters(column)}`;
    const rubricColumn = byClaim && !table.columns.includes(RUBRIC_COLUMN) ? RUBRIC_COLUMN : name(layout.rubric);
    const kept = [...table.columns.keys()].filter((column) => {
      if (column === layout.level || this.fieldColumns.includes(column)) return false;
      if (table.columns[column] === '') return rows.some((row) => !isBlank(row.cells[column]));
      return !isResultColumn(name(column));
    });
    for (const column of kept) {
      if (![layout.question, layout.rubric, ...layout.answers].includes(column)) this.passing.set(name(column), column);
    }
    this.source = {
      fileName: table.fileName,
      columns: kept.map((column) => (column === layout.rubric ? rubricColumn : name(column))),
      questionColumn: name(layout.question),
      rubricColumn,
      categoryColumn: table.columns[layout.category] ?? null,
    };
  }

  /** A case that cannot be read is reported, and the rest go on. */
  *read(points: RubricSettings['points'], findings: Findings, most = Infinity): Generator<ReadCase> {
    const keyOf = keyMaker();
    for (const [index, group] of this.groups.slice(0, most).entries()) {
      const [row] = group;
      const questionCell = { row, column: this.layout.question };
      const { question, turns } = readQuestion(cellText(row, this.layout.question));
      // Taken before anything can fail, so that mending a row never changes another's key.
      const { key, repeated } = keyOf(question);
      try {
        this.checkWidth(group);
        if (isBlank(question)) throw new CaseProblem(questionCell, messages.emptyQuestion);
        const claims = this.claimsOf(group, points, findings);
        if (repeated) findings.warn(questionCell, messages.repeatedQuestion);
        const tags = readTags(cellText(row, this.tagsColumn));
        const detail: RubricCaseDetail = {
          cells: this.cellsOf(group, question),
          ...(turns && { turns }),
          ...(tags.length > 0 && { tags }),
        };
        const { category } = this.layout;
        const draft: CaseDraft = {
          key,
          position: this.layout.level === -1 ? row.position : index + 1,
          question,
          category: tidy(cellText(rowFor(group, category).row, category)) || themeOf(tags),
          detail,
          claims: [...claims.map((claim) => claim.draft), screeningClaim],
          answers: this.layout.answers.map((column) => this.answerOf(group, column, findings)),
        };
        yield { draft, claims, row };
      } catch (error) {
        if (!(error instanceof CaseProblem)) throw error;
        findings.skip(error);
      }
    }
  }

  /** In delimited text, a cell beyond the header means that a separator inside a text has shifted the rest. */
  private checkWidth(group: RowGroup): void {
    const width = this.table.columns.findLastIndex((name) => name !== '') + 1;
    const row = this.table.kind === 'text' ? group.find(({ cells }) => cells.length > width) : undefined;
    if (row) throw new CaseProblem({ row, column: width }, messages.tooManyCells(row.cells.length, width));
  }

  private claimsOf(group: RowGroup, points: RubricSettings['points'], findings: Findings): ReadClaim[] {
    const { table, layout } = this;
    if (layout.level === -1) {
      const [row] = group;
      return readClaims(readRubricCell(cellText(row, layout.rubric), { row, column: layout.rubric }), points);
    }
    checkAgreement(table, layout, group, findings);
    return readClaims(readClaimRows(table, layout, group, this.fieldColumns), points);
  }

  private cellsOf(group: RowGroup, question: string): Record<string, Cell> {
    const cells = [...this.passing].map(
      ([name, column]) => [name, rowFor(group, column).row.cells[column] ?? ''] as const,
    );
    // Scripts join the export to the input on the question, so it goes back with its stray spaces.
    const written = String(group[0].cells[this.layout.question]);
    if (written !== question && written.trim() === question) cells.push([this.source.questionColumn, written]);
    return Object.fromEntries(cells.filter(([, cell]) => cell !== ''));
  }

  private answerOf(group: RowGroup, column: number, findings: Findings): AnswerDraft {
    const model = this.table.columns[column] ?? '';
    const { row } = rowFor(group, column);
    const text = String(row.cells[column] ?? '');
    const explained = this.faults.has(`${row.line}:${column}`);
    if (text === '' && !explained) findings.warn({ row, column }, messages.emptyAnswer(model));
    if (text.length === CELL_LIMIT) findings.warn({ row, column }, messages.answerMayBeCut);
    const words = wordsForJudge(text);
    if (words !== null) findings.warn({ row, column }, messages.addressesJudge(words));
    return { model, text };
  }
}
