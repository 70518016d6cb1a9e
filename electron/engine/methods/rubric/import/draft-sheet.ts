import { groupBy } from '../../../../../shared/collections';
import { UserError } from '../../../../../shared/errors';
import { readBoolean } from '../../../../../shared/judges/loose-values';
import { checkClaim, checkVariant, cite, isRewritten } from '../../../../../shared/methods/rubric/drafting/checks';
import { type Drafted, depths, perturbations } from '../../../../../shared/methods/rubric/drafting/model';
import { type DraftColumn, draftColumns, sheetStates } from '../../../../../shared/methods/rubric/drafting/sheet';
import type { Mapping } from '../../../../../shared/methods/rubric/import-calls';
import { draftingMessages as messages } from '../../../../../shared/methods/rubric/messages/drafting';
import { noticeOf } from '../../../../../shared/model';
import type { Text } from '../../../../../shared/text';
import { cellText, fillMerged, findColumn, placeOf, type Table, type TableRow } from '../../../import/table';
import type { ReadCase } from './cases';
import { tidy } from './keys';

type Fields = Record<DraftColumn | 'question' | 'claim' | 'level', string>;

export interface DraftSheet {
  mapping: Mapping;
  /** Set when nothing is left of the sheet. */
  obstacle: Text | null;
  /** Gives approved claims their citations, and questions their depths and originals. */
  restore(cases: readonly ReadCase[]): void;
}

/** In a CSV file, words that a spreadsheet would run were given an apostrophe. */
const FORMULA_GUARD = /^'(?=\s*[=+\-@＝＋－＠])/;

const isApproved = (status: string): boolean =>
  /^(?:approved?|accept(?:ed)?|ok|已?批准|已?采纳|承認(?:済み)?|採用)[.。]?$/i.test(status.normalize('NFKC')) ||
  readBoolean(status) === true;

/** The draft of an approved row, or null where it fails a check and she has not rewritten it. */
function draftOf(row: Fields): Drafted | null {
  const passage = {
    ...{ document: row.cited_document, title: '', section: row.cited_section },
    ...{ page: Number(row.cited_page) || null, text: row.cited_passage },
  };
  const { citation } = cite(passage.text ? passage : undefined, row.cited_words);
  const { claim: text, level, question } = row;
  const flags = checkClaim({ text, level, citation, question, correctsPremise: row.perturbation === 'P3' });
  const fails = flags.some(({ kind, blocks }) => blocks && kind !== 'level');
  if (fails && !isRewritten(row.drafted_claim || text, text)) return null;
  const drafted = { text: row.drafted_claim || text, level: row.drafted_level || level };
  return { model: row.drafted_by, ...drafted, citation: fails ? null : citation };
}

/** Without its original, a variant would be scored on the one claim about its premise, or on none. */
function faultOfVariant(row: Fields, approved: ReadonlySet<string>): ((place: string) => Text) | null {
  if (!approved.has(tidy(row.variant_of))) return messages.withoutOriginal;
  return checkVariant(row.question, row.variant_of).length > 0 ? messages.failedRow : null;
}

/** She may have deleted some of its columns, and another file may happen to have one of their names. */
function isDraftSheet(table: Table): boolean {
  const status = findColumn(table, ['draft_status']);
  const has = (name: DraftColumn): boolean => findColumn(table, [name]) !== -1;
  return (
    (has('drafted_claim') && has('cited_passage')) ||
    table.rows.some((row) => cellText(row, status).startsWith(sheetStates.waiting))
  );
}

function readFields(table: Table): Map<TableRow, Fields> {
  const columns = ['question', 'claim', 'level', ...draftColumns].map(
    (name) => [name, findColumn(table, [name])] as const,
  );
  let question = '';
  return new Map(
    table.rows.map((row) => {
      const fields = Object.fromEntries(
        columns.map(([name, column]) => [name, cellText(row, column).replace(FORMULA_GUARD, '')]),
      ) as Fields;
      question = fields.question || question;
      return [row, { ...fields, question }];
    }),
  );
}

/** What is marked as approved in a sheet of drafts. A question's own approval has no claim. */
export function approvalsIn(table: Table): { question: string; claim: string }[] {
  if (!isDraftSheet(table)) return [];
  return [...readFields(table).values()].flatMap(({ question, claim, draft_status, question_status }) => [
    ...(isApproved(question_status) ? [{ question, claim: '' }] : []),
    ...(isApproved(draft_status) && claim ? [{ question, claim }] : []),
  ]);
}

