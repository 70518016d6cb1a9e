import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import type { ClaimContent } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import { claimHash, readClaimEdits } from '../store/records';
import type { Store } from '../store/store';
import { editedContent } from './edited-content';
import type { ReturnedClaim } from './returned';

export interface MergedClaims {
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

function addClaim(store: Store, { caseId, answerId }: ClaimPlace, claim: ReturnedClaim): number {
  const { key, kind, text, level, retired, detail, parentKey } = claim;
  const parentId =
    parentKey === null
      ? null
      : (store.findClaim(caseId, answerId, parentKey) ?? store.findClaim(caseId, null, parentKey));
  return store.addClaim({ key, caseId, answerId, parentId, kind, text, level, retired, detail });
}

function contentOf({ db }: Store, claimId: number): ClaimContent & { number: number } {
  return db.json(
    `SELECT json_object('number', number, 'text', text, 'level', level, 'retired', json(iif(retired, 'true', 'false')),
       'detail', json(detail)) FROM claims WHERE id = ?`,
    claimId,
  );
}

function setContent({ db }: Store, claimId: number, content: ClaimContent): void {
  db.run(
    'UPDATE claims SET text = ?, level = ?, retired = ?, detail = ?, hash = ? WHERE id = ?',
    content.text,
    content.level,
    Number(content.retired),
    JSON.stringify(content.detail),
    claimHash(content),
    claimId,
  );
}

/** Takes in the claims that a colleague added, and her edits. */
export function mergeClaims(store: Store, claims: readonly ReturnedClaim[]): MergedClaims {
  const merged: MergedClaims = { changes: 0, warnings: [] };
  let unplaced = 0;
  for (const claim of claims) {
    const arrived = claim.edits.filter(({ uid }) => !store.db.get('SELECT 1 FROM claim_edits WHERE uid = ?', uid));
    const place = findPlace(store, claim);
    if (!place) {
      unplaced += arrived.length;
      continue;
    }
    const found = store.findClaim(place.caseId, place.answerId, claim.key);
    const claimId = found ?? addClaim(store, place, claim);
    merged.changes += Math.max(arrived.length, found === undefined ? 1 : 0);
    if (arrived.length === 0) continue;
    const { number, ...present } = contentOf(store, claimId);
    const { content, clashed } = editedContent(present, readClaimEdits(store.db, 'claim_id = ?', claimId), arrived);
    for (const edit of arrived) store.editClaim({ ...edit, claimId });
    setContent(store, claimId, content);
    if (clashed) merged.warnings.push(messages.editsClash(place.position, number, content.level, content.text));
  }
  if (unplaced > 0) merged.warnings.push(messages.editsLeftOut(unplaced));
  return merged;
}
