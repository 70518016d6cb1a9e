import { z } from 'zod';
import { readBoolean } from '../../../../../shared/judges/loose-values';
import { unknownLessons } from '../../../../../shared/lessons';
import { judgedMessages as messages } from '../../../../../shared/methods/rubric/messages/import-judged';
import {
  claimKinds,
  DISMISSED,
  harmValues,
  isHarmKind,
  MET,
  NOT_MET,
  SCREENED,
  SCREENING_KEY,
} from '../../../../../shared/methods/rubric/model';
import { actionKinds } from '../../../../../shared/model';
import type { Setup } from '../../../../../shared/setup';
import { isRecord } from '../../../../../shared/validation';
import { nameKey } from '../../../import/sheet';
import { recordSheetNames } from '../../../results/record-tables';
import type { ClaimDraft } from '../../../store/draft';
import { claimHash } from '../../../store/records';
import { exportedAnswerHash, labelOf, sheetNames } from '../export/format';
import type { SheetRow } from './export-sheets';
import { type JudgedAnswer, keepAsDecision, resultAt } from './judged-answer';
import { matchItems, verdictOf } from './judged-claims';
import { passagesIn, readGrade } from './judged-passages';
import { readResultCell, recordsIn } from './result-cell';

export const claimColumns = [
  ...['answer', 'kind', 'claim', 'claim_number', 'claim_key', 'claim_hash', 'answer_hash', 'outcome'],
  ...['decision', 'comment', 'exported_decision', 'exported_comment'],
] as const;
export const voteColumns = [
  'answer',
  'claim_key',
  'judge',
  'model',
  'value',
  'reason',
  'quote',
  'counts',
  'latency_ms',
  'time',
] as const;
/** Exports of the first release lack these. */
export const setupColumns = ['model_version', 'setup'] as const;
export const historyColumns = ['answer', 'comment', 'record'] as const;

type ClaimRow = SheetRow<(typeof claimColumns)[number]>;

/** One case's rows on the sheets that follow the first. */
export interface ExportedCase {
  claims: ClaimRow[];
  votes: SheetRow<(typeof voteColumns | typeof setupColumns)[number]>[];
  history: SheetRow<(typeof historyColumns)[number]>[];
}

const recordSchema = z.object({
  uid: z.string().min(1),
  claimKey: z.string(),
  reviewer: z.string(),
  value: z.string().nullable(),
  flagged: z.boolean(),
  settles: z.array(z.object({ reviewer: z.string(), value: z.string() })).nullable(),
  supersedes: z.array(z.string()),
  blind: z.boolean(),
  kind: z.enum(actionKinds),
  at: z.string(),
  stale: z.boolean(),
});

/** A value as it is stored or as a person types it. Null when it is none that this kind of claim can have. */
function valueFor(kind: string, written: string): string | null {
  if (isHarmKind(kind)) return harmValues.find((value) => value === nameKey(written)) ?? null;
  if (kind === claimKinds.screening) return nameKey(written) === SCREENED ? SCREENED : null;
  if (kind === claimKinds.passage) return nameKey(written) === DISMISSED ? DISMISSED : readGrade(written);
  const met = written === MET || (written !== NOT_MET && readBoolean(written));
  return typeof met === 'boolean' ? (met ? MET : NOT_MET) : null;
}

function addPassages(judged: JudgedAnswer, rows: ClaimRow[], voted: Set<string>): void {
  const details = new Map(passagesIn(resultAt(judged, 'irrelevant')).map(({ claim }) => [claim.key, claim.detail]));
  const passages = new Map(rows.filter(({ kind }) => kind === claimKinds.passage).map((row) => [row.claim_key, row]));
  for (const [key, row] of passages) {
    const detail = { ...details.get(key), ...(!voted.has(key) && row.exported_decision !== '' && { added: true }) };
    judged.answer.claims.push({
      key,
      kind: claimKinds.passage,
      number: Number(row.claim_number),
      text: row.claim,
      level: '',
      detail,
    });
  }
}

/** The guideline check is not in the workbook, so of its statements only those that a reviewer said something about count. */
function addMarks({ answer }: JudgedAnswer, rows: ClaimRow[]): void {
  const marks = new Map(rows.filter(({ kind }) => isHarmKind(kind)).map((row) => [row.claim_key, row]));
  for (const [key, { kind, claim: text, claim_number: number }] of marks) {
    const detail = kind === claimKinds.statement ? { origin: 'model' } : { added: true };
    answer.claims.push({ key, kind, number: Number(number), text, level: '', detail });
  }
}

/** What the first sheet now says of each claim and passage, by key. */
function statedResults(judged: JudgedAnswer): Map<string, string | null> {
  const cell = resultAt(judged, 'judged');
  const stated = new Map<string, string | null>();
  for (const [{ draft }, { judge_results: results }] of matchItems(recordsIn(cell.value, cell), judged.claims)
    .matched) {
    stated.set(draft.key, isRecord(results) ? verdictOf(results.final_results) : null);
  }
  for (const { claim, graded } of passagesIn(resultAt(judged, 'irrelevant')))
    stated.set(claim.key, readGrade(graded?.final_level));
  return stated;
}

