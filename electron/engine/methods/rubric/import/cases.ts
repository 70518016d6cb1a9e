import { wordsForJudge } from '../../../../../shared/judges/addresses-judge';
import { importMessages as messages } from '../../../../../shared/methods/rubric/messages/import';
import { layoutMessages } from '../../../../../shared/methods/rubric/messages/import-layouts';
import type { RubricCaseDetail, RubricSettings, RubricSource } from '../../../../../shared/methods/rubric/model';
import { CELL_LIMIT } from '../../../export/cell-text';
import { type Cell, columnLetters, isBlank } from '../../../import/sheet';
import { cellText, fillMerged, findColumn, type Table, type TableRow } from '../../../import/table';
import type { AnswerDraft, CaseDraft } from '../../../store/draft';
import {
  answerRow,
  checkCategory,
  claimFieldColumns,
  groupClaimRows,
  type RowGroup,
  readClaimRows,
  rowFor,
} from './claim-rows';
import { type ReadClaim, readClaims, screeningClaim, wordingOf } from './claims';
import { holdsPlainLists, holdsPoints } from './column-contents';
import { type Layout, usedColumns } from './columns';
import { readAnswer, readQuestion, readTags, themeOf } from './conversation';
import { CaseProblem, type Findings } from './findings';
import { keyMaker, tidy } from './keys';
import { unreadLabelColumns } from './label-columns';
import { joinRepeats, ModelRows, rowColumns } from './model-rows';
import { isResultColumn, names } from './names';
import { plainClaims, readListCell, readRubricCell, type WrittenClaim } from './rubric-cell';

export interface ReadCase {
  draft: CaseDraft;
  claims: ReadClaim[];
  row: TableRow;
  /** The rows that belong to each of the draft's answers. A model that did not answer has none. */
  answerRows: TableRow[][];
}

/** The name under which the export writes a rubric that was given as one claim a row. */
const RUBRIC_COLUMN = 'rubrics';

/** Turns a table's rows into cases, without any earlier results. */
export class CaseReader {
  readonly source: RubricSource;
  readonly models: string[];
  /** The columns that say something of one answer's claim, and so have no place in the case or its rubric. */
  readonly unkept: { labels: number[]; others: number[] };
  private readonly modelRows: ModelRows | null;
  private readonly levelField: 'points' | 'level';
  private readonly plainLists: boolean;
  private readonly table: Table;
  private readonly layout: Layout;
  private readonly groups: RowGroup[];
  private readonly fieldColumns: number[];
  /** The columns whose cells only pass through to the export, by name. */
  private readonly passing = new Map<string, number>();
  private readonly tagsColumn: number;
  private readonly faults: Set<string>;

  private readonly keepWithoutRubric: boolean;

  constructor(table: Table, layout: Layout, keepWithoutRubric = false) {
    this.keepWithoutRubric = keepWithoutRubric;
    this.table = table;
    this.layout = layout;
    this.tagsColumn = findColumn(table, names.tags);
    this.faults = new Set(table.faults.map(({ line, column }) => `${line}:${column}`));
    for (const column of new Set(table.merges.map((merge) => merge.left))) fillMerged(table, column);
    const byClaim = layout.claims === 'claims';
    // Joined files repeat their header.
    const rows = table.rows.filter((row) =>
      [layout.question, layout.rubric].some((column) => cellText(row, column) !== (table.columns[column] ?? '')),
    );
    const modelRows = layout.model === -1 ? null : new ModelRows(table, layout, rows);
    this.modelRows = modelRows;
    this.groups = byClaim ? groupClaimRows(rows, layout) : (modelRows?.cases() ?? rows.map((row) => [row]));
    this.levelField = holdsPoints(table, layout.level) ? 'points' : 'level';
    this.plainLists = layout.claims === 'rubrics' && holdsPlainLists(table, layout.rubric);
    const others = [...table.columns.keys()].filter((column) => !usedColumns(layout).includes(column));
    const labels = byClaim && layout.answers.length > 0 ? unreadLabelColumns(table, others, this.repeatsClaims) : [];
    const ofRows = this.repeatsClaims ? rowColumns(layout, this.groups, others) : [];
    this.unkept = {
      labels,
      others: ofRows.filter((column) => !labels.includes(column) && table.columns[column] !== ''),
    };
    const { level, model, reviewer } = layout;
    const dropped = [level, model, reviewer, ...layout.lists, ...layout.labels, ...layout.votes, ...ofRows];
    if (this.repeatsClaims) dropped.push(...labels);
    if (modelRows) dropped.push(...layout.answers);
    this.fieldColumns = (byClaim ? claimFieldColumns(table, layout, this.groups) : []).filter(
      (column) => !dropped.includes(column),
    );

    const name = (column: number): string => table.columns[column] || `Column ${columnLetters(column)}`;
    const hasOwnName = layout.rubric !== -1 && (layout.claims === 'rubrics' || table.columns.includes(RUBRIC_COLUMN));
    const ourName = table.columns.includes(RUBRIC_COLUMN) ? `${RUBRIC_COLUMN}_json` : RUBRIC_COLUMN;
    const rubricColumn = hasOwnName ? name(layout.rubric) : ourName;
    const kept = [...table.columns.keys()].filter((column) => {
      if (column === layout.rubric) return true;
      if (dropped.includes(column) || this.fieldColumns.includes(column)) return false;
      if (table.columns[column] === '') return rows.some((row) => !isBlank(row.cells[column]));
      return !isResultColumn(name(column));
    });
    for (const column of kept) {
      if (![layout.question, layout.rubric, ...layout.answers].includes(column)) this.passing.set(name(column), column);
    }
    // A model's name heads a column of the export, so it must not be another column's.
    const headers = [rubricColumn, ...kept.map(name)];
    this.models =
      modelRows?.names.map((model) => (headers.includes(model) ? `${model}_answer` : model)) ??
      layout.answers.map(name);
    this.source = {
      fileName: table.fileName,
      columns: kept.map((column) => (column === layout.rubric ? rubricColumn : name(column))),
      questionColumn: name(layout.question),
      rubricColumn,
      categoryColumn: table.columns[layout.category] ?? null,
      ...((keepWithoutRubric || layout.rubric === -1) && { keepsWithoutRubric: true }),
    };
  }

