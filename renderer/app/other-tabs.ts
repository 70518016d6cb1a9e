import { useApp } from './store';

let release = async (): Promise<void> => undefined;
let released = Promise.resolve();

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

/** Runs `close` unless a tab shows the review. Call it after this tab has left it. */
export async function unlessShown(review: string, close: () => Promise<unknown>): Promise<void> {
  await released;
  await navigator.locks.request(review, { ifAvailable: true }, (lock) => lock && close());
}
