import { parse } from 'node:path';
import { z } from 'zod';
import { UserError } from '../../../../../shared/errors';
import { exchangeMessages as messages } from '../../../../../shared/messages/exchange';
import { sheetMessages } from '../../../../../shared/methods/rubric/messages/sheets';
import { joinTexts, verbatim } from '../../../../../shared/text';
import { cellText, fillMerged, findColumn, placeOf, readTable, type Table, type TableRow } from '../../../import/table';
import { blindLabel } from '../../../review/view';
import { hashOf } from '../../../store/hash';
import type { SheetSource } from '../../../team/method';
import type { Returned, ReturnedDecision } from '../../../team/returned';
import { readRowId } from './row-id';
import { typedDecision } from './typed-decision';

const PACKET_COLUMNS = ['id', 'decision', 'case', 'answer', 'claim_number'];
const EXPORT_COLUMNS = [
  ...['review_id', 'answer_key', 'claim_key', 'claim_hash', 'basis', 'claim', 'decision', 'comment'],
  ...['exported_decision', 'exported_comment', 'exported_records'],
];
const LISTED_CELLS = 8;

const exportedRecords = z.array(z.tuple([z.string(), z.string()]));

type Opinion = Omit<ReturnedDecision, 'uid' | 'settles' | 'kind' | 'at'>;
type Findings = Pick<Returned, 'mentions' | 'warnings'> & { opinions: Opinion[] };

/** A table whose cells are found by their column's name. */
class Sheet {
  readonly rows: TableRow[];
  private readonly columns = new Map<string, number>();

  constructor(readonly table: Table) {
    this.rows = table.rows;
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
      .filter((fault) => fault.column === sheet.column('decision'))
      .map((fault) => `${sheet.place(fault, 'decision')} “${fault.error ?? '='}”`),
  ];
  if (unreadable.length === 0) return;
  const listed = [...unreadable.slice(0, LISTED_CELLS), ...(unreadable.length > LISTED_CELLS ? ['…'] : [])];
  throw new UserError(sheetMessages.unreadable(name, unreadable.length, listed.join(', ')));
}

function fromPacket(sheet: Sheet, { name, reviewId, reviewer }: SheetSource): Findings {
  // People sign a sheet once, and not on every row.
  const [signed, second] = new Set(sheet.rows.map((row) => sheet.text(row, 'reviewer')).filter(Boolean));
  const unsigned = signed !== undefined && second === undefined ? signed : reviewer;
  const opinions: Opinion[] = [];
  let undecided = 0;
  for (const row of sheet.rows) {
    const value = sheet.decision(row);
    const comment = sheet.text(row, 'comment');
    const cell = sheet.place(row, 'decision');
    const id = readRowId(sheet.text(row, 'id'));
    if (id && id.reviewId !== reviewId) throw new UserError(messages.otherReview(name));
    if (id && value === null) undecided++;
    if (value === null && comment === '') continue;
    if (!id) throw new UserError(sheetMessages.badId(name, sheet.place(row, 'id')));
    const { answerKey, claimKey, basis, blind } = id;
    const intact =
      sheet.number(row, 'case') === id.position &&
      sheet.number(row, 'claim_number') === id.number &&
      (!blind || sheet.text(row, 'answer') === blindLabel({ key: answerKey }));
    if (!intact) throw new UserError(messages.mixedRow(name, cell));
    const notes = { comment, flagged: false, supersedes: [], reviewer: sheet.text(row, 'reviewer') || unsigned };
    opinions.push({ ...notes, answerKey, claimKey, basis, blind, value, cell });
  }
  const warning = opinions.length === 0 ? messages.noDecisions : sheetMessages.undecided(undecided, sheet.rows.length);
  return { opinions, mentions: [], warnings: opinions.length === 0 || undecided > 0 ? [warning] : [] };
}

/** The uid and the reviewer of each record that stood when the row was exported. */
function recordsShown(sheet: Sheet, row: TableRow, name: string): [string, string][] {
  try {
    return exportedRecords.parse(JSON.parse(sheet.text(row, 'exported_records') || '[]'));
  } catch {
    throw new UserError(sheetMessages.badId(name, sheet.place(row, 'exported_records')));
  }
}

/** Only what differs from the exported cells is someone's new work. */
function fromExport(sheet: Sheet, { name, reviewId, reviewer: unsigned }: SheetSource): Findings {
  const findings: Findings = { opinions: [], mentions: [], warnings: [] };
  const sameWords = (first: string, second: string): boolean => first.replace(/\s/g, '') === second.replace(/\s/g, '');
  for (const row of sheet.rows) {
    const read = (column: string): string => sheet.text(row, column);
    if (read('review_id') !== '' && read('review_id') !== reviewId) throw new UserError(messages.otherReview(name));
    const records = recordsShown(sheet, row, name);
    findings.mentions.push(...records.map(([uid]) => uid));
    const value = sheet.decision(row);
    const redecided = value !== sheet.decision(row, 'exported_decision');
    const commented = !sameWords(read('comment'), read('exported_comment'));
    if (!redecided && !(commented && read('comment') !== '')) continue;
    const cell = sheet.place(row, 'decision');
    if (read('review_id') === '') throw new UserError(sheetMessages.badId(name, sheet.place(row, 'review_id')));

    // A name that the export wrote says who decided before, and not who has edited the row.
    const exportedName = records.some(([, by]) => `, ${read('reviewer')}, `.includes(`, ${by}, `));
    const reviewer = (!exportedName && read('reviewer')) || unsigned;
    const own = records.filter(([, by]) => by === reviewer).map(([uid]) => uid);
    const allOwn = redecided && own.length > 0 && own.length === records.length;
    if (redecided && value === null && own.length === 0) {
      findings.warnings.push(sheetMessages.notHers(cell, reviewer));
      if (!commented) continue;
    }
    findings.opinions.push({
      ...{ answerKey: read('answer_key'), claimKey: read('claim_key'), basis: read('basis'), reviewer, cell },
      value: redecided ? value : null,
      comment: commented || allOwn ? read('comment') : '',
      flagged: allOwn && read('flagged').toLowerCase() === 'true',
      supersedes: redecided ? own : [],
      blind: false,
      shown: { text: read('claim'), hash: read('claim_hash') },
    });
  }
  if (findings.opinions.length === 0) findings.warnings.push(sheetMessages.uneditedExport);
  return findings;
}

/** The uid comes from the content, so that the same row merged again is the same record. */
function recordOf(opinion: Opinion, at: string): ReturnedDecision {
  const { answerKey, claimKey, basis, reviewer, value, comment, supersedes, blind } = opinion;
  const uid = `s${hashOf(answerKey, claimKey, basis, reviewer, value, comment.replace(/\s/g, ''), supersedes, blind)}`;
  return { ...opinion, uid, settles: null, kind: 'decide', at };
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
  const standIn = parse(name).name;
  const signed = { ...source, reviewer: source.reviewer || standIn };
  const { opinions, mentions, warnings } = exported ? fromExport(sheet, signed) : fromPacket(sheet, signed);
  if (!source.reviewer && opinions.some(({ reviewer }) => reviewer === standIn))
    warnings.push(sheetMessages.unsigned(standIn));
  const at = new Date().toISOString();
  return {
    name,
    claims: [],
    decisions: opinions.map((opinion) => recordOf(opinion, at)),
    mentions,
    warnings: [...sheet.table.notices.map((notice) => notice.text), ...warnings],
  };
}
