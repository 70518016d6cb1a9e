import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { UserError } from '../../../../../shared/errors';
import type { DraftedCase, DraftedClaim, DraftState, Flag } from '../../../../../shared/methods/rubric/drafting/model';
import { type DraftColumn, draftColumns, sheetStates } from '../../../../../shared/methods/rubric/drafting/sheet';
import { draftingMessages as messages } from '../../../../../shared/methods/rubric/messages/drafting';
import { formatOf } from '../../../../../shared/output-format';
import { writeCsv } from '../../../export/csv';
import type { Cell, Column, Row, Table } from '../../../export/table';
import { writeWorkbook } from '../../../export/workbook';
import { readTable } from '../../../import/table';
import { approvalsIn } from '../import/draft-sheet';
import { tidy } from '../import/keys';

type Header = 'question' | 'claim' | 'level' | DraftColumn;

const headers: Header[] = ['question', 'claim', 'level', ...draftColumns];
const choices = [sheetStates.accepted, sheetStates.waiting];
const looks: Partial<Record<Header, Omit<Column, 'header'>>> = {
  question: { width: 45, wrap: true },
  claim: { width: 50, wrap: true },
  draft_status: { width: 20, wrap: true, choices },
  draft_notes: { width: 35, wrap: true },
  cited_words: { width: 50, wrap: true },
  question_status: { width: 20, choices },
  ...Object.fromEntries(
    ['cited_document', 'cited_section', 'cited_passage', 'variant_of', 'drafted_claim'].map((name) => [
      name,
      { width: 25 },
    ]),
  ),
};

function stateOf({ state, flags }: { state: DraftState; flags: Flag[] }): string {
  if (state === 'accepted') return sheetStates.accepted;
  return flags.some(({ blocks }) => blocks) ? sheetStates.blocked : sheetStates.waiting;
}

function rowOf(item: DraftedCase, parent: string | undefined, claim?: DraftedClaim): Row {
  const { question, draft, outcome, reason, depth, perturbation } = item;
  const { model = draft?.model, citation = null, text, level } = claim?.drafted ?? {};
  const notes = [...(claim?.flags ?? []), ...(draft?.flags ?? [])].map((flag) => flag.text);
  const cells: Record<Header, Cell> = {
    ...{ question, claim: claim?.text, level: claim?.level },
    draft_status: claim ? stateOf(claim) : sheetStates[outcome === 'drafted' ? 'none' : outcome],
    draft_notes: [...(reason && !claim ? [reason] : []), ...notes].map(({ en }) => en).join('\n'),
    ...{ cited_words: citation?.quote, cited_document: citation?.document, cited_section: citation?.section },
    ...{ cited_page: citation?.page, cited_passage: citation?.text },
    ...{ question_status: draft && stateOf(draft), depth, perturbation: perturbation?.level, variant_of: parent },
    ...{ drafted_by: model, drafted_claim: text, drafted_level: level },
  };
  const tone = cells.draft_status === sheetStates.blocked ? 'bad' : undefined;
  return { cells: headers.map((header) => cells[header]), tones: { draft_status: tone } };
}

/** What she approved in Excel is kept nowhere else. */
async function protectApprovals(output: string, cases: readonly DraftedCase[]): Promise<void> {
  // A file that is no table holds none.
  const table = existsSync(output) ? await readTable(output).catch(() => null) : null;
  if (!table) return;
  const keyOf = (question: string, claim: string): string => `${tidy(question)}\n${tidy(claim)}`;
  const accepted = new Set(
    cases.flatMap(({ question, caseId, claims }) => [
      ...(caseId === null ? [] : [keyOf(question, '')]),
      ...claims.flatMap(({ state, text }) => (state === 'accepted' ? keyOf(question, text) : [])),
    ]),
  );
  if (approvalsIn(table).some(({ question, claim }) => !accepted.has(keyOf(question, claim))))
    throw new UserError(messages.holdsApprovals(basename(output)));
}

/** One drafted claim a row. A question with none has one row, which says why. Rejected drafts are left out. */
export async function sheetJob(input: { cases: DraftedCase[]; output: string; partial: string }): Promise<null> {
  await protectApprovals(input.output, input.cases);
  const questions = new Map(input.cases.map(({ key, question }) => [key, question]));
  const rows = input.cases.flatMap((item) => {
    const claims = item.claims.filter(({ state }) => state !== 'rejected');
    const parent = questions.get(item.perturbation?.parent ?? '');
    if (item.draft?.state === 'rejected') return [];
    return claims.length > 0 ? claims.map((claim) => rowOf(item, parent, claim)) : [rowOf(item, parent)];
  });
  const table: Table = { name: 'Drafts', columns: headers.map((header) => ({ header, ...looks[header] })), rows };
  await (formatOf(input.output) === 'csv' ? writeCsv(input.partial, table) : writeWorkbook(input.partial, [table]));
  return null;
}
