import { existsSync } from 'node:fs';
import { sumOf } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { fileMessages, reviewMessages } from '../../../shared/messages/engine';
import { type Model, noticeOf } from '../../../shared/model';
import { abandonPartial, finishPartial, partialPath, preparePartial } from '../files/files';
import type { Database } from '../store/database';
import type { ReviewDraft } from '../store/draft';
import { createDatabase, openDatabase } from '../store/format';
import { newKey } from '../store/hash';
import { lockReview } from '../store/lock';
import { addPrompt } from '../store/setups';
import { Store } from '../store/store';
import { realignAddedRows, WAS_ADDED } from './added-rows';
import { decidedCounts, indexEntryOf, RULES_VERSION, replaceAnswerIndex } from './answer-index';
import { inheritClaims } from './inherited-claims';
import type { Methods, ReviewJob } from './method';
import { ReviewReader } from './reader';
import { rulesOf } from './rules';
import { saveCase } from './save-case';
import { giveSharedClaims } from './shared-claims';

/** Rebuilds the answer index, in a job that is the only writer of its file. */
export function rebuildAnswerIndex(store: Store, job: ReviewJob): void {
  store.db.transaction(() => {
    const reader = new ReviewReader(store, job);
    replaceAnswerIndex(
      store.db,
      Array.from(reader.answers(), (answer) => indexEntryOf(answer, reader.method)),
    );
    store.setMeta({ derivedBy: RULES_VERSION });
  });
}

function saveMeta(store: Store, draft: ReviewDraft, methods: Methods): void {
  if (store.meta('id') === '') {
    store.setMeta({
      id: draft.id ?? newKey(),
      method: draft.method,
      title: draft.title,
      createdAt: new Date().toISOString(),
    });
  } else if (store.meta('method') !== draft.method) {
    throw new UserError(fileMessages.otherMethod(store.db.shownPath));
  }
  const lapsed = store.meta('importedSettings');
  const kept = Object.entries(store.meta('settings')).filter(([name]) => !lapsed.includes(name));
  store.setMeta({
    ...(draft.localOnly && { localOnly: true }),
    sample: draft.sample ?? false,
    source: draft.source,
    notices: draft.notices,
    settings: methods
      .byId(draft.method, store.db.shownPath)
      .settings({ ...Object.fromEntries(kept), ...draft.settings }, store.meta('settings')),
    importedSettings: Object.keys(draft.settings),
    panel: { ...draft.panel, ...store.meta('panel') },
  });
}

function saveModels(store: Store, draft: ReviewDraft): Map<string, number> {
  const madeHere = store.db.json<Pick<Model, 'name' | 'detail'>[]>(
    `SELECT json_group_array(json_object('name', name, 'detail', json(detail)) ORDER BY position) FROM models
     WHERE included AND (detail ->> 'generatedBy' IS NOT NULL OR ${WAS_ADDED})`,
  );
  if (!draft.additive)
    store.db.exec(`UPDATE models SET included = 0; UPDATE cases SET included = 0 WHERE NOT (${WAS_ADDED})`);
  // An added model stays the later version when the input gets its column too.
  const added = new Map(madeHere.flatMap(({ name, detail }) => (detail.addedAt ? [[name, detail]] : [])));
  const ids = new Map(
    draft.models.map(({ name, detail }) => [name, store.includeModel(name, { ...added.get(name), ...detail })]),
  );
  // Answers that were generated or added here are in no input file, so an input that lacks them does not set them aside.
  for (const { name, detail } of madeHere) if (!ids.has(name)) store.includeModel(name, detail);
  return ids;
}

function warnOfLapsedDecisions(store: Store, before: ReadonlyMap<number, number>): void {
  const after = decidedCounts(store.db);
  const lapsed = sumOf(before, ([answerId, decided]) => Math.max(0, decided - (after.get(answerId) ?? 0)));
  if (lapsed === 0) return;
  store.setMeta({
    notices: [noticeOf('warning', reviewMessages.decisionsLapsed(lapsed)), ...store.meta('notices')],
  });
}

function fill(db: Database, draft: ReviewDraft, job: ReviewJob): void {
  const store = new Store(db);
  const total = Array.isArray(draft.cases) ? draft.cases.length : Number.POSITIVE_INFINITY;
  try {
    db.transaction(() => {
      const decided = decidedCounts(db);
      saveMeta(store, draft, job.methods);
      for (const prompt of draft.prompts ?? []) addPrompt(db, prompt);
      for (const { kind, key, value } of draft.attachments ?? []) store.setAttachment(kind, key, value);
      const modelIds = saveModels(store, draft);
      const rules = rulesOf(store, job.methods);
      let saved = 0;
      for (const caseDraft of draft.cases) {
        job.progress((0.6 * saved++) / total);
        saveCase(store, rules, modelIds, caseDraft);
      }
      realignAddedRows(store);
      inheritClaims(store);
      giveSharedClaims(store);
      rebuildAnswerIndex(store, { ...job, progress: (share) => job.progress(0.6 + 0.4 * share) });
      warnOfLapsedDecisions(store, decided);
    });
  } finally {
    db.close();
  }
}

/**
 * Makes a review from a draft, or brings an existing one up to date, whole or not at all. Nothing is deleted: what
 * the draft lacks is set aside, and votes on what it changed stop counting. Call it from a job, inside `openAfter`.
 */
export function saveDraft(path: string, draft: ReviewDraft, job: ReviewJob): void {
  const unlock = lockReview(path);
  const partial = partialPath(path);
  try {
    if (existsSync(path)) {
      fill(openDatabase(path), draft, job);
    } else {
      fill(createDatabase(preparePartial(partial)), draft, job);
      finishPartial(partial, path);
    }
  } catch (error) {
    throw abandonPartial(partial, path, error);
  } finally {
    unlock();
  }
}
