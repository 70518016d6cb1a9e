import type { Assessed, AssessedCase } from '../../../shared/assessment';
import type { Claim, ClaimContent, Decision, PanelMember } from '../../../shared/model';
import { formatCount } from '../../../shared/text';
import { cellSafeJson } from '../export/cell-text';
import { type Cell, type Column, type Row, RowGroups, type Table, timeCell } from '../export/table';
import type { ReviewReader } from '../review/reader';
import type { DecisionDraft } from '../store/draft';
import type { ClaimEdit } from '../store/records';
import { readPrompts, readSetups } from '../store/setups';

/** Excel keeps the bare name "History" for itself. */
export const recordSheetNames = { votes: 'Votes', history: 'History of decisions', settings: 'Settings' } as const;

/** Words a stored vote or decision. */
type Label = (value: string) => string;

const hidden = (header: string): Column => ({ header, hidden: true });
const time: Column = { header: 'time', width: 19 };
const placeColumns: Column[] = [
  { header: 'case' },
  { header: 'answer', width: 22 },
  { header: 'claim_number' },
  { header: 'kind', width: 11 },
  { header: 'claim', width: 50, wrap: true },
];

function json(value: unknown): string {
  return cellSafeJson(JSON.stringify(value));
}

function votesTable(reader: ReviewReader, label: Label): Table {
  function* rowsOf({ answers }: AssessedCase): Generator<Row> {
    for (const { record, assessment } of answers) {
      const claims = new Map(record.claims.map((claim) => [claim.id, claim]));
      const counted = new Set(assessment.items.flatMap((item) => item.votes.map((vote) => vote.id)));
      const order = new Map(assessment.items.map((item, index) => [item.claim.id, index]));
      const orderOf = (claimId: number): number => order.get(claimId) ?? order.size;
      for (const vote of record.votes.toSorted((a, b) => orderOf(a.claimId) - orderOf(b.claimId))) {
        const claim = claims.get(vote.claimId);
        const { judge, model, value, reason, quote } = vote;
        const counts = counted.has(vote.id);
        const cells = [
          ...[record.case.position, record.model.name, claim?.number, claim?.kind, claim?.text],
          ...[
            judge,
            model,
            value === null ? 'No vote' : label(value),
            reason,
            quote,
            quote === '' ? null : vote.quoteFound,
          ],
          ...[counts, Math.round(vote.latencyMs) || null, timeCell(vote.at), record.case.key, claim?.key, value],
          ...[vote.modelVersion, vote.setup],
        ];
        yield { cells, tone: counts ? (value === null ? 'warning' : undefined) : 'muted' };
      }
    }
  }
  const columns = [
    ...placeColumns,
    ...['judge', 'model'].map((header) => ({ header, width: 16 })),
    { header: 'vote', width: 12 },
    { header: 'reason', width: 60, wrap: true },
    { header: 'quote', width: 44, wrap: true },
    ...['quote_found', 'counts', 'latency_ms'].map((header) => ({ header })),
    time,
    ...['case_key', 'claim_key', 'value'].map(hidden),
    { header: 'model_version', width: 22 },
    { header: 'setup', width: 14 },
  ];
  return { name: recordSheetNames.votes, columns, rows: new RowGroups(() => reader.cases(), rowsOf), freeze: 2 };
}

const actions: Record<Decision['kind'], string> = {
  decide: 'Decision',
  bulk: 'Bulk confirmation',
  edit: 'Edit',
  undo: 'Undo',
  redo: 'Redo',
};

/** What the history says of an edit. A workbook that is opened again is read by these words. */
export const editWords = { retired: 'Retired.', restored: 'Added or restored.', undo: actions.undo } as const;

function* decisionRows({ record, assessment }: Assessed, label: Label): Generator<Row> {
  if (record.decisions.length === 0) return;
  const claims = new Map(record.claims.map((claim) => [claim.id, claim]));
  const bases = new Map(assessment.items.map((item) => [item.claim.id, item.basis]));
  const replaced = new Set(record.decisions.flatMap((decision) => decision.supersedes));
  for (const { answerId: _, claimId, comment, ...decision } of record.decisions) {
    const claim = claims.get(claimId);
    const stale = bases.get(claimId) !== decision.basis;
    const status = replaced.has(decision.uid) ? 'Replaced' : stale ? 'Stale' : 'Current';
    const settles = decision.settles?.map(({ reviewer, value }) => `${reviewer} (${label(value)})`).join(', ');
    const draft: Omit<DecisionDraft, 'comment'> = { ...decision, claimKey: claim?.key ?? '', stale };
    const cells = [
      ...[timeCell(decision.at), decision.reviewer, record.case.position, record.model.name],
      ...[claim?.number, claim?.kind, claim?.text, actions[decision.kind]],
      ...[decision.value === null ? null : label(decision.value), comment, decision.flagged, decision.blind, status],
      ...[settles && `Settles ${settles}`, record.case.key, record.answer.key, json(draft)],
    ];
    yield { cells, tone: status === 'Current' ? undefined : 'muted' };
  }
}

