import type { IdentifierList } from '../../../shared/identifiers/masking';
import type { JobContext } from '../jobs/contract';
import { openDatabase } from '../store/format';
import { Store } from '../store/store';
import { Register, readRegister } from './register';
import { eachString } from './strings';
import { Survey } from './survey';

/** Attachments that hold what she typed. The others hold guidelines, prompts and bookkeeping. */
const TYPED_ATTACHMENTS = "kind IN ('case-change', 'shared-claim', 'brief', 'guidance')";

interface Text {
  /** Empty where the row has none. */
  hash: string;
  content: unknown;
}

/** A judge that was asked here saw only these texts. The reasons of an imported vote may tell of others. */
const TEXTS_OF_CASE = `SELECT json_group_array(json_object('hash', hash, 'content', json(content))) FROM (
  SELECT '' AS hash, json_array(question, category, json_remove(detail, '$.turns')) AS content FROM cases WHERE id = ?1
  UNION ALL SELECT hash, json_quote(text) FROM answers WHERE case_id = ?1
  UNION ALL SELECT '', json_array(text, json_remove(detail, '$.id')) FROM claims WHERE case_id = ?1 AND parent_id IS NULL
  UNION ALL SELECT '', json_array(json(old_content), json(new_content)) FROM claim_edits
    WHERE claim_id IN (SELECT id FROM claims WHERE case_id = ?1)
  UNION ALL SELECT 'reasons-' || min(id) || '-' || count(*), json_quote(group_concat(reason, char(10))) FROM votes
    WHERE call_id IS NULL AND answer_id IN (SELECT id FROM answers WHERE case_id = ?1) HAVING count(*) > 0
  UNION ALL SELECT DISTINCT '', json_quote(comment) FROM decisions
    WHERE comment != '' AND answer_id IN (SELECT id FROM answers WHERE case_id = ?1))`;

/**
 * Surveys all that people put in a review, with what is set aside and its history, since a copy of the file holds those
 * too. Answers whose hash is in `clean` are passed over, and those found clean are added to it.
 */
export function surveyReview(store: Store, register: Register, job: JobContext, clean = new Set<string>()): Survey {
  const { db } = store;
  const survey = new Survey(register);
  const cases = db.all<{ id: number; position: number; included: number }>(
    'SELECT id, position, included FROM cases ORDER BY included DESC, position',
  );
  for (const [place, { id, position, included }] of cases.entries()) {
    job.progress(place / cases.length);
    for (const { hash, content } of db.json<Text[]>(TEXTS_OF_CASE, id)) {
      if (clean.has(hash)) continue;
      eachString(content, (text, column) => {
        if (survey.add(text, included ? position : undefined, column) && hash !== '') clean.add(hash);
      });
    }
  }
  const typed = db.json(
    `SELECT json_group_array(json_remove(value, '$.words.name')) FROM attachments WHERE ${TYPED_ATTACHMENTS}`,
  );
  eachString([store.meta('title'), typed], (text, column) => survey.add(text, undefined, column));
  return survey;
}

export function withStore<Result>(path: string, read: (store: Store) => Result): Result {
  const db = openDatabase(path, { readOnly: true });
  try {
    return read(new Store(db));
  } finally {
    db.close();
  }
}

/** `clean` is the hashes joined by spaces, since one text crosses threads much faster than many. */
export function listJob(
  { path, dataFolder, clean }: { path: string; dataFolder: string; clean: string },
  job: JobContext,
): { list: IdentifierList; clean: string } {
  return withStore(path, (store) => {
    const hashes = new Set(clean.split(' ').filter(Boolean));
    const list = surveyReview(store, new Register(readRegister(store), dataFolder), job, hashes).list();
    return { list, clean: [...hashes].join(' ') };
  });
}