  /** Whether a claim stands on several rows, or a row that comes twice would count a label twice. */
  private get repeatsClaims(): boolean {
    return this.layout.model !== -1 || this.layout.labels.length > 0;
  }

  /** The number of each row's case, where several rows make one. Otherwise a case has its row's number. */
  caseNumbers(): Map<TableRow, number> {
    const grouped = this.layout.claims === 'claims' || this.modelRows ? this.groups : [];
    return new Map(grouped.flatMap((group, index) => group.map((row) => [row, index + 1] as const)));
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
        const answerRows = this.modelRows?.split(group) ?? this.models.map(() => group);
        const held = answerRows.map(
          ([first, ...rest], place) => first && answerRow(this.table, [first, ...rest], this.answerColumn(place)),
        );
        checkCategory(this.layout, group, findings);
        const written = this.claimsOf(group, findings);
        const claims = readClaims(
          this.repeatsClaims ? joinRepeats(written, answerRows, this.layout, findings) : written,
          points,
        );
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
          position: this.layout.claims === 'claims' || this.modelRows ? index + 1 : row.position,
          question,
          category: tidy(cellText(rowFor(group, category).row, category)) || themeOf(tags),
          detail,
          claims: [...claims.map((claim) => claim.draft), screeningClaim],
          answers: held.map((holder, place) => this.answerOf(holder, place, findings)),
        };
        yield { draft, claims, row, answerRows };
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

  private claimsOf(group: RowGroup, findings: Findings): WrittenClaim[] {
    if (this.layout.rubric === -1) return [];
    try {
      return this.writtenClaims(group, findings);
    } catch (error) {
      const isEmpty = error instanceof CaseProblem && error.text === messages.emptyRubric;
      if (!isEmpty || !this.keepWithoutRubric) throw error;
      findings.warn(error.spot, messages.awaitsRubric);
      return [];
    }
  }

  private writtenClaims(group: RowGroup, findings: Findings): WrittenClaim[] {
    const { table, layout } = this;
    if (layout.claims === 'claims') return readClaimRows(table, layout, group, this.fieldColumns, this.levelField);
    return group.flatMap((row) => {
      const spot = { row, column: layout.rubric };
      const cell = cellText(row, layout.rubric);
      const listed =
        layout.claims === 'lists'
          ? layout.lists.flatMap((column) =>
              readListCell(cellText(row, column), table.columns[column] ?? '', { row, column }),
            )
          : this.plainLists && plainClaims(cell)?.map((fields) => ({ fields, spot }));
      if (!listed) return readRubricCell(cell, spot);
      // An empty entry in a list of texts says nothing that could be lost.
      const isEmpty = ({ fields }: WrittenClaim): boolean =>
        typeof fields.claim === 'string' && wordingOf(fields) === '';
      for (const empty of listed.filter(isEmpty)) findings.warn(empty.spot, layoutMessages.emptyEntry);
      if (listed.every(isEmpty)) throw new CaseProblem(spot, messages.emptyRubric);
      return listed.filter((claim) => !isEmpty(claim));
    });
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

  /** The column that holds the answers of the model at this place. */
  answerColumn(place: number): number {
    return this.layout.answers[this.modelRows ? 0 : place] ?? -1;
  }

  /** Whether an empty answer counts is known only once the file's votes have been read. */
  warnOfEmpty({ answers }: CaseDraft, { answerRows }: ReadCase, findings: Findings): void {
    for (const [place, { model, text, votes = [] }] of answers.entries()) {
      const [row, column] = [answerRows[place]?.[0], this.answerColumn(place)];
      if (!row || text !== '' || this.faults.has(`${row.line}:${column}`)) continue;
      findings.warn({ row, column }, votes.length > 0 ? layoutMessages.gradedEmptyAnswer : messages.emptyAnswer(model));
    }
  }

  private answerOf(row: TableRow | undefined, place: number, findings: Findings): AnswerDraft {
    const [model = '', column] = [this.models[place], this.answerColumn(place)];
    if (!row) return { model, text: '' };
    const { text, data } = readAnswer(String(row.cells[column] ?? ''));
    if (data) findings.warnOnce(`data ${model}`, { row, column }, layoutMessages.answerIsData(model));
    if (text.length === CELL_LIMIT) findings.warn({ row, column }, messages.answerMayBeCut);
    const words = wordsForJudge(text);
    if (words !== null) findings.warn({ row, column }, messages.addressesJudge(words));
    return { model, text };
  }
}
