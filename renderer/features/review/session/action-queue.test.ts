import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ActionQueue } from './action-queue';

test('a slow action is never overtaken', async () => {
  const actionQueue = new ActionQueue(() => {});
  const done: number[] = [];
  await Promise.all([20, 0, 5].map((ms) => actionQueue.add(() => sleep(ms).then(() => done.push(ms)))));
  expect(done).toEqual([20, 0, 5]);
  expect(actionQueue.idle).toBe(true);
});

test('a failure drops what was typed ahead, but not a comment, nor what is typed afterwards', async () => {
  const errors: unknown[] = [];
  const actionQueue = new ActionQueue((error) => errors.push(error));
  const done: string[] = [];
  const results = await Promise.all([
    actionQueue.add(() => Promise.reject('disk full')),
    actionQueue.add(() => done.push('typed ahead')),
    actionQueue.add(() => done.push('comment'), { independent: true }),
  ]);
  await actionQueue.add(() => done.push('afterwards'));
  expect(results).toEqual([false, false, true]);
  expect(done).toEqual(['comment', 'afterwards']);
  expect(errors).toEqual(['disk full']);
});
