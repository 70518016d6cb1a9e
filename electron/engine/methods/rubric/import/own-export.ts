import { z } from 'zod';
import type { Mapping } from '../../../../../shared/methods/rubric/import-calls';
import { judgedMessages as messages } from '../../../../../shared/methods/rubric/messages/import-judged';
import { claimKinds } from '../../../../../shared/methods/rubric/model';
import { type Detail, type Panel, roleIds } from '../../../../../shared/model';
import type { Prompt } from '../../../../../shared/setup';
import { promptSchema, setupSchema } from '../../../../../shared/setup';
import type { Text } from '../../../../../shared/text';
import type { Workbook } from '../../../import/sheet';
import { cellText, type Table } from '../../../import/table';
import { recordSheetNames } from '../../../results/record-tables';
import { CASE_KEY_COLUMN, CASE_NUMBER_COLUMN, sheetNames } from '../export/format';
import type { ReadCase } from './cases';
import { turnsOf } from './conversation';
import { ExportSheets } from './export-sheets';
import {
  claimColumns,
  type ExportedCase,
  historyColumns,
  readExportedAnswer,
  setupColumns,
  voteColumns,
} from './exported-answer';
import type { JudgedAnswer } from './judged-answer';
import { notRestored } from './not-restored';
import { adopt, pair } from './pairing';
import { readResultCell } from './result-cell';

/** What a workbook that we exported holds beyond GAPS's columns. */
export interface OwnExport {
  id?: string;
  title?: string;
  sample: boolean;
  settings: Detail;
  panel?: Panel;
  prompts?: Prompt[];
  mapping: Mapping;
  /** Gives the cases and their claims the keys and numbers that they had. */
  restore(cases: ReadCase[]): void;
  /** Passes each case's rows through `change` before they are used. */
  changeRecords(change: (records: ExportedCase) => ExportedCase): void;
  /** Absent when sheets were deleted, and only the first is left to go by. */
  read?(judged: JudgedAnswer): void;
}

const optional = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);
const storedSchema = z.object({
  settings_json: optional(z.record(z.string(), z.unknown())),
  panel_json: optional(
    z.partialRecord(
      z.enum(roleIds),
      z.array(z.object({ id: z.string(), model: z.string(), idle: z.boolean().optional() })),
    ),
  ),
  setups_json: optional(z.record(z.string(), setupSchema)),
  prompts_json: optional(z.array(promptSchema)),
  source_json: optional(
    z.object({ questionColumn: z.string(), rubricColumn: z.string(), categoryColumn: z.string().nullable() }),
  ),
});

function restoreCases(table: Table, cases: ReadCase[]): Map<string, number> {
  const [keyColumn, numberColumn] = [table.columns.indexOf(CASE_KEY_COLUMN), table.columns.indexOf(CASE_NUMBER_COLUMN)];
  const pairs = new Map<ReadCase['draft'], { key: string }>();
  const positions = new Map<string, number>();
  for (const { draft, row } of cases) {
    const [key, position] = [cellText(row, keyColumn), Number(cellText(row, numberColumn))];
    // A row that was copied has another's key, and is a new case.
    if (key === '' || positions.has(key) || !(Number.isInteger(position) && position > 0)) continue;
    positions.set(key, position);
    pairs.set(draft, { key });
  }
  const drafts = cases.map(({ draft }) => draft);
  adopt(drafts, pairs);
  let last = [...positions.values()].reduce((most, position) => Math.max(most, position), 0);
  for (const draft of drafts) draft.position = positions.get(draft.key) ?? ++last;
  return positions;
}

function restoreClaims({ claims }: ReadCase, exported: ExportedCase['claims']): void {
  const rubric = new Map(exported.filter(({ kind }) => kind === claimKinds.rubric).map((row) => [row.claim_key, row]));
  const stored = [...rubric.values()]
    .map((row) => ({ key: row.claim_key, text: row.claim, number: Number(row.claim_number) }))
    .sort((a, b) => a.number - b.number);
  const drafts = claims.map(({ draft }) => draft);
  const pairs = pair(drafts, stored, [
    [({ text }) => text, ({ text }) => text],
    [({ number }) => number, ({ number }) => number],
  ]);
  adopt(drafts, pairs);
  if (pairs.size === drafts.length) for (const [draft, { number }] of pairs) draft.number = number;
}

async function readRecords(
  sheets: ExportSheets,
  change: (records: ExportedCase) => ExportedCase,
): Promise<((position: number) => ExportedCase) | null> {
  const claims = await sheets.byCase(sheetNames.claims, claimColumns);
  const votes = await sheets.byCase(recordSheetNames.votes, voteColumns, setupColumns);
  const history = await sheets.byCase(recordSheetNames.history, historyColumns);
  if (!claims || !votes || !history) return null;
  let last: (ExportedCase & { position: number }) | undefined;
  return (position) => {
    if (last?.position !== position) {
      last = { position, ...change({ claims: claims(position), votes: votes(position), history: history(position) }) };
    }
    return last;
  };
}

/** Null for any other file. Puts back the table's texts that were too long for their cells. */
export async function readOwnExport(
  book: Workbook,
  table: Table,
  warn: (text: Text) => void,
): Promise<OwnExport | null> {
  if (!table.columns.includes(CASE_KEY_COLUMN)) return null;
  const sheets = await ExportSheets.open(book);
  for (const row of table.rows) row.cells = row.cells.map((cell) => sheets.whole(cell));
  const facts = new Map<string, string>();
  await sheets.scan(recordSheetNames.settings, ['setting', 'value'], ({ setting, value }) => facts.set(setting, value));
  const json = Object.keys(storedSchema.shape).map((name) => [name, readResultCell(facts.get(name) ?? '').value]);
  const {
    settings_json: settings,
    panel_json: panel,
    source_json: source,
    setups_json: setupsByKey = {},
    prompts_json: prompts,
  } = storedSchema.parse(Object.fromEntries(json));
  let change = (records: ExportedCase): ExportedCase => records;
  const recordsOf = await readRecords(sheets, (records) => change(records));
  if (!recordsOf || !settings) warn(messages.incompleteExport(table.fileName));
  for (const warning of await notRestored(sheets, table.fileName)) warn(warning);

  const setups = new Map(Object.entries(setupsByKey));
  let positions = new Map<string, number>();
  return {
    id: facts.get('review_id'),
    title: facts.get('title'),
    sample: /^true$/i.test(facts.get('sample') ?? ''),
    settings: settings ?? {},
    prompts,
    panel: recordsOf ? panel : undefined,
    mapping: Object.fromEntries(
      Object.entries(source ?? {}).filter(([, name]) => name === null || table.columns.includes(name)),
    ),
    changeRecords(given): void {
      change = given;
    },
    restore(cases: ReadCase[]): void {
      positions = restoreCases(table, cases);
      for (const read of cases) {
        const turns = settings?.scoring === 'healthbench' ? turnsOf(read.draft.question) : undefined;
        if (turns) read.draft.detail.turns = turns;
        if (recordsOf) restoreClaims(read, recordsOf(positions.get(read.draft.key) ?? 0).claims);
      }
    },
    read: recordsOf
      ? (judged) => readExportedAnswer(judged, recordsOf(positions.get(judged.caseKey) ?? 0), setups)
      : undefined,
  };
}
