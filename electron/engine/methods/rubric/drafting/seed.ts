import type { Passage } from '../../../../../shared/evidence/model';
import { draftingMessages as messages } from '../../../../../shared/methods/rubric/messages/drafting';
import type { Detail } from '../../../../../shared/model';
import type { Attachment } from '../../../store/draft';
import { NOTHING, rubricRequest } from './requests';
import { storedClaim } from './steps';
import type { StoredRubric } from './stored';

/** A case's drafted rubric from a reply that was written beforehand, as the sample's is. It is checked like any other. */
export function seededRubric(
  { key, question }: { key: string; question: string },
  { model, passages, reply }: { model: string; passages: readonly Passage[]; reply: Detail },
): Attachment {
  const written = rubricRequest(question, passages).read(reply);
  if (written === null) throw new Error(`The drafted rubric of case ${key} cannot be read`);
  const drafted: Omit<StoredRubric, 'question' | 'guideline'> =
    written === NOTHING
      ? { outcome: 'silent', reason: messages.notCovered, claims: [] }
      : { outcome: 'drafted', reason: null, claims: written.map((claim) => storedClaim(model, claim, question)) };
  return { kind: 'draft-rubric', key, value: { ...drafted, question, guideline: '' } };
}
