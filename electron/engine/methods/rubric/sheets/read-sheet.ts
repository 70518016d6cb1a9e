import { z } from 'zod';
import { UserError } from '../../../../../shared/errors';
import { exchangeMessages as messages } from '../../../../../shared/messages/exchange';
import { sheetMessages } from '../../../../../shared/methods/rubric/messages/sheets';
import { personKey } from '../../../../../shared/person-key';
import { joinTexts, type Text, verbatim } from '../../../../../shared/text';
import { cellText, fillMerged, findColumn, placeOf, readTable, type Table, type TableRow } from '../../../import/table';
import { blindLabel } from '../../../review/view';
import type { SheetSource } from '../../../team/method';
import type { Returned, SheetRow } from '../../../team/returned';
import { isFilled, withoutSpaces } from '../../../team/sheet-rows';
import { NO_RUBRIC } from '../export/format';
import { readRowId } from './row-id';
import { typedDecision } from './typed-decision';

const PACKET_COLUMNS = ['id', 'decision', 'case', 'answer', 'claim_number'];
const EXPORT_COLUMNS = [
  ...['review_id', 'answer_key', 'claim_key', 'claim_hash', 'basis', 'claim', 'decision', 'comment'],
  ...['exported_decision', 'exported_comment', 'exported_records'],
];
const NAMING_COLUMNS = [
  'case',
  'answer',
  'claim_number',
  'claim',
  'answer_text',
  'review_id',
  'answer_key',
  'claim_key',
];
const LISTED_CELLS = 8;

const exportedRecords = z.array(z.tuple([z.string(), z.string()]));

type Findings = Pick<Returned, 'mentions' | 'warnings'> & { rows: SheetRow[] };

/** A table whose cells are found by their column's name. */
class Sheet {
  /** Those that are about a claim. */
  readonly rows: TableRow[];
  /** The others, such as a remark or a total under the table. */
  readonly notes: TableRow[];
  private readonly columns = new Map<string, number>();

  constructor(readonly table: Table) {
    this.rows = table.rows.filter((row) => this.namesClaim(row));
    this.notes = table.rows.filter((row) => !this.namesClaim(row) && !this.isWaitingCase(row));
  }

  /** A row that has lost its id still looks like its neighbours, and must be refused, not passed over. */
  private namesClaim(row: TableRow): boolean {
    return (
      readRowId(this.text(row, 'id')) !== null ||
      NAMING_COLUMNS.filter((name) => this.text(row, name) !== '').length >= 4 ||
      (this.text(row, 'answer') !== '' && ['case', 'claim_number'].every((name) => this.number(row, name) >= 1))
    );
  }

  private isWaitingCase(row: TableRow): boolean {
    return this.text(row, 'meaning') === NO_RUBRIC && this.text(row, 'decision') + this.text(row, 'comment') === '';
  }

  column(name: string): number {
    const column = this.columns.get(name) ?? findColumn(this.table, [name]);
    this.columns.set(name, column);
    return column;
  }

  has(names: readonly string[]): boolean {
    return names.every((name) => this.column(name) !== -1);
  }

  text(row: TableRow, name: string): string {
    return cellText(row, this.column(name));
  }

  number(row: TableRow, name: string): number {
    return Number(this.text(row, name).normalize('NFKC'));
  }

  place(row: Pick<TableRow, 'line'>, name: string): string {
    return placeOf(this.table, row, this.column(name));
  }

  /** Call `checkDecisions` first. */
  decision(row: TableRow, name = 'decision'): string | null {
    return typedDecision(this.text(row, name)) ?? null;
  }
}

/** Names all the unreadable cells at once, so that they can be mended in one go. */
function checkDecisions(sheet: Sheet, name: string): void {
  const unreadable = [
    ...sheet.rows
      .filter((row) => typedDecision(sheet.text(row, 'decision')) === undefined)
      .map((row) => `${sheet.place(row, 'decision')} “${sheet.text(row, 'decision').slice(0, 40)}”`),
    ...sheet.table.faults
      .filter(
        (fault) => fault.column === sheet.column('decision') && !sheet.notes.some(({ line }) => line === fault.line),
      )
      .map((fault) => `${sheet.place(fault, 'decision')} “${fault.error ?? '='}”`),
  ];
  if (unreadable.length === 0) return;
  const listed = [...unreadable.slice(0, LISTED_CELLS), ...(unreadable.length > LISTED_CELLS ? ['…'] : [])];
  throw new UserError(sheetMessages.unreadable(name, unreadable.length, listed.join(', ')));
}