function restore(cases: readonly ReadCase[], fields: Map<TableRow, Fields>, drafts: Map<TableRow, Drafted>): void {
  const keys = new Map(cases.map(({ draft }) => [draft.question, draft.key]));
  for (const { draft, row, claims } of cases) {
    const own = fields.get(row);
    const depth = depths.find((it) => it === own?.depth);
    const level = perturbations.find((it) => it === own?.perturbation);
    const parent = keys.get(tidy(own?.variant_of ?? ''));
    Object.assign(
      draft.detail,
      depth && { depth },
      level && parent && { perturbation: { level, parent } },
      own?.question_status && { drafted: { model: own.drafted_by } },
    );
    for (const claim of claims) {
      const drafted = drafts.get(claim.spot.row);
      if (drafted) claim.draft.detail.drafted = drafted;
    }
  }
}

/**
 * If the table is a sheet of drafts, leaves in it only the questions and claims that are approved, and says what it
 * took out. A row that she added, which has no status and no draft, is her own.
 */
export function keepApprovedDrafts(table: Table): DraftSheet | null {
  if (!isDraftSheet(table)) return null;
  // Under other headers, a draft could be read as an ordinary claim.
  const renamed = ['question', 'claim'].find((name) => findColumn(table, [name]) === -1);
  if (renamed) throw new UserError(messages.renamedColumn(table.fileName, renamed));
  for (const column of new Set(table.merges.map(({ left }) => left))) fillMerged(table, column);
  const fields = readFields(table);
  const [question = -1, claim = -1, level = -1] = ['question', 'claim', 'level'].map((name) =>
    findColumn(table, [name]),
  );
  const leaveOut = (text: Text, place?: string): unknown => table.notices.push(noticeOf('skipped', text, place));

  const refused = new Set<string>();
  for (const [wording, rows] of groupBy(fields.values(), (row) => row.question)) {
    const states = rows.map((row) => row.question_status).filter(Boolean);
    if (states.length > 0 && !states.some(isApproved)) refused.add(wording);
  }
  const unapprovedQuestions = refused.size;
  const approved = new Set(
    [...fields.values()].flatMap((row) => (refused.has(row.question) ? [] : tidy(row.question))),
  );
  const drafts = new Map<TableRow, Drafted>();
  let unapproved = 0;
  for (const [row, own] of fields) {
    const place = placeOf(table, row, claim);
    const fault = own.variant_of && !refused.has(own.question) && faultOfVariant(own, approved);
    if (fault) {
      refused.add(own.question);
      leaveOut(fault(placeOf(table, row, question)), placeOf(table, row, question));
    }
    const wasDrafted =
      own.drafted_claim !== '' || own.cited_passage !== '' || own.draft_status.startsWith(sheetStates.waiting);
    if (own.claim === '' || !wasDrafted || refused.has(own.question)) continue;
    const drafted = isApproved(own.draft_status) ? draftOf(own) : undefined;
    if (drafted) drafts.set(row, drafted);
    else for (const column of [claim, level]) row.cells[column] = '';
    if (drafted === null) leaveOut(messages.failedRow(place), place);
    if (drafted === undefined) unapproved += 1;
  }
  const aboutQuestions = messages.unapprovedQuestions(unapprovedQuestions, 'question_status');
  if (unapprovedQuestions > 0) leaveOut(aboutQuestions);
  if (unapproved > 0) leaveOut(messages.unapprovedRows(unapproved, 'draft_status'));

  table.rows = table.rows.filter((row) => !refused.has(fields.get(row)?.question ?? ''));
  for (const column of draftColumns.map((name) => findColumn(table, [name])).filter((it) => it !== -1)) {
    for (const row of table.rows) if (column < row.cells.length) row.cells[column] = '';
    table.columns[column] = '';
  }
  for (const { cells } of table.rows) cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
  return {
    mapping: { layout: 'claims', rubricColumn: 'claim', levelColumn: 'level' },
    obstacle: table.rows.length === 0 && unapprovedQuestions > 0 ? aboutQuestions : null,
    restore: (cases) => restore(cases, fields, drafts),
  };
}
