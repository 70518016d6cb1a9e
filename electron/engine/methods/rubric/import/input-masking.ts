import { existsSync } from 'node:fs';
import type { Find, IdentifierChoices } from '../../../../../shared/identifiers/masking';
import { unescaped } from '../../../../../shared/identifiers/occurrences';
import { findInCell } from '../../../../../shared/identifiers/table';
import { identifierKey } from '../../../../../shared/identifiers/value-key';
import type { Notice } from '../../../../../shared/model';
import type { Table, TableRow } from '../../../import/table';
import { alignWithReview, maskedTextsOf } from '../../../masks/align';
import { Register, readRegister } from '../../../masks/register';
import { withStore } from '../../../masks/scan-review';
import { eachString, mapStrings } from '../../../masks/strings';
import { type Decided, Survey } from '../../../masks/survey';
import { type Layout, usedColumns } from './columns';
import { readQuestion } from './conversation';
import { parseLiteral } from './literal';
import { isResultColumn } from './names';
import { packResults, unpacked } from './packed-results';

export interface MaskingRequest {
  dataFolder: string;
  /** The review that the input goes into. What was masked there is masked in the input too. */
  reviewPath?: string;
  choices?: IdentifierChoices;
  /** Looks for identifiers although no choice needs them. */
  lists?: boolean;
}

interface TextCell {
  row: TableRow;
  column: number;
  name: string;
  text: string;
}

/** Every cell but those that name reviewers and models, who may share a patient's name. */
function* cellsOf(table: Table, { model, reviewer }: Layout, withResults: boolean): Generator<TextCell> {
  const columns = [...table.columns.entries()].filter(
    ([column, name]) => column !== model && column !== reviewer && (withResults || !isResultColumn(name)),
  );
  for (const row of table.rows) {
    for (const [column, name] of columns) {
      const text = String(unpacked(row.cells[column] ?? ''));
      if (text !== '') yield { row, column, name, text };
    }
  }
}

/** The texts that a review would store for these cells. */
function* storedForms(cells: Iterable<TextCell>): Generator<string> {
  for (const { text } of cells) {
    const forms = new Set([text, readQuestion(text.trim()).question]);
    if (/^\s*[[{]/.test(text)) eachString(parseLiteral(text.trim()).value, (inner) => forms.add(inner));
    yield* forms;
  }
}

/** Masks an input's table before anything is read from it, so that no key, notice or record is made from a value. */
export class InputMasking {
  readonly register: Register;
  /** What the input holds that is neither masked nor kept, before this request's choices. */
  finds: Find[] = [];
  decided: Decided | null = null;
  private readonly droppedRows = new Set<TableRow>();
  private readonly storedTexts: string[] = [];

  constructor(private readonly request: MaskingRequest) {
    const { reviewPath, dataFolder } = request;
    const exists = reviewPath !== undefined && existsSync(reviewPath);
    this.register = new Register(exists ? withStore(reviewPath, readRegister) : readRegister(), dataFolder);
    if (exists && (request.choices || this.register.foreign.size > 0))
      this.storedTexts = withStore(reviewPath, maskedTextsOf);
  }

  /** Finds the table's identifiers, and enters the choices in the register. */
  survey(table: Table, layout: Layout): void {
    const { register } = this;
    const { choices, lists } = this.request;
    if (register.foreign.size > 0)
      alignWithReview(register, this.storedTexts, storedForms(cellsOf(table, layout, false)));
    if (!choices && !lists) return;
    for (const text of this.storedTexts) register.counter.reserve(text);
    const survey = new Survey(register, { onlyNew: true });
    for (const { row, name, text } of cellsOf(table, layout, false)) survey.add(text, row.position, name);
    this.finds = survey.list().finds;
    this.decided = choices ? survey.decide(choices) : null;
  }

  /** Changes the table. */
  mask(table: Table, layout: Layout): void {
    const { register } = this;
    if (register.count === 0) return;
    const drops = register.stored.masks.some(({ dropsCases }) => dropsCases);
    for (const { row, column, name, text } of cellsOf(table, layout, true)) {
      const masked = register.mask(text, name);
      if (masked === text) continue;
      row.cells[column] = isResultColumn(name) ? packResults(masked) : masked;
      delete row.numbers?.[column];
      const found = drops ? findInCell(name, unescaped(text).text) : [];
      if (found.some((it) => register.byKey(identifierKey(it.text))?.dropsCases)) this.droppedRows.add(row);
    }
    for (const [column, name] of table.columns.entries()) {
      if (register.columns.get(name) !== 'drop' || usedColumns(layout).includes(column)) continue;
      table.columns[column] = '';
      for (const { cells } of table.rows) if (column < cells.length) cells[column] = '';
    }
    table.fileName = register.mask(table.fileName);
  }

  /** Those from before the table was masked may quote it, or name its file. */
  maskNotices(notices: Notice[]): Notice[] {
    return this.register.count === 0 ? notices : mapStrings(notices, (text) => this.register.mask(text));
  }

  /** Whether she chose to leave out the case that has these rows. */
  drops(rows: readonly TableRow[]): boolean {
    return rows.some((row) => this.droppedRows.has(row));
  }
}