/** Takes in what was typed into the export since. The decisions that it replaces stay in the history. */
function readEdits(judged: JudgedAnswer, rows: ClaimRow[]): void {
  const { answer, findings } = judged;
  const stated = statedResults(judged);
  const replacing = (claimKey: string): { supersedes: string[] } => ({
    supersedes: answer.decisions.filter((decision) => decision.claimKey === claimKey).map(({ uid }) => uid),
  });
  for (const row of rows) {
    const { claim_key: key, kind } = row;
    const [typed, first] = [row.decision.trim(), stated.get(key)];
    const value = valueFor(kind, typed);
    const comment = row.comment.trim() === row.exported_comment.trim() ? undefined : row.comment;
    const retyped = typed !== row.exported_decision && (value === null || labelOf(value) !== row.exported_decision);
    if (retyped && typed !== '' && value === null) {
      findings.note('skipped', messages.unreadableDecision(sheetNames.claims, row.line, typed));
    } else if (retyped) {
      keepAsDecision(judged, key, value, { comment: row.comment, ...replacing(key) });
      findings.note('warning', messages.typedDecisions(sheetNames.claims), 'typed');
      continue;
    }
    if (first && labelOf(first) !== row.outcome) {
      keepAsDecision(judged, key, first, { comment: comment ?? '', ...replacing(key) });
      const column = judged.columns[kind === claimKinds.passage ? 'irrelevant' : 'judged'];
      findings.warn(
        { row: judged.row, column, claim: { number: Number(row.claim_number), id: null } },
        messages.edited(labelOf(first)),
      );
    } else if (comment) keepAsDecision(judged, key, null, { comment });
  }
}

/** The votes, passages and decisions of one answer in our own export. They count only for the text that was exported. */
export function readExportedAnswer(
  judged: JudgedAnswer,
  exported: ExportedCase,
  setups: ReadonlyMap<string, Setup>,
): void {
  const { answer, question, findings } = judged;
  const own = <Row extends { answer: string }>(rows: Row[]): Row[] =>
    rows.filter((row) => row.answer.trim() === answer.model);
  const [rows, votes] = [own(exported.claims), own(exported.votes).filter(({ counts }) => /^(true|1)$/i.test(counts))];
  const answerHash = exportedAnswerHash(question, answer.text);
  const unchanged = rows.every((row) => row.answer_hash === answerHash);
  if (unchanged) addPassages(judged, rows, new Set(votes.map((vote) => vote.claim_key)));
  if (unchanged) addMarks(judged, rows);

  const claims = new Map<string, ClaimDraft>(
    [...judged.claims.map(({ draft }) => draft), ...answer.claims].map((claim) => [claim.key, claim]),
  );
  const kindOf = (key: string): string | undefined =>
    key === SCREENING_KEY ? claimKinds.screening : claims.get(key)?.kind;
  const current = rows.filter(({ claim_key: key, claim_hash: hash }) => {
    const claim = claims.get(key);
    return unchanged && (claim ? claim.kind !== claimKinds.rubric || claimHash(claim) === hash : key === SCREENING_KEY);
  });
  const counting = new Set([...current.map((row) => row.claim_key), ...(unchanged ? [SCREENING_KEY] : [])]);
  if (current.length < rows.length) {
    findings.warn(
      { row: judged.row, column: judged.column },
      messages.changedSinceExport(rows.length - current.length),
    );
  }

  for (const {
    claim_key: claimKey,
    judge,
    model,
    value,
    reason,
    quote,
    latency_ms: latency,
    time,
    ...asked
  } of votes) {
    if (!counting.has(claimKey) || kindOf(claimKey) === claimKinds.statement) continue;
    const at = time === '' ? '' : (new Date(`${time.replace(' ', 'T')}Z`).toJSON() ?? '');
    const setup = setups.get(asked.setup);
    answer.votes.push({
      claimKey,
      judge,
      model,
      modelVersion: asked.model_version,
      setup,
      ...(setup?.lessons && { detail: { lessons: unknownLessons(setup.lessons) } }),
      value: valueFor(kindOf(claimKey) ?? '', value),
      reason,
      quote,
      latencyMs: Number(latency) || 0,
      at,
    });
  }
  for (const { record, comment, line } of own(exported.history).filter((row) => row.record !== '')) {
    const { data } = recordSchema.safeParse(readResultCell(record).value);
    const kind = data && kindOf(data.claimKey);
    if (!data || (kind && data.value !== null && valueFor(kind, data.value) !== data.value))
      findings.note('skipped', messages.brokenRecord(recordSheetNames.history, line));
    else if (kind) answer.decisions.push({ ...data, comment, stale: data.stale || !counting.has(data.claimKey) });
  }
  readEdits(judged, current);
}
