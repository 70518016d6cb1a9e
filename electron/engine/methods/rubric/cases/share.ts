import { UserError } from '../../../../../shared/errors';
import { reviewMessages } from '../../../../../shared/messages/engine';
import type { SharedEdit } from '../../../../../shared/methods/rubric/cases/calls';
import { caseErrors } from '../../../../../shared/methods/rubric/messages/cases';
import { claimKinds } from '../../../../../shared/methods/rubric/model';
import type { OpenReview } from '../../../review/open-review';
import { readSharedClaims, type SharedClaim } from '../../../review/shared-claims';
import { newKey } from '../../../store/hash';
import { tidy } from '../import/keys';
import { changeAllCases } from './change';
import { checkLevel, claimKey } from './edit';

/** Adds a claim to every case or, with a key, changes it in every case. */
export function shareClaim(review: OpenReview, edit: SharedEdit): Promise<void> {
  const all = readSharedClaims(review.store);
  const blank: SharedClaim = {
    key: newKey(),
    kind: claimKinds.rubric,
    text: '',
    level: '',
    retired: true,
    reviewer: '',
  };
  const before = edit.key === undefined ? blank : all.find(({ key }) => key === edit.key);
  if (!before) throw new UserError(reviewMessages.noSuchItem);
  const { level = before.level, retired = before === blank ? false : before.retired } = edit;
  const text = tidy(edit.text ?? before.text);
  if (text === '') throw new UserError(caseErrors.claimNeedsWords);
  if (before === blank || level !== before.level) checkLevel(review, { level });
  const isSame = (other: string): boolean => claimKey(other) === claimKey(text);
  if (!retired && all.some((other) => other !== before && !other.retired && isSame(other.text)))
    throw new UserError(caseErrors.repeatedClaim(text));
  return changeAllCases(review, (writer) => writer.setShared(before, { text, level, retired }));
}
