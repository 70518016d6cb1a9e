import { z } from 'zod';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import { actionKinds } from '../../../shared/model';
import type { ReviewJob } from '../review/method';
import { readReview } from '../review/reader';
import type { Database } from '../store/database';
import type { Returned, ReturnedSource } from './returned';

const words = z.string();
const flag = z.union([z.boolean(), z.number()]).transform(Boolean);
const json = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess((stored) => (typeof stored === 'string' ? JSON.parse(stored) : stored), schema);

const detail = z.record(words, z.unknown());
const content = z.object({ text: words, level: words, retired: flag, detail });
const record = { uid: words.min(1), reviewer: words.min(1), kind: z.enum(actionKinds), at: words };

const claimSchema = content.extend({
  caseKey: words,
  answerKey: words.nullable(),
  answerHash: words.nullable(),
  key: words,
  parentKey: words.nullable(),
  kind: words,
  detail: json(detail),
  edits: json(z.array(z.object({ ...record, before: content, after: content }))),
});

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
});

const CLAIMS = `
  WITH RECURSIVE touched(id) AS (
    SELECT claim_id FROM decisions UNION SELECT claim_id FROM claim_edits
    UNION SELECT parent_id FROM claims JOIN touched USING (id) WHERE parent_id IS NOT NULL)
  SELECT cases.key AS caseKey, answers.key AS answerKey, claims.answer_hash AS answerHash, claims.key,
    parent.key AS parentKey, claims.kind, claims.text, claims.level, claims.retired, claims.detail,
    (SELECT json_group_array(json_object('uid', uid, 'reviewer', reviewer, 'kind', kind, 'at', at,
       'before', json(old_content), 'after', json(new_content)) ORDER BY id)
     FROM claim_edits WHERE claim_id = claims.id) AS edits
  FROM touched JOIN claims USING (id) JOIN cases ON cases.id = claims.case_id
    LEFT JOIN answers ON answers.id = claims.answer_id LEFT JOIN claims AS parent ON parent.id = claims.parent_id
  ORDER BY claims.id`;

const DECISIONS = `
  SELECT decisions.*, answers.key AS answerKey, claims.key AS claimKey
  FROM decisions JOIN answers ON answers.id = decisions.answer_id JOIN claims ON claims.id = decisions.claim_id
  ORDER BY decisions.answer_id, decisions.id`;

function rowsOf<Schema extends z.ZodType>(db: Database, sql: string, schema: Schema, name: string): z.output<Schema>[] {
  const parsed = z.array(schema).safeParse(db.all(sql));
  if (!parsed.success) throw new UserError(fileMessages.damaged(name));
  return parsed.data;
}

/** The reviewers' work in another copy or packet of a review. The file is untrusted, so every record is checked. */
export function readReturnedReview({ path, name, reviewId }: ReturnedSource, job: ReviewJob): Promise<Returned> {
  return readReview(
    path,
    ({ id, store }) => {
      const { db } = store;
      if (id !== reviewId) throw new UserError(messages.otherReview(name));
      const claims = rowsOf(db, CLAIMS, claimSchema, name);
      const decisions = rowsOf(db, DECISIONS, decisionSchema, name);
      // A blind packet's audit is only a list of the claims to decide.
      const audit =
        store.meta('blind') === 'packet'
          ? undefined
          : db.value<string>('SELECT uid FROM audits ORDER BY id DESC LIMIT 1');
      return {
        name,
        claims,
        decisions,
        audit,
        mentions: [],
        warnings: claims.length === 0 ? [messages.noDecisions] : [],
      };
    },
    job,
  );
}