export function changeOf(before: ClaimContent, after: ClaimContent): string {
  return [
    before.retired !== after.retired && (after.retired ? editWords.retired : editWords.restored),
    before.level !== after.level && `Level changed from ${before.level} to ${after.level}.`,
    before.text !== after.text && `Wording changed from “${before.text}” to “${after.text}”.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function historyTable(reader: ReviewReader, label: Label): Table {
  function* rows(): Generator<Row> {
    const edits = new Map<number, ClaimEdit[]>();
    for (const edit of reader.claimEdits()) edits.set(edit.claimId, [...(edits.get(edit.claimId) ?? []), edit]);
    for (const { case: item, claims, answers } of reader.cases(reader.reviewedCases())) {
      const own = answers.flatMap(({ record }) =>
        record.claims
          .filter((claim) => claim.answerId !== null)
          .map((claim): [Claim, string] => [claim, record.model.name]),
      );
      for (const [claim, model] of [...claims.map((claim): [Claim, string] => [claim, 'All']), ...own]) {
        for (const { at, reviewer, kind, before, after } of edits.get(claim.id) ?? []) {
          const place = [timeCell(at), reviewer, item.position, model, claim.number, claim.kind, after.text];
          yield [...place, actions[kind], null, null, null, null, null, changeOf(before, after), item.key];
        }
      }
      for (const answer of answers) yield* decisionRows(answer, label);
    }
  }
  const columns = [
    time,
    { header: 'reviewer', width: 16 },
    ...placeColumns,
    { header: 'action', width: 18 },
    { header: 'decision' },
    { header: 'comment', width: 40, wrap: true },
    ...['flagged', 'blind', 'status'].map((header) => ({ header })),
    { header: 'details', width: 50, wrap: true },
    ...['case_key', 'answer_key', 'record'].map(hidden),
  ];
  return { name: recordSheetNames.history, columns, rows: rows(), freeze: 2 };
}

/** Nested settings as rows such as "points.A1". */
function flatten(name: string, value: unknown): Cell[][] {
  if (Array.isArray(value)) return [[name, json(value)]];
  if (typeof value !== 'object' || value === null) return [[name, value as Cell]];
  const snakeCase = (key: string): string => key.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.entries(value).flatMap(([key, inner]) => flatten(name ? `${name}.${key}` : snakeCase(key), inner));
}

export function memberName({ id, model }: PanelMember): string {
  return model === '' || model === id ? id : `${id} (${model})`;
}

function settingsTable(reader: ReviewReader): Table {
  const calls = reader
    .calls()
    .map(
      ({
        judge,
        model,
        host,
        promptVersion,
        settings,
        requests,
        inputTokens,
        outputTokens,
        cachedTokens,
        reasoningTokens,
      }) => [
        `requests to ${judge}`,
        `${formatCount(requests)} to ${model} at ${host}, with prompt ${promptVersion} and settings ${json(settings)}; ` +
          `${formatCount(inputTokens)} tokens sent and ${formatCount(outputTokens)} received` +
          (cachedTokens > 0 ? `; ${formatCount(cachedTokens)} of those sent were cached` : '') +
          (reasoningTokens > 0 ? `; ${formatCount(reasoningTokens)} of those received were reasoning` : ''),
      ],
    );
  const forReopening = {
    settings_json: reader.settings,
    panel_json: reader.panel,
    source_json: reader.source,
    setups_json: Object.fromEntries(readSetups(reader.store.db)),
    prompts_json: readPrompts(reader.store.db),
  };
  const rows: Row[] = [
    ['title', reader.title],
    ['review_id', reader.id],
    ['method', reader.method.id],
    ['exported', new Date()],
    ['time_zone', 'Every time in this workbook is UTC.'],
    ['sample', reader.sample],
    ...(reader.sample ? [['note', 'The content and the votes are model-written examples.']] : []),
    ['cases', reader.caseIds.length],
    ['models', reader.models.map(({ name }) => name).join(', ')],
    ...Object.entries(reader.panel).map(([role, members]) => [`${role}s`, members.map(memberName).join(', ')]),
    ...flatten('', reader.settings),
    ...calls,
    ...reader.notices.map((notice): Row => ({ cells: [notice.severity, notice.text.en], tone: 'warning' })),
    ...Object.entries(forReopening).map(([name, value]): Row => ({ cells: [name, json(value)], tone: 'muted' })),
  ];
  const columns: Column[] = [
    { header: 'setting', width: 28 },
    { header: 'value', width: 110, wrap: true },
  ];
  return { name: recordSheetNames.settings, columns, rows, filter: false };
}

/** Votes, History and Settings, which every method's workbook has. Writing them walks the review twice. */
export function recordTables(reader: ReviewReader, label: Label = (value) => value): Table[] {
  return [votesTable(reader, label), historyTable(reader, label), settingsTable(reader)];
}
