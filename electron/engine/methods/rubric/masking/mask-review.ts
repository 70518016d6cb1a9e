import { chmodSync, copyFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../../../../shared/errors';
import { maskingMessages } from '../../../../../shared/messages/masking';
import { addToFingerprint, auditable, type Population } from '../../../../../shared/methods/rubric/audit/draw';
import type { RubricSettings, RubricSource } from '../../../../../shared/methods/rubric/model';
import { writeWhole } from '../../../files/files';
import { makeWorkingFolder, ownPrefix } from '../../../files/leftovers';
import { removeSnapshots } from '../../../masks/leftovers';
import { addNewHashes } from '../../../masks/new-hashes';
import { IDENTIFIERS, REGISTER, Register, type StoredRegister } from '../../../masks/register';
import { rewriteRows, withoutTriggers } from '../../../masks/rewrite-rows';
import type { ReviewJob } from '../../../review/method';
import { quietly, ReviewReader } from '../../../review/reader';
import { rulesOf } from '../../../review/rules';
import { rebuildAnswerIndex } from '../../../review/save-draft';
import { openDatabase } from '../../../store/format';
import { hashOf } from '../../../store/hash';
import { Store } from '../../../store/store';
import { forgetDigests } from '../../../store/vote-digests';
import { readBrief, saveBrief } from '../brief/stored-brief';
import { HashPlan } from './plan-hashes';

/** What masking must leave as it was, and each model's fingerprint as an audit takes it. */
interface Standing {
  byPosition: Map<number, string>;
  byModel: Map<number, number>;
}

function standingOf(store: Store, caseIds: ReadonlySet<number> | undefined, job: ReviewJob): Standing {
  const standing: Standing = { byPosition: new Map(), byModel: new Map() };
  for (const { case: found, answers } of new ReviewReader(store, quietly(job)).cases(caseIds)) {
    const results = answers.map(({ assessment: { score, judgesScore, items } }) => [
      ...[score, judgesScore],
      items.map(({ claim, votes, verdict, ruling, outcome }) => [
        claim.id,
        votes.length,
        verdict,
        ruling.state,
        outcome,
      ]),
    ]);
    standing.byPosition.set(found.position, hashOf(results));
    for (const assessed of answers) {
      const { id } = assessed.record.model;
      for (const item of auditable(assessed).items)
        standing.byModel.set(id, addToFingerprint(standing.byModel.get(id) ?? 0, found.key, item));
    }
  }
  return standing;
}

/** The fingerprints are sums, so an audit that was current stays so, and one that was outdated does too. */
function moveAuditFingerprints({ db }: Store, before: Standing, after: Standing): void {
  const audits = db.json<[number, Population[] | null][]>(
    "SELECT json_group_array(json_array(id, detail -> 'populations')) FROM audits",
  );
  for (const [id, populations] of audits.filter(([, found]) => found !== null)) {
    const moved = populations?.map(({ modelId, fingerprint }) => ({
      modelId,
      fingerprint: fingerprint + (after.byModel.get(modelId) ?? 0) - (before.byModel.get(modelId) ?? 0),
    }));
    db.run(
      "UPDATE audits SET detail = json_set(detail, '$.populations', json(?)) WHERE id = ?",
      JSON.stringify(moved),
      id,
    );
  }
}

function dropColumns(store: Store, register: Register): void {
  const source = store.meta('source') as RubricSource;
  const isDropped = (name: string): boolean => register.columns.get(name) === 'drop' && name !== source.categoryColumn;
  if (!source.columns?.some(isDropped)) return;
  store.setMeta({ source: { ...source, columns: source.columns.filter((name) => !isDropped(name)) } });
  const cells = Object.fromEntries(source.columns.filter(isDropped).map((name) => [name, null]));
  store.db.run(
    "UPDATE cases SET detail = json_patch(detail, ?) WHERE detail -> 'cells' IS NOT NULL",
    JSON.stringify({ cells }),
  );
}

/** Hashes of whole requests are only a record, or a way to spare a request, and cannot be made again. */
function forgetRequests({ db }: Store, caseIds: ReadonlySet<number>): void {
  const ofCases = 'answer_id IN (SELECT id FROM answers WHERE case_id IN (SELECT value FROM json_each(?)))';
  const ids = JSON.stringify([...caseIds]);
  db.run(`UPDATE calls SET prompt_hash = '' WHERE ${ofCases}`, ids);
  db.run(`UPDATE votes SET detail = json_replace(detail, '$.asked', 'masked ' || id) WHERE ${ofCases}`, ids);
  db.run("UPDATE attachments SET value = json_replace(value, '$.promptHash', '') WHERE kind = 'draft-call'");
  // A reply to a batch file that was written before would quote the old words, so it must find no request.
  db.run(
    `DELETE FROM attachments WHERE kind = 'batch-request' AND value ->> '$.task.answerId' IN
       (SELECT id FROM answers WHERE case_id IN (SELECT json_each.value FROM json_each(?)))`,
    ids,
  );
}

function maskStore(store: Store, register: Register, job: ReviewJob): void {
  const { db } = store;
  const part = (from: number, to: number): ReviewJob => ({
    ...job,
    progress: (share) => job.progress(from + share * (to - from)),
  });
  const plan = new HashPlan(store, register, rulesOf(store, job.methods).settings as RubricSettings);
  const caseIds = db.json<number[]>('SELECT json_group_array(id) FROM cases');
  for (const [place, id] of caseIds.entries()) {
    job.progress((0.25 * place) / caseIds.length);
    plan.addCase(id);
  }
  // An audit's fingerprint is of all cases.
  const compared = db.get('SELECT 1 FROM audits') ? undefined : plan.cases;
  const before = standingOf(store, compared, job);
  const { name } = readBrief(store).words;
  withoutTriggers(db, () => {
    dropColumns(store, register);
    forgetRequests(store, plan.cases);
    forgetDigests(db);
    rewriteRows(db, plan, part(0.3, 0.8));
  });
  // She may share a patient's name.
  const brief = readBrief(store);
  if (brief.words.name !== name) saveBrief(store, { ...brief, words: { ...brief.words, name } });
  const after = standingOf(store, compared, job);
  for (const [position, results] of before.byPosition)
    if (after.byPosition.get(position) !== results) throw new UserError(maskingMessages.wouldChange(position));
  moveAuditFingerprints(store, before, after);
  addNewHashes(store, register, new Map([...plan.hashes].filter(([old, hash]) => old !== hash)));
  store.setAttachment(IDENTIFIERS, REGISTER, register.stored);
  rebuildAnswerIndex(store, part(0.8, 1));
}

/**
 * Replaces a closed review's file with a masked one, whole or not at all. The new file is built page by page from the
 * masked rows, so no free page holds the old words.
 */
export async function maskReviewJob(
  { path, register, dataFolder }: { path: string; register: StoredRegister; dataFolder: string },
  job: ReviewJob,
): Promise<null> {
  const folder = makeWorkingFolder(dataFolder);
  let store: Store | undefined;
  try {
    await writeWhole(path, (partial) => {
      const copy = join(folder, 'masking.review');
      copyFileSync(path, copy);
      const opened = new Store(openDatabase(copy));
      store = opened;
      // The copy is thrown away afterwards, so nothing of it has to reach the disk.
      opened.db.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF');
      opened.db.transaction(() => maskStore(opened, new Register(register, dataFolder), job));
      opened.db.run('VACUUM INTO ?', partial);
      chmodSync(partial, statSync(path).mode);
      // A dry run masks a copy in a temporary folder, and must leave the review's snapshots alone.
      if (!path.includes(ownPrefix)) removeSnapshots(opened.meta('id'), dataFolder);
    });
    return null;
  } finally {
    store?.db.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
