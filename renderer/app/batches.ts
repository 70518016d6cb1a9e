import type { ReviewInfo } from '../../shared/api/review';
import { batchScreenMessages as m } from '../../shared/messages/batch-screen';
import { client } from '../client';
import { leaveReview } from './other-tabs';
import { useApp } from './store';
import { toast } from './toast';

const LOOK_EVERY_MS = 60_000;
/** Opening a review copies its file, so those that are not on screen are looked at less often. */
const OTHERS_EVERY_MS = 15 * LOOK_EVERY_MS;

/** A batch's card says what went wrong, so only its end is announced. */
async function collect({ review, title, blind }: ReviewInfo): Promise<void> {
  if (blind) return;
  const before = await client.call('batch.status', { review });
  const now = before?.way === 'service' ? await client.call('batch.collect', { review }) : null;
  if (!now || now.state === before?.state || now.state === 'waiting') return;
  toast(m.ended(title, m.states[now.state]), now.state === 'stopped' ? 'warning' : 'neutral', { lasting: true });
  useApp.setState(({ batchesEnded }) => ({ batchesEnded: batchesEnded + 1 }));
}

async function collectUnopened(path: string): Promise<void> {
  const info = await client.call('review.open', { path });
  try {
    await collect(info);
  } finally {
    if (useApp.getState().review?.review !== info.review) await leaveReview(info.review);
  }
}

// Nobody asked for these looks, so a review that is in use elsewhere, or has just been closed, waits for the next.
const ignore = (): void => undefined;

async function collectOthers(): Promise<void> {
  for (const { path, facts } of (await client.call('home.list', {})).reviews) {
    if (facts?.batch === 'waiting' && path !== useApp.getState().review?.path)
      await collectUnopened(path).catch(ignore);
  }
}

/** Collects batches at launch, when a review is opened, and for as long as the window stays open. */
export function collectBatches(): void {
  const collectShown = (): void => {
    const { review } = useApp.getState();
    if (review) collect(review).catch(ignore);
  };
  useApp.subscribe(({ review }, before) => review?.review !== before.review?.review && collectShown());
  collectShown();
  setInterval(collectShown, LOOK_EVERY_MS);
  collectOthers().catch(ignore);
  setInterval(() => collectOthers().catch(ignore), OTHERS_EVERY_MS);
}
