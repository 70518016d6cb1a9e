import { entry } from '../../../shared/collections';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import type { Claim } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import { claimHash, readClaim, readLinkedEdits } from '../store/records';
import type { Store } from '../store/store';
import { editedContent } from './edited-content';
import type { MergeDraft } from './merge-draft';
import type { MergeStep, PlannedFile } from './merge-plan';
import type { ReturnedClaim } from './returned';

export interface MergedClaims extends Pick<PlannedFile, 'edits'> {
  steps: MergeStep[];
  changes: number;
  warnings: Text[];
}

interface ClaimPlace {
  caseId: number;
  position: number;
  answerId: number | null;
}

/** Null when this review lacks the claim's case, or the text of the answer in which it was found. */
function findPlace({ db }: Store, { caseKey, answerKey, answerHash }: ReturnedClaim): ClaimPlace | null {
  const place = db.get<ClaimPlace>(
    `SELECT cases.id AS caseId, position, answers.id AS answerId FROM cases
     LEFT JOIN answers ON case_id = cases.id AND answers.key = ? AND hash = ifnull(?, hash) WHERE cases.key = ?`,
    answerKey,
    answerHash,
    caseKey,
  );
  return place && (answerKey === null || place.answerId !== null) ? place : null;
}

function newClaim(draft: MergeDraft, { caseId, answerId }: ClaimPlace, claim: ReturnedClaim): Claim {
  const { key, kind, text, level, retired, detail, parentKey } = claim;
  const parentId =
    parentKey === null
      ? null
      : (draft.findClaim(caseId, answerId, parentKey) ?? draft.findClaim(caseId, null, parentKey) ?? null);
  const id = -(draft.edits.size + 1);
  return { id, key, caseId, answerId, parentId, kind, number: 0, text, level, retired, detail, hash: claimHash(claim) };
}

/** Takes into the draft the claims that a colleague added, and her edits. */
export function mergeClaims(draft: MergeDraft, merge: string, claims: readonly ReturnedClaim[]): MergedClaims {
  const { db } = draft.store;
  const merged: MergedClaims = { steps: [], edits: [], changes: 0, warnings: [] };
  let unplaced = 0;
  for (const returned of claims) {
    const place = findPlace(draft.store, returned);
    if (!place) {
      unplaced += returned.edits.filter(({ uid }) => !db.get('SELECT 1 FROM claim_edits WHERE uid = ?', uid)).length;
      continue;
    }
    const id = draft.findClaim(place.caseId, place.answerId, returned.key);
    const claim =
      id === undefined
        ? newClaim(draft, place, returned)
        : (draft.claims.get(place.caseId)?.get(id) ?? readClaim(db, id));
    if (claim.id < 0 || draft.wasMerged(`claim ${claim.id}`)) {
      merged.steps.push({ merge, claim: { ...claim, number: undefined } });
      draft.setClaim(claim);
    }
    const known = entry(draft.edits, claim.id, () => readLinkedEdits(db, claim.id));
    const arrived = returned.edits.filter(({ uid }) => !known.some((edit) => edit.uid === uid));
    for (const { uid } of arrived) draft.markMerged(uid);
    for (const { uid } of returned.edits) if (draft.wasMerged(uid)) merged.steps.push({ merge, shared: uid });
    const { content, clashed } = editedContent(claim, known, arrived);
    const differs = (['text', 'level', 'retired'] as const).some((field) => content[field] !== claim[field]);
    if (differs || clashed || (id === undefined && !claim.retired)) merged.changes++;
    if (arrived.length === 0) continue;
    known.push(...arrived);
    merged.edits.push({ claimId: claim.id, arrived });
    draft.setClaim({ ...claim, ...content, hash: claimHash(content) });
    if (clashed) merged.warnings.push(messages.editsClash(place.position, claim.number, content.level, content.text));
  }
  if (unplaced > 0) merged.warnings.push(messages.editsLeftOut(unplaced));
  return merged;
}
