import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from './turns';

test('a slow action is never overtaken', async () => {
  const turns = new Turns(() => {});
  const done: number[] = [];
  await Promise.all([20, 0, 5].map((ms) => turns.take(() => sleep(ms).then(() => done.push(ms)))));
  expect(done).toEqual([20, 0, 5]);
  expect(turns.idle).toBe(true);
});

test('a failure drops what was typed ahead, but not a comment, nor what is typed afterwards', async () => {
  const errors: unknown[] = [];
  const turns = new Turns((error) => errors.push(error));
  const done: string[] = [];
  const results = await Promise.all([
    turns.take(() => Promise.reject('disk full')),
    turns.take(() => done.push('typed ahead')),
    turns.take(() => done.push('comment'), { independent: true }),
  ]);
  await turns.take(() => done.push('afterwards'));
  expect(results).toEqual([false, false, true]);
  expect(done).toEqual(['comment', 'afterwards']);
  expect(errors).toEqual(['disk full']);
});
