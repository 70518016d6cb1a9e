import { UserError } from '../../../../../shared/errors';
import { addMessages } from '../../../../../shared/methods/rubric/messages/add-answers';
import { caseErrors } from '../../../../../shared/methods/rubric/messages/cases';
import { rubricId } from '../../../../../shared/methods/rubric/model';
import type { OpenReview } from '../../../review/open-review';
import { CaseWriter, type NewCase, type NewRubricClaim } from './writer';

function checkOwn({ rules, store }: OpenReview): void {
  if (rules.method.id !== rubricId) throw new UserError(addMessages.rubricOnly);
  // Cases and answers that were changed in a packet would never reach the review that it is merged into.
  if (store.meta('packet') !== null) throw new UserError(caseErrors.packet);
}

/** Makes one change to some cases, whole or not at all, which one `cases.undo` reverses. */
export function changeCases<Result>(
  review: OpenReview,
  write: (writer: CaseWriter) => Result,
  undoes?: number,
): Result {
  checkOwn(review);
  // `write` reads this list only after the change, by which time it is filled.
  const answerIds: number[] = [];
  const change = (): Result => {
    const writer = new CaseWriter(review.store, review.signature, undoes);
    const result = write(writer);
    writer.finish();
    for (const caseId of writer.touched) answerIds.push(...review.answersOfCase(caseId));
    return result;
  };
  const result = review.write(answerIds, change, { announce: false });
  review.announce(null);
  return result;
}

/** The same for a change that may touch every case, whose answers are then assessed in a worker. */
export function changeAllCases(
  review: OpenReview,
  write: (writer: CaseWriter) => void,
  undoes?: number,
): Promise<void> {
  checkOwn(review);
  return review.writeMany((store) => {
    const writer = new CaseWriter(store, review.signature, undoes);
    write(writer);
    writer.finish();
  });
}

export function addCases(review: OpenReview, cases: readonly NewCase[]): { id: number; key: string }[] {
  return changeCases(review, (writer) => cases.map((added) => writer.addCase(added)));
}

export function addRubricClaims(review: OpenReview, caseId: number, claims: readonly NewRubricClaim[]): number[] {
  return changeCases(review, (writer) => claims.map((claim) => writer.addClaim(caseId, claim)));
}
