import { UserError } from '../../../../../shared/errors';
import type { Addition, AdditionRequest } from '../../../../../shared/methods/rubric/versions/calls';
import { IS_NUMBERED } from '../../../review/added-rows';
import type { ReviewJob } from '../../../review/method';
import { readReview } from '../../../review/reader';
import { rulesOf } from '../../../review/rules';
import { saveCase } from '../../../review/save-case';
import { rebuildAnswerIndex } from '../../../review/save-draft';
import { giveSharedClaims } from '../../../review/shared-claims';
import type { CaseDraft } from '../../../store/draft';
import { openDatabase } from '../../../store/format';
import { lockReview } from '../../../store/lock';
import { readCaseIds, readModels } from '../../../store/records';
import { Store } from '../../../store/store';
import { InputMasking } from '../import/input-masking';
import { recordAddition, type StoredAddition } from './additions';
import type { Match } from './match';
import { namingPasted } from './pasted';
import { type Plan, planAddition } from './plan';
import { findTwin, takeOver } from './take-over';

interface AdditionJob {
  reviewPath: string;
  dataFolder: string;
  request: AdditionRequest;
}

function addCase(store: Store, draft: CaseDraft, addedAt: string, job: ReviewJob): number {
  const { db } = store;
  let { key } = draft;
  // A case keeps its key when it is reworded, so another question may hold this one's.
  while (db.get(`SELECT 1 FROM cases WHERE key = ? AND (${IS_NUMBERED} OR question != ?)`, key, draft.question))
    key += '+';
  const position = Number(db.value(`SELECT ifnull(max(position), 0) + 1 FROM cases WHERE ${IS_NUMBERED}`));
  const detail = { ...draft.detail, addedAt };
  saveCase(store, rulesOf(store, job.methods), new Map(), { ...draft, key, position, detail, answers: [] });
  return Number(db.value('SELECT id FROM cases WHERE key = ?', key));
}

function write(store: Store, { summary, matches, columns }: Plan, job: ReviewJob): void {
  const { db } = store;
  const addedAt = new Date().toISOString();
  const added: StoredAddition = { fileName: summary.fileName, at: addedAt, models: [], cases: [], filled: [] };
  const caseIds = new Map<Match, number>(
    matches.map((match) => [match, match.stored ? match.stored.id : addCase(store, match.draft, addedAt, job)]),
  );
  added.cases = [...caseIds].flatMap(([{ draft }, id]) => (draft ? [id] : []));
  const answerOf = (caseId: number, modelId: number): number =>
    db.value<number>('SELECT id FROM answers WHERE case_id = ? AND model_id = ?', caseId, modelId) ??
    store.addAnswer(caseId, modelId, '');

  for (const { model, answers } of columns) {
    const modelId = model.id || store.includeModel(model.name, { ...model.detail, addedAt });
    if (model.id === 0) added.models.push(modelId);
    for (const [match, planned] of answers) {
      job.progress(0);
      const [caseId, { text }] = [Number(caseIds.get(match)), planned];
      // A new case may be one that was taken back, with its earlier answers.
      const twin = match.stored ? planned.twin : findTwin(db, caseId, model, text);
      const answerId = answerOf(caseId, modelId);
      // The twin's own text gives the same hash, on which its votes and decisions count.
      store.setAnswer(answerId, twin?.text ?? text, { addedAt, sameAs: twin?.sameAs ?? undefined });
      if (twin) takeOver(store, twin, answerId);
      if (model.id !== 0 && match.stored) added.filled.push(answerId);
    }
  }
  // As in an import, a model that did not answer a case has an empty answer to it. A run fills in for those that it asks.
  for (const { id, detail } of readModels(db)) {
    if (detail.generatedBy !== undefined) continue;
    for (const caseId of added.models.includes(id) ? readCaseIds(db) : added.cases) answerOf(caseId, id);
  }
  giveSharedClaims(store);
  recordAddition(store, added);
  rebuildAnswerIndex(store, job);
}

export function previewJob({ request, ...places }: AdditionJob, job: ReviewJob): Promise<Addition> {
  const masking = new InputMasking({ ...places, lists: true });
  return readReview(
    places.reviewPath,
    ({ store }) => namingPasted(request, async () => (await planAddition(store, request, job, masking)).summary),
    job,
  );
}

/** One transaction, so that a failure or a cancelling changes nothing. Call it inside `openAfter`. */
export async function addJob({ reviewPath, dataFolder, request }: AdditionJob, job: ReviewJob): Promise<Addition> {
  const unlock = lockReview(reviewPath);
  let store: Store | undefined;
  try {
    const opened = new Store(openDatabase(reviewPath));
    store = opened;
    const plan = await planAddition(opened, request, job, new InputMasking({ reviewPath, dataFolder, lists: true }));
    if (plan.summary.obstacle) throw new UserError(plan.summary.obstacle);
    if (plan.summary.changes) opened.db.transaction(() => write(opened, plan, job));
    return plan.summary;
  } finally {
    store?.db.close();
    unlock();
  }
}
