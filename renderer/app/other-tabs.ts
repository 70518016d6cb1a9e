import { client } from '../client';
import { useApp } from './store';

let release = async (): Promise<void> => undefined;
let released = Promise.resolve();
/** The reviews that this tab has shown and left. */
const left = new Set<string>();
/** Attempts to close take turns: one that found the lock held by an earlier attempt would give up. */
let lastAttempt: Promise<unknown> = Promise.resolve();

/** Each tab holds a shared lock named after the review that it shows. The browser frees it when the tab goes. */
export function markShownReview(): void {
  useApp.subscribe(({ review }, before) => {
    if (review?.review === before.review?.review) return;
    released = release();
    let end = (): void => undefined;
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    const held = review && navigator.locks.request(review.review, { mode: 'shared' }, () => ended);
    release = async () => {
      end();
      await held;
    };
  });
}

export function leaveReview(review: string): Promise<void> {
  left.add(review);
  return closeIfUnused(review);
}

/** Closes a review that this tab has left, unless a tab shows it or its run is going on. */
export async function closeIfUnused(review: string): Promise<void> {
  if (!left.has(review)) return;
  const close = (): Promise<null> => client.call('review.close', { review, unlessRunning: true });
  const attempt = Promise.allSettled([lastAttempt, released]).then(() =>
    navigator.locks.request(review, { ifAvailable: true }, (lock) => lock && close()),
  );
  lastAttempt = attempt;
  await attempt;
}