function fromPacket(sheet: Sheet, { name, reviewId }: SheetSource): Findings {
  // People sign a sheet once, and not on every row. Some sign under the table, in a row that holds nothing else.
  const signedNotes = sheet.notes.filter((row) => row.cells.filter((cell) => String(cell ?? '').trim()).length === 1);
  const namesIn = (rows: TableRow[]): string[] => rows.map((row) => sheet.text(row, 'reviewer')).filter(Boolean);
  const names = namesIn(sheet.rows).length > 0 ? namesIn(sheet.rows) : namesIn(signedNotes);
  const signed = new Set(names.map(personKey)).size === 1 ? names[0] : undefined;
  const rows: SheetRow[] = [];
  let undecided = 0;
  for (const row of sheet.rows) {
    const value = sheet.decision(row);
    const comment = sheet.text(row, 'comment');
    const cell = sheet.place(row, 'decision');
    const filled = value !== null || comment !== '';
    const id = readRowId(sheet.text(row, 'id'));
    if (!id && filled) throw new UserError(sheetMessages.badId(name, sheet.place(row, 'id')));
    if (!id) continue;
    if (id.reviewId !== reviewId) throw new UserError(messages.otherReview(name));
    if (value === null) undecided++;
    const { answerKey, claimKey, basis, blind } = id;
    const intact =
      sheet.number(row, 'case') === id.position &&
      sheet.number(row, 'claim_number') === id.number &&
      (!blind || sheet.text(row, 'answer') === blindLabel({ key: answerKey }));
    if (!intact && filled) throw new UserError(messages.mixedRow(name, cell));
    const reviewer = signed ?? sheet.text(row, 'reviewer');
    if (intact) rows.push({ answerKey, claimKey, basis, blind, value, comment, reviewer, cell });
  }
  const empty = !rows.some(isFilled);
  const warning = empty ? messages.noDecisions : sheetMessages.undecided(undecided, sheet.rows.length);
  return { rows, mentions: [], warnings: empty || undecided > 0 ? [warning] : [] };
}

/** The uid and the reviewer of each record that stood when the row was exported. */
function recordsShown(sheet: Sheet, row: TableRow, name: string): [string, string][] {
  try {
    return exportedRecords.parse(JSON.parse(sheet.text(row, 'exported_records') || '[]'));
  } catch {
    throw new UserError(sheetMessages.badId(name, sheet.place(row, 'exported_records')));
  }
}

function fromExport(sheet: Sheet, { name, reviewId }: SheetSource): Findings {
  const findings: Findings = { rows: [], mentions: [], warnings: [] };
  for (const row of sheet.rows) {
    const read = (column: string): string => sheet.text(row, column);
    if (read('review_id') !== '' && read('review_id') !== reviewId) throw new UserError(messages.otherReview(name));
    const records = recordsShown(sheet, row, name);
    findings.mentions.push(...records.map(([uid]) => uid));
    const [value, comment] = [sheet.decision(row), read('comment')];
    const redecided = value !== sheet.decision(row, 'exported_decision');
    const rewritten = withoutSpaces(comment) !== withoutSpaces(read('exported_comment'));
    const commented = rewritten && (redecided || comment !== '');
    if (read('review_id') === '') {
      if (redecided || commented) throw new UserError(sheetMessages.badId(name, sheet.place(row, 'review_id')));
      continue;
    }
    // A name that the export wrote says who decided before, and not who has edited the row.
    const exportedName = records.some(([, by]) => `, ${read('reviewer')}, `.includes(`, ${by}, `));
    findings.rows.push({
      ...{ answerKey: read('answer_key'), claimKey: read('claim_key'), basis: read('basis'), blind: false },
      ...{ value, comment, reviewer: exportedName ? '' : read('reviewer'), cell: sheet.place(row, 'decision') },
      shown: { text: read('claim'), hash: read('claim_hash') },
      exported: { redecided, commented, records, flagged: read('flagged').toLowerCase() === 'true' },
    });
  }
  if (!findings.rows.some(isFilled)) findings.warnings.push(sheetMessages.uneditedExport);
  return findings;
}

/** A note may matter to her, so it is shown. */
function notesIn({ notes }: Sheet): Text[] {
  const words = (row: TableRow): string => row.cells.join(' ').replace(/\s+/g, ' ').trim().slice(0, 200);
  return notes
    .filter((row) => words(row) !== '')
    .slice(0, LISTED_CELLS)
    .map((row) => sheetMessages.note(row.line, words(row)));
}

/** The decisions in a filled packet sheet, or in the Claims sheet of an edited export. */
export async function readReturnedSheet(source: SheetSource): Promise<Returned> {
  const { path, name, encoding, amongOthers } = source;
  const header = [...PACKET_COLUMNS, ...EXPORT_COLUMNS, 'answer_text'];
  const sheet = new Sheet(await readTable(path, { header, encoding, amongOthers }));
  const lost = sheet.table.notices.find((notice) => notice.severity === 'skipped');
  if (lost) throw new UserError(joinTexts([verbatim(`${name}:`), lost.text]));
  const exported = sheet.has(EXPORT_COLUMNS);
  if (!exported && !sheet.has(PACKET_COLUMNS)) {
    const wanted = sheet.has(['exported_decision']) ? EXPORT_COLUMNS : PACKET_COLUMNS;
    throw new UserError(sheetMessages.notOurSheet(name, wanted.filter((column) => !sheet.has([column])).join(', ')));
  }
  fillMerged(sheet.table, sheet.column('decision'));
  checkDecisions(sheet, name);
  const { rows, mentions, warnings } = exported ? fromExport(sheet, source) : fromPacket(sheet, source);
  return {
    ...{ name, claims: [], decisions: [], nameChanges: [], rows, mentions },
    warnings: [...sheet.table.notices.map((notice) => notice.text), ...notesIn(sheet), ...warnings],
  };
}
