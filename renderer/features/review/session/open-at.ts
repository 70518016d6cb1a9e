import type { Place } from '../../../../shared/api/app';
import type { QueueCount, ReviewInfo } from '../../../../shared/api/review';
import { recommendedPath } from '../../../../shared/recommended-path';
import type { ReviewTarget } from '../../../app/store';
import { client } from '../../../client';
import type { Cursor } from './cursor';
import { queueScope, selectionScope } from './scope';

/** An unfinished audit's queue opens only in blind review, since seeing the votes would bias the decisions. */
export function requiresBlindReview({ queue, open }: QueueCount, blind: ReviewInfo['blind']): boolean {
  return queue === 'audit' && open > 0 && blind === null;
}

/** Before a run every claim is in Unresolved. A place that was saved then is out of date once the judges have voted. */
async function isNoLongerUnresolved(review: string, { queue, answerId }: Place): Promise<boolean> {
  if (queue !== 'unresolved') return false;
  const { items } = await client.call('review.answer', { review, answerId });
  return !items.some(({ places }) => places.some((place) => place.queue === queue));
}

async function lastPlace(review: string): Promise<ReviewTarget> {
  const { place } = await client.call('review.info', { review });
  if (!place || (await isNoLongerUnresolved(review, place))) return {};
  return { ...place, claimId: place.claimId ?? undefined };
}

/** Opens the target, or else the place where the reviewer stopped, or else the recommended queue, or any with work. */
export async function openAt(
  cursor: Cursor,
  { review, blind, byHand }: ReviewInfo,
  target?: ReviewTarget,
): Promise<void> {
  const place = target ?? (await lastPlace(review));
  const progress = await client.call('review.progress', { review });
  const queues = progress.queues.filter((count) => !requiresBlindReview(count, blind));
  const asked = queues.find(({ queue }) => queue === place.queue);
  const audit = queues.find(({ queue, total }) => blind && queue === 'audit' && total > 0);
  const [step] = blind ? [] : recommendedPath({ queues, byHand: byHand !== null, judging: 'done', hasAudits: false });
  const recommended = queues.find(({ queue }) => queue === step);
  const chosen = asked ?? audit ?? recommended ?? queues.find(({ open }) => open > 0) ?? queues.at(-1);
  const selection = blind ? undefined : place.selection;
  const scope = selection ? await selectionScope(review, selection) : queueScope(review, chosen?.queue ?? 'all');
  const answerId = selection || asked ? place.answerId : undefined;
  const view = answerId
    ? await client.call('review.answer', { review, answerId })
    : ((await scope.seek({ openOnly: true })) ?? (await scope.seek({})));
  cursor.store.setState({ progress });
  cursor.show(view, answerId ? place.claimId : undefined, scope);
}
