import { UserError } from '../../../shared/errors';
import { localOnlyErrors } from '../../../shared/messages/local-only';
import type { OpenReview } from './open-review';

/** For whatever sends a review's text, or writes it for sending, without a pool of judges, which checks for itself. */
export function refuseIfLocked(review: Pick<OpenReview, 'localOnly'>): void {
  if (review.localOnly) throw new UserError(localOnlyErrors.sending);
}
