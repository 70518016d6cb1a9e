import { UserError } from '../../../../../shared/errors';
import { reviewMessages } from '../../../../../shared/messages/engine';
import type { OpenReview } from '../../../review/open-review';
import { withoutEdit } from '../../../review/undo';
import { readClaim, readClaimEdits } from '../../../store/records';
import { changeAllCases, changeCases } from './change';
import type { Step, StoredChange } from './change-log';
import { type CaseWriter, readAnswerContent, readCaseContent } from './writer';

/** Only what the step changed goes back, and only where no import, merge or later edit has changed it since. */
function reverse(writer: CaseWriter, step: Step): void {
  const { store } = writer;
  if (step.type === 'attachment') writer.attach(step.kind, step.key, step.before);
  if (step.type === 'shared') writer.setShared(step.after, step.before);
  if (step.type === 'model') writer.removeEmptyModel(step.modelId);
  // An answer that a run has written since belongs to the question that is being undone.
  if (step.type === 'answer' && [null, readAnswerContent(store, step.answerId).text].includes(step.after.text))
    writer.setAnswer(step.answerId, step.before);
  if (step.type === 'case') {
    const present = readCaseContent(store, step.caseId);
    const fields = (['question', 'category', 'state'] as const).filter((field) => step.after[field] === present[field]);
    writer.setCase(step.caseId, Object.fromEntries(fields.map((field) => [field, step.before[field]])));
  }
  if (step.type === 'claim') {
    const edit = readClaimEdits(store.db, 'claim_id = ?', step.claimId).find(({ uid }) => uid === step.edit);
    const content = edit && withoutEdit(store.db, readClaim(store.db, step.claimId), edit);
    if (content) writer.editClaim(step.claimId, content);
  }
}

export async function undoChange(review: OpenReview, { id, steps }: StoredChange): Promise<void> {
  let changed = false;
  const write = (writer: CaseWriter): void => {
    for (const step of steps.toReversed()) reverse(writer, step);
    changed = writer.changed;
  };
  if (steps.some(({ type }) => type === 'shared')) await changeAllCases(review, write, id);
  else changeCases(review, write, id);
  if (!changed) throw new UserError(reviewMessages.stepOvertaken);
}
