import { FILE_LABEL, isFileLabel } from '../../../../../shared/methods/rubric/file-labels';
import { sameWords } from '../../../../../shared/methods/rubric/versions/same-words';
import type { Model } from '../../../../../shared/model';
import { COPY, isCopy } from '../../../../../shared/taken-over';
import type { Database } from '../../../store/database';
import { hashOf } from '../../../store/hash';
import { readCase, readMarks } from '../../../store/records';
import type { Store } from '../../../store/store';

/** An earlier answer to the same case with the same words, which has votes or decisions. */
export interface Twin {
  id: number;
  caseId: number;
  modelId: number;
  text: string;
  /** 0 where its model was taken back. */
  included: number;
  /** The model in the review that has this answer: its own, or the one from which it took over before it was taken back. */
  sameAs: number | null;
}

/**
 * Of several, one that a reviewer has worked on comes first. Then comes this model's own answer from an addition that was
 * taken back, which is how it gets its work again, and then that of the version that it follows.
 */
export function findTwin(db: Database, caseId: number, model: Model, text: string): Twin | undefined {
  const onWords = (table: string, condition = 'true'): string =>
    `EXISTS (SELECT 1 FROM ${table} WHERE answer_id = answers.id AND basis LIKE answers.hash || '.%' AND ${condition})`;
  // An answer that was emptied keeps its own work, which counts again with its words.
  const hasOwnWork = db.get(
    `SELECT 1 FROM answers WHERE case_id = ? AND model_id = ?
       AND (EXISTS (SELECT 1 FROM votes WHERE answer_id = answers.id) OR EXISTS (SELECT 1 FROM decisions WHERE answer_id = answers.id))`,
    ...[caseId, model.id],
  );
  if (hasOwnWork) return undefined;
  return db
    .all<Twin>(
      `SELECT answers.id, case_id AS caseId, model_id AS modelId, text, included, ${onWords('decisions')} AS decided,
         iif(included, model_id, answers.detail ->> 'sameAs') AS sameAs
       FROM answers JOIN models ON models.id = model_id
       WHERE case_id = ? AND trim(text) != '' AND (decided OR ${onWords('votes', 'value IS NOT NULL')})
       ORDER BY decided DESC, models.detail ->> 'takenBack' IS ? DESC, included DESC, name = ? DESC, answers.id DESC`,
      ...[caseId, model.name, String(model.detail.follows ?? '')],
    )
    .find((twin) => sameWords(twin.text, text));
}

/** Gives an answer copies of its twin's own claims, votes and decisions. From then on the two are apart. */
export function takeOver(store: Store, twin: Twin, answerId: number): void {
  const { db } = store;
  const model = { id: twin.modelId, name: '', detail: {} };
  const record = readCase(db, twin.caseId, [model], readMarks(db), { onlyAnswer: twin.id })?.answers[0];
  if (!record) return;
  const ids = new Map(record.claims.flatMap(({ id, answerId }) => (answerId === null ? [[id, id]] : [])));
  // In the order of their making, so that a parent comes before its children.
  for (const claim of record.claims.filter((it) => it.answerId !== null).sort((a, b) => a.id - b.id))
    ids.set(claim.id, store.addClaim({ ...claim, answerId, parentId: ids.get(claim.parentId ?? 0) ?? null }));

  for (const vote of record.votes) {
    const claimId = ids.get(vote.claimId);
    if (claimId !== undefined) store.repeatVote({ ...vote, answerId, claimId });
  }
  const key = db.value<string>('SELECT key FROM answers WHERE id = ?', answerId);
  const uidOf = (uid: string): string =>
    `${isFileLabel({ uid }) ? FILE_LABEL : 'k'}${hashOf(uid, key)}${twin.included || isCopy({ uid }) ? COPY : ''}`;
  for (const decision of record.decisions) {
    const claimId = ids.get(decision.claimId);
    if (claimId === undefined) continue;
    const uid = uidOf(decision.uid);
    store.addDecision({ ...decision, answerId, claimId, uid, supersedes: decision.supersedes.map(uidOf) });
    // Taking back the merge that brought a decision takes back its copy too.
    db.run('INSERT INTO merged_records SELECT ?, merge FROM merged_records WHERE uid = ?', uid, decision.uid);
  }
}
