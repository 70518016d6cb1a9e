import type { Answer, AnswerRecord, Case, Claim, ClaimContent, Decision, Model, Vote } from '../../../shared/model';
import type { Database } from './database';
import { hashOf } from './hash';

/** The last rows of the append-only tables at one moment. Reading up to them gives that moment's review. */
export interface Marks {
  calls: number;
  votes: number;
  decisions: number;
  claims: number;
  claimEdits: number;
  audit: number;
}

export interface CaseRecord {
  case: Case;
  /** The claims on all its answers, retired ones included. */
  claims: Claim[];
  answers: AnswerRecord[];
}

export interface ClaimEdit {
  uid: string;
  claimId: number;
  reviewer: string;
  kind: Decision['kind'];
  at: string;
  before: ClaimContent;
  after: ClaimContent;
}

const flag = (column: string): string => `json(iif(${column}, 'true', 'false'))`;

const caseJson = `json_object('id', id, 'key', key, 'position', position, 'question', question, 'category', category,
  'detail', json(detail))`;
const answerJson = `json_object('id', id, 'key', key, 'caseId', case_id, 'modelId', model_id, 'text', text,
  'hash', hash, 'detail', json(detail))`;
const claimJson = `json_object('id', id, 'key', key, 'caseId', case_id, 'answerId', answer_id, 'parentId', parent_id,
  'kind', kind, 'number', number, 'text', text, 'level', level, 'retired', ${flag('retired')}, 'hash', hash,
  'detail', json(detail))`;
const voteJson = `json_object('id', id, 'answerId', answer_id, 'claimId', claim_id, 'judge', judge, 'model', model,
  'modelVersion', model_version, 'setup', setup,
  'value', value, 'reason', reason, 'quote', quote, 'quoteFound', ${flag('quote_found')}, 'basis', basis,
  'latencyMs', latency_ms, 'at', at, 'detail', json(detail))`;
const decisionJson = `json_object('uid', uid, 'answerId', answer_id, 'claimId', claim_id, 'reviewer', reviewer,
  'value', value, 'comment', comment, 'flagged', ${flag('flagged')}, 'settles', json(settles),
  'supersedes', json(supersedes), 'basis', basis, 'blind', ${flag('blind')}, 'kind', kind, 'at', at)`;
const editJson = `json_object('uid', uid, 'claimId', claim_id, 'reviewer', reviewer, 'kind', kind, 'at', at,
  'before', json(old_content), 'after', json(new_content))`;

export function claimHash({ text, detail }: Pick<ClaimContent, 'text' | 'detail'>): string {
  return hashOf(text, detail.desc ?? '');
}

export function answerHash(question: string, text: string | null): string {
  return hashOf(question, text);
}

export function readMarks(db: Database): Marks {
  const last = (table: string): string => `(SELECT ifnull(max(id), 0) FROM ${table})`;
  return db.json(`SELECT json_object('calls', ${last('calls')}, 'votes', ${last('votes')},
    'decisions', ${last('decisions')}, 'claims', ${last('claims')}, 'claimEdits', ${last('claim_edits')},
    'audit', ${last('audits')})`);
}

export function readModels(db: Database): Model[] {
  return db.json(`SELECT json_group_array(json_object('id', id, 'name', name, 'detail', json(detail))
    ORDER BY position, id) FROM models WHERE included`);
}

export function readCaseIds(db: Database): number[] {
  return db.json('SELECT json_group_array(id ORDER BY position, id) FROM cases WHERE included = 1');
}

export function readDecisions(db: Database, column: 'answer_id' | 'action_id', id: number, last: number): Decision[] {
  return db.json(
    `SELECT json_group_array(${decisionJson} ORDER BY id) FROM decisions WHERE ${column} = ? AND id <= ?`,
    id,
    last,
  );
}

/** `condition` is SQL of ours with one parameter. */
export function readClaimEdits(db: Database, condition: string, value: number): ClaimEdit[] {
  return db.json(`SELECT json_group_array(${editJson} ORDER BY id) FROM claim_edits WHERE ${condition}`, value);
}

/** Claims found in an earlier text of the answer are left out. `answer` null gives the case's own claims. */
function readClaims(db: Database, caseId: number, answer: Answer | null, marks: Marks): Claim[] {
  const claims = db.json<Claim[]>(
    `SELECT json_group_array(${claimJson} ORDER BY number, id) FROM claims
     WHERE case_id = ?1 AND ifnull(answer_id, 0) = ?2 AND ifnull(answer_hash, ?3) = ?3 AND id <= ?4`,
    caseId,
    answer?.id ?? 0,
    answer?.hash ?? '',
    marks.claims,
  );
  const laterEdits = claims.length > 0 ? readClaimEdits(db, 'id > ?', marks.claimEdits) : [];
  return claims.map((claim) => {
    const then = laterEdits.find((edit) => edit.claimId === claim.id)?.before;
    return then ? { ...claim, ...then, hash: claimHash(then) } : claim;
  });
}

/** One case with its answers by the given models, in their order. `onlyAnswer` spares reading the others. */
export function readCase(
  db: Database,
  caseId: number,
  models: readonly Model[],
  marks: Marks,
  onlyAnswer: number | null = null,
): CaseRecord | null {
  const found = db.json<Case | null>(`SELECT ${caseJson} FROM cases WHERE id = ? AND included`, caseId);
  if (!found) return null;
  const claims = readClaims(db, caseId, null, marks);
  const answers = db.json<Answer[]>(
    `SELECT json_group_array(${answerJson}) FROM answers WHERE case_id = ? AND id = ifnull(?, id)`,
    caseId,
    onlyAnswer,
  );
  const recordOf = (model: Model, answer: Answer): AnswerRecord => ({
    case: found,
    model,
    answer,
    claims: [...claims, ...readClaims(db, caseId, answer, marks)],
    votes: db
      .json<Vote[]>(
        `SELECT json_group_array(${voteJson}) FROM votes WHERE answer_id = ? AND id <= ?`,
        answer.id,
        marks.votes,
      )
      .sort((a, b) => a.id - b.id),
    decisions: readDecisions(db, 'answer_id', answer.id, marks.decisions),
    drawn: db.json(
      'SELECT json_group_array(claim_id) FROM audit_items WHERE audit_id = ? AND answer_id = ?',
      marks.audit,
      answer.id,
    ),
  });
  return {
    case: found,
    claims,
    answers: models.flatMap((model) =>
      answers.filter((answer) => answer.modelId === model.id).map((answer) => recordOf(model, answer)),
    ),
  };
}

export function readAnswer(
  db: Database,
  answerId: number,
  models: readonly Model[],
  marks: Marks,
): AnswerRecord | null {
  const caseId = db.value<number>('SELECT case_id FROM answers WHERE id = ?', answerId);
  return caseId === undefined ? null : (readCase(db, caseId, models, marks, answerId)?.answers[0] ?? null);
}
