import { setImmediate } from 'node:timers/promises';
import type { ClaimContent } from '../../../shared/model';
import { editedSince, inheritClaims, lastEdit } from '../review/inherited-claims';
import type { OpenReview } from '../review/open-review';
import { giveSharedClaims } from '../review/shared-claims';
import { readClaim, readLinkedEdits } from '../store/records';
import type { Store } from '../store/store';
import { addTeamChange } from '../store/team-changes';
import { editedContent } from './edited-content';
import type { MergePlan, MergeStep, PlannedFile } from './merge-plan';

/** The ids that new claims got, by their ids in the plan. */
type ClaimIds = Map<number, number>;

function writeStep(store: Store, step: MergeStep, ids: ClaimIds): void {
  const link = (uid: string): unknown =>
    store.db.run('INSERT OR IGNORE INTO merged_records VALUES (?, ?)', uid, step.merge);
  if ('shared' in step) {
    link(step.shared);
  } else if ('decision' in step) {
    const { decision } = step;
    store.addDecision({ ...decision, claimId: ids.get(decision.claimId) ?? decision.claimId });
    link(decision.uid);
  } else {
    const { id, caseId, answerId, key, parentId } = step.claim;
    const claimId =
      store.findClaim(caseId, answerId, key) ??
      store.addClaim({ ...step.claim, parentId: ids.get(parentId ?? 0) ?? parentId });
    ids.set(id, claimId);
    link(`claim ${claimId}`);
  }
}

function complete(store: Store, { merge, nameChanges, edits }: PlannedFile, ids: ClaimIds): void {
  const claimsBefore: Record<number, ClaimContent> = {};
  for (const { claimId: planned, arrived } of edits) {
    const claimId = ids.get(planned) ?? planned;
    const { text, level, retired, detail } = readClaim(store.db, claimId);
    const present = { text, level, retired, detail };
    if (planned > 0) claimsBefore[claimId] = present;
    // She may have edited the claim since the plan was made.
    store.setClaim(claimId, editedContent(present, readLinkedEdits(store.db, claimId), arrived).content);
    for (const edit of arrived) store.addEdit({ ...edit, claimId });
  }
  for (const change of [...nameChanges, { ...merge, claimsBefore }]) addTeamChange(store.db, change);
}

/**
 * Writes the rows in short batches, between which she can go on working. None of them counts until the last
 * transaction records the merges, so a merge that is cut short changes nothing.
 */
export async function writeMerge(review: OpenReview, { batches, files }: MergePlan): Promise<void> {
  if (files.length === 0) return;
  const ids: ClaimIds = new Map();
  for (const batch of batches) {
    const steps: MergeStep[] = JSON.parse(batch);
    review.write([], (store) => steps.map((step) => writeStep(store, step, ids)), { announce: false });
    await setImmediate();
  }
  await review.writeMany((store) => {
    const since = lastEdit(store);
    for (const file of files) complete(store, file, ids);
    inheritClaims(store, editedSince(store, since));
    giveSharedClaims(store);
  });
}
