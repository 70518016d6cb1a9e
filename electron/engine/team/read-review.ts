import { z } from 'zod';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import { actionKinds } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import { queueCounts } from '../review/answer-index';
import { timesOfCaseEdits } from '../review/case-edits';
import type { ReviewJob } from '../review/method';
import { readReview } from '../review/reader';
import { presentRecords } from '../store/counted-records';
import type { Database } from '../store/database';
import { readLinkedEdits } from '../store/records';
import { isPresent, LATEST, readTeamChanges } from '../store/team-changes';
import type { Returned, ReturnedDecision, ReturnedSource } from './returned';

const words = z.string();
const flag = z.union([z.boolean(), z.number()]).transform(Boolean);
const json = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess((stored) => (typeof stored === 'string' ? JSON.parse(stored) : stored), schema);

const detail = z.record(words, z.unknown());
const content = z.object({ text: words, level: words, retired: flag, detail });
const record = { uid: words.min(1), reviewer: words.min(1), kind: z.enum(actionKinds), at: words };

const claimSchema = content.extend({
  id: z.number(),
  caseKey: words,
  answerKey: words.nullable(),
  answerHash: words.nullable(),
  key: words,
  parentKey: words.nullable(),
  kind: words,
  detail: json(detail),
});

const editSchema = z.object({ ...record, before: content, after: content, supersedes: z.array(words) });

const renaming = { uid: words.min(1), at: words, from: words.min(1), to: words.min(1) };
const nameChangeSchema = z.union([
  z.object({
    ...renaming,
    kind: z.enum(['rename', 'join']),
    replacements: z.array(z.tuple([words, words])).optional(),
  }),
  z.object({
    ...renaming,
    kind: z.literal('split'),
    signatures: z.array(words),
    records: z.array(words),
    kept: z.array(words),
  }),
  z.object({ uid: words.min(1), at: words, kind: z.literal('undo'), undoes: words }),
]);

const decisionSchema = z.object({
  ...record,
  answerKey: words,
  claimKey: words,
  value: words.nullable(),
  comment: words,
  flagged: flag,
  settles: json(z.array(z.object({ reviewer: words, value: words })).nullable()),
  supersedes: json(z.array(words)),
  basis: words,
  blind: flag,
  present: flag,
});

const present = (uid: string): string => isPresent(uid, String(LATEST));

const CLAIMS = `
  WITH RECURSIVE touched(id) AS (
    SELECT claim_id FROM decisions WHERE ${present('decisions.uid')}
    UNION SELECT claim_id FROM claim_edits WHERE ${present('claim_edits.uid')}
    UNION SELECT parent_id FROM claims JOIN touched USING (id) WHERE parent_id IS NOT NULL)
  SELECT claims.id, cases.key AS caseKey, answers.key AS answerKey, claims.answer_hash AS answerHash, claims.key,
    parent.key AS parentKey, claims.kind, claims.text, claims.level, claims.retired, claims.detail
  FROM touched JOIN claims USING (id) JOIN cases ON cases.id = claims.case_id
    LEFT JOIN answers ON answers.id = claims.answer_id LEFT JOIN claims AS parent ON parent.id = claims.parent_id
  ORDER BY claims.id`;

const DECISIONS = `
  SELECT decisions.*, answers.key AS answerKey, claims.key AS claimKey, ${present('decisions.uid')} AS present
  FROM decisions JOIN answers ON answers.id = decisions.answer_id JOIN claims ON claims.id = decisions.claim_id
  ORDER BY decisions.answer_id, decisions.id`;

function checked<Schema extends z.ZodType>(rows: unknown[], schema: Schema, name: string): z.output<Schema>[] {
  const parsed = z.array(schema).safeParse(rows);
  if (!parsed.success) throw new UserError(fileMessages.damaged(name));
  return parsed.data;
}

/** What a blind packet asked for, and its reviewer left undecided. */
function undecidedIn(db: Database): Text[] {
  const { total = 0, open = 0 } = queueCounts(db, ['audit', 'all']).find((queue) => queue.total > 0) ?? {};
  return open > 0 ? [messages.undecided(open, total)] : [];
}

/** The reviewers' work in another copy or packet of a review. The file is untrusted, so every record is checked. */
export function readReturnedReview(
  { path, name, reviewId, caseEdits = [] }: ReturnedSource,
  job: ReviewJob,
): Promise<Returned> {
  return readReview(
    path,
    ({ id, store }) => {
      const { db } = store;
      if (id !== reviewId) throw new UserError(messages.otherReview(name));
      const claims = checked(db.all(CLAIMS), claimSchema, name).map(({ id: claimId, ...claim }) => ({
        ...claim,
        edits: checked(readLinkedEdits(db, claimId), editSchema, name),
      }));
      const decisions = presentRecords<ReturnedDecision>(checked(db.all(DECISIONS), decisionSchema, name));
      const changes = readTeamChanges(db);
      const merges = new Set(changes.flatMap((change) => (change.kind === 'merge' ? [change.uid] : [])));
      const aboutNames = changes.filter((it) => it.present && !merges.has(it.kind === 'undo' ? it.undoes : it.uid));
      const packet = store.meta('blind') === 'packet';
      const ownEdits = timesOfCaseEdits(db).some((at) => !caseEdits.includes(at));
      return {
        name,
        claims,
        decisions,
        nameChanges: checked(aboutNames, nameChangeSchema, name),
        // A blind packet's audit is only a list of the claims to decide.
        audit: packet ? undefined : db.value<string>('SELECT uid FROM audits ORDER BY id DESC LIMIT 1'),
        mentions: [],
        warnings: [
          ...(claims.length === 0 ? [messages.noDecisions] : packet ? undecidedIn(db) : []),
          ...(ownEdits ? [messages.casesDiffer] : []),
        ],
      };
    },
    job,
  );
}
