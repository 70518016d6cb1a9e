import { UserError } from '../../../../shared/errors';
import { rubricId } from '../../../../shared/methods/rubric/model';
import type { Text } from '../../../../shared/text';
import type { Context } from '../../context';
import type { OpenReview } from '../../review/open-review';

/** The open review that a call names. One of another method is refused in the caller's words. */
export function openRubric(handle: string, { reviews }: Pick<Context, 'reviews'>, refusal: Text): OpenReview {
  const review = reviews.get(handle);
  if (review.rules.method.id !== rubricId) throw new UserError(refusal);
  return review;
}
