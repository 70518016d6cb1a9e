import type { Answer, AnswerRecord, Case, Claim, ClaimContent, Decision, Model } from '../../../shared/model';
import { withDistinctNames } from '../../../shared/model-label';
import { countedDecisions, presentRecords, type Stored } from './counted-records';
import type { Database } from './database';
import { hashOf } from './hash';
import { readPeople } from './people';
import { readVotes } from './read-votes';
import type { Rows } from './recorded-rows';
import {
  type AnswerRow,
  among,
  answerColumns,
  answerColumnsButText,
  answerOf,
  type ClaimRow,
  claimOf,
  claimRow,
  LateAnswer,
} from './rows';
import { CLAIM_UID, isPresent, LATEST } from './team-changes';
import { readDigests, stampOfClaims } from './vote-digests';

/** The last rows of the append-only tables at one moment. Reading up to them gives that moment's review. */
export interface Marks {
  calls: number;
  votes: number;
  decisions: number;
  claims: number;
  claimEdits: number;
  audit: number;
  teamChanges: number;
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

/** An edit with the uids of the last edits of its claim that its reviewer could see. */
export interface LinkedEdit extends ClaimEdit {
  supersedes: string[];
}

const flag = (column: string): string => `json(iif(${column}, 'true', 'false'))`;

const caseJson = `json_object('id', id, 'key', key, 'position', position, 'question', question, 'category', category,
  'detail', json(detail))`;
const decisionJson = `json_object('uid', uid, 'answerId', answer_id, 'claimId', claim_id, 'reviewer', reviewer,
  'value', value, 'comment', comment, 'flagged', ${flag('flagged')}, 'settles', json(settles),
  'supersedes', json(supersedes), 'basis', basis, 'blind', ${flag('blind')}, 'kind', kind, 'at', at,
  'present', ${flag(isPresent('decisions.uid', '?3'))})`;
const editJson = `json_object('uid', uid, 'claimId', claim_id, 'reviewer', reviewer, 'kind', kind, 'at', at,
  'before', json(old_content), 'after', json(new_content))`;

/** A claim that came with a merge goes with it, unless it has since been judged, decided or edited. */
const claimIsPresent = (mark: string): string => `(NOT EXISTS (SELECT 1 FROM merged_records)
  OR ${isPresent(CLAIM_UID, mark)}
  OR EXISTS (SELECT 1 FROM answers JOIN votes ON answer_id = answers.id
    WHERE answers.case_id = claims.case_id AND claim_id = claims.id)
  OR EXISTS (SELECT 1 FROM answers JOIN decisions ON answer_id = answers.id
    WHERE answers.case_id = claims.case_id AND claim_id = claims.id AND ${isPresent('decisions.uid', mark)})
  OR EXISTS (SELECT 1 FROM claim_edits WHERE claim_id = claims.id AND ${isPresent('claim_edits.uid', mark)}))`;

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
    'teamChanges', ${last('team_changes')}, 'audit', ${last('audits')})`);
}

export function readModels(db: Database): Model[] {
  return withDistinctNames(
    db.json(`SELECT json_group_array(json_object('id', id, 'name', name, 'detail', json(detail))
    ORDER BY position, id) FROM models WHERE included`),
  );
}

export function readAnswerText(db: Database, answerId: number): string | null {
  return db.value<string>('SELECT text FROM answers WHERE id = ?', answerId) ?? null;
}

export function readCaseIds(db: Database): number[] {
  return db.json('SELECT json_group_array(id ORDER BY position, id) FROM cases WHERE included = 1');
}

/** Each spelling of a category, in the order in which the cases first have it. */
export function readCategories(db: Database): string[] {
  return db.json(`SELECT json_group_array(category ORDER BY first) FROM
    (SELECT category, min(position) AS first FROM cases WHERE included = 1 GROUP BY category)`);
}

type DecisionColumn = 'answer_id' | 'action_id';

export function readStoredDecisions(
  db: Rows,
  column: DecisionColumn,
  id: number,
  last = LATEST,
  mark = LATEST,
): Stored<Decision>[] {
  return db.json(
    `SELECT json_group_array(${decisionJson} ORDER BY id) FROM decisions WHERE ${column} = ?1 AND id <= ?2`,
    ...[id, last, mark],
  );
}

export function readDecisions(
  db: Database,
  column: DecisionColumn,
  id: number,
  last: number,
  mark = LATEST,
  rows: Rows = db,
): Decision[] {
  const stored = readStoredDecisions(rows, column, id, last, mark);
  return stored.length === 0 ? [] : countedDecisions(stored, readPeople(db, mark));
}

/** `condition` is SQL of ours with one parameter. */
export function readClaimEdits(db: Database, condition: string, value: number, rows: Rows = db): ClaimEdit[] {
  return rows
    .json<ClaimEdit[]>(
      `SELECT json_group_array(${editJson} ORDER BY id) FROM claim_edits
       WHERE ${condition} AND ${isPresent('claim_edits.uid', String(LATEST))}`,
      value,
    )
    .map((edit) => ({ ...edit, reviewer: readPeople(db).nameOf(edit.reviewer, edit.uid) }));
}

/** All of one claim's edits, oldest first. */
export function readStoredEdits(db: Database, claimId: number): Stored<ClaimEdit & { supersedes: string[] | null }>[] {
  return db.json(
    `SELECT json_group_array(json_set(${editJson}, '$.supersedes', json(supersedes),
       '$.present', ${flag(isPresent('claim_edits.uid', '?2'))}) ORDER BY id) FROM claim_edits WHERE claim_id = ?1`,
    ...[claimId, LATEST],
  );
}

/** One claim's edits that are present, under their signatures. */
export function readLinkedEdits(db: Database, claimId: number): LinkedEdit[] {
  const stored = readStoredEdits(db, claimId);
  // An edit of format 1 does not say what it replaced: that is the last one before it that left what it found.
  const inferred = ({ before }: ClaimEdit, earlier: ClaimEdit[]): string[] => {
    const found = earlier.findLast(({ after }) => hashOf(after) === hashOf(before));
    return (found ? [found] : earlier).map(({ uid }) => uid);
  };
  return presentRecords<LinkedEdit>(
    stored.map((edit, place) => ({ ...edit, supersedes: edit.supersedes ?? inferred(edit, stored.slice(0, place)) })),
  );
}

/** A claim as it is stored, whether or not it is present. */
export function readClaim(db: Database, claimId: number): Claim {
  const row = db.json<ClaimRow | null>(`SELECT ${claimRow} FROM claims WHERE id = ?`, claimId);
  return (row && claimOf(row)) as Claim;
}

/** The case's own claims, and those of its answers. Claims found in an earlier text of an answer are left out. */
function readClaims(
  db: Database,
  rows: Rows,
  caseId: number,
  answers: Answer[],
  marks: Marks,
  only: string | null,
): Claim[] {
  const claims = rows
    .json<ClaimRow[]>(
      `SELECT json_group_array(${claimRow}) FROM claims
       WHERE case_id = ?1 AND ifnull(answer_id, 0) IN (SELECT value FROM json_each(?2)) AND id <= ?3
         AND (answer_hash IS NULL OR answer_hash = ifnull((SELECT hash FROM answers WHERE id = claims.answer_id), ''))
         AND ${among('id', '?5')} AND ${claimIsPresent('?4')}`,
      caseId,
      JSON.stringify([0, ...answers.map(({ id }) => id)]),
      marks.claims,
      marks.teamChanges,
      only,
    )
    .map(claimOf)
    .sort((a, b) => a.number - b.number || a.id - b.id);
  const laterEdits = readClaimEdits(db, 'id > ?', marks.claimEdits, rows);
  if (laterEdits.length === 0) return claims;
  return claims.map((claim) => {
    const then = laterEdits.find((edit) => edit.claimId === claim.id)?.before;
    return then ? { ...claim, ...then, hash: claimHash(then) } : claim;
  });
}

function readDrawn(db: Rows, auditId: number, answerId: number): Pick<AnswerRecord, 'drawn' | 'auditPlaces'> {
  const items = db.json<[number, number | null][]>(
    `SELECT json_group_array(json_array(claim_id, detail ->> 'place')) FROM audit_items
     WHERE audit_id = ? AND answer_id = ?`,
    auditId,
    answerId,
  );
  const placed = items.filter(([, place]) => place !== null);
  return {
    drawn: items.map(([claimId]) => claimId),
    ...(placed.length > 0 && { auditPlaces: Object.fromEntries(placed) as Record<number, number> }),
  };
}

/** Ways to spare reading what the caller does not need. */
export interface CaseScope {
  onlyAnswer?: number;
  onlyClaims?: readonly number[];
  /** Most votes come as `briefVotes`, and an answer's text is asked of this only when it is used. */
  briefly?: { textOf(answerId: number): string | null };
  /** Stands in for the file, but for reviewers' names and votes that have no digest. */
  rows?: Rows;
}

/** One case with its answers by the given models, in their order. */
export function readCase(
  db: Database,
  caseId: number,
  models: readonly Model[],
  marks: Marks,
  { onlyAnswer, onlyClaims, briefly, rows = db }: CaseScope = {},
): CaseRecord | null {
  const found = rows.json<Case | null>(`SELECT ${caseJson} FROM cases WHERE id = ? AND included`, caseId);
  if (!found) return null;
  const only = onlyClaims ? JSON.stringify(onlyClaims) : null;
  const answers = rows
    .all<AnswerRow>(
      `SELECT ${briefly ? answerColumnsButText : answerColumns} FROM answers WHERE case_id = ? AND id = ifnull(?, id)`,
      caseId,
      onlyAnswer ?? null,
    )
    .map((row) => (briefly ? new LateAnswer(row, briefly.textOf) : answerOf(row)));
  const allClaims = readClaims(db, rows, caseId, answers, marks, only);
  const claims = allClaims.filter(({ answerId }) => answerId === null);
  const digestOf = briefly ? readDigests(rows, caseId, marks.votes) : null;
  const stamp = briefly ? stampOfClaims(claims) : '';
  const recordOf = (model: Model, answer: Answer): AnswerRecord => {
    const own = claims.concat(allClaims.filter(({ answerId }) => answerId === answer.id));
    const brief = digestOf?.(answer, own.length === claims.length ? stamp : stampOfClaims(own));
    return {
      case: found,
      model,
      answer,
      claims: own,
      ...(brief ?? { votes: briefly && own.length === 0 ? [] : readVotes(db, answer.id, marks.votes, only) }),
      decisions:
        marks.decisions === 0
          ? []
          : readDecisions(db, 'answer_id', answer.id, marks.decisions, marks.teamChanges, rows),
      ...(marks.audit === 0 ? { drawn: [] } : readDrawn(rows, marks.audit, answer.id)),
    };
  };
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
  onlyClaims?: readonly number[],
): AnswerRecord | null {
  const caseId = db.value<number>('SELECT case_id FROM answers WHERE id = ?', answerId);
  return caseId === undefined
    ? null
    : (readCase(db, caseId, models, marks, { onlyAnswer: answerId, onlyClaims })?.answers[0] ?? null);
}
