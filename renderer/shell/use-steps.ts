import { firstSteps, type Steps, stepsOf } from '../../shared/steps';
import { useApp, useCall, useRun } from '../app';
import { useMethodViews } from '../features/method-views';

/** Null until it is known where the open review stands. */
export function useSteps(): Steps | null {
  const review = useApp((state) => state.review);
  const run = useRun();
  const method = useMethodViews().find(({ id }) => id === review?.method);
  const facts = useCall('review.facts', review && { review: review.review }).data;
  if (!review) return firstSteps;
  // What was read before she went blind must not stay on screen.
  return facts?.blind === review.blind ? stepsOf(facts, run, method?.Audit !== undefined) : null;
}
