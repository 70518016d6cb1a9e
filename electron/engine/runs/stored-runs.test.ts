import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startCommand } from '../../../e2e/support/command';
import { scratchFolder, startEngine } from '../../../e2e/support/engine';
import { inventedCases, writeRows } from '../../../e2e/support/invented-cases';
import { endpointForTest, honestPanel, importedReview } from '../../../e2e/support/judged-review';

// At 1 and 2 for a million tokens, these cost 1.
const usage = { prompt_tokens: 500_000, completion_tokens: 250_000 };
const costsOne = (request) => ({ content: honestPanel(request), usage });

test('a run keeps its options, spending and progress through a stop and a restart, and its budget is for all of it', async () => {
  const { engine, review, path, run, endpoint } = await importedReview(inventedCases(3), { reply: costsOne });
  const options = { roles: { judge: ['a'] }, findIrrelevant: false, concurrency: 1, budget: 1.5 };
  const stopped = await run(options);
  expect(stopped).toMatchObject({
    id: 1,
    state: 'stopped',
    stoppedBy: { code: 'run.budgetReached' },
    cost: 2,
    done: 2,
    total: 6,
  });
  await engine.call('review.close', { review });
  await engine.call('review.open', { path });
  expect(await engine.call('run.list', { review })).toMatchObject([{ options, status: stopped }]);

  const goOn = async (budget: number) => {
    await engine.call('run.continue', { review, options: { ...options, budget } });
    return engine.call('run.wait', { review });
  };
  expect(await goOn(1.5)).toMatchObject({ id: 1, state: 'stopped', cost: 2, done: 2, total: 6 });
  expect(await goOn(3.5)).toMatchObject({ id: 1, state: 'stopped', cost: 4, done: 4, total: 6 });
  expect(await goOn(10)).toMatchObject({ id: 1, state: 'finished', cost: 6, requests: 6, done: 6, total: 6 });
  expect(endpoint.requests).toHaveLength(6);
  expect(await goOn(10)).toMatchObject({ id: 2, requests: 0 });
  expect(await engine.call('run.list', { review })).toMatchObject([
    { options: { budget: 10 }, status: { cost: 6 } },
    {},
  ]);
});

test('a new run has a budget of its own, and a judge that is dropped midway keeps what it spent', async () => {
  const { engine, review, run } = await importedReview(inventedCases(3), { reply: costsOne });
  const options = { roles: { judge: ['a'] }, findIrrelevant: false, concurrency: 1, budget: 1.5 };
  await run(options);
  expect(await run(options)).toMatchObject({ id: 2, cost: 2, done: 2, total: 4 });
  await engine.call('run.continue', { review, options: { ...options, roles: { judge: ['b'] }, budget: 20 } });
  const { cost, judges } = await engine.call('run.wait', { review });
  expect([cost, judges.map(({ judge, done, total }) => [judge, done, total])]).toEqual([
    8,
    [
      ['a', 2, 2],
      ['b', 6, 6],
    ],
  ]);
});

test('a killed run is stored as stopped, with every request that it saved', async () => {
  const cwd = scratchFolder();
  await writeRows(join(cwd, 'cases.xlsx'), inventedCases(3));
  const endpoint = await endpointForTest({
    reply: (request) => (request.index < 3 ? costsOne(request) : { stall: 'headers' }),
  });
  const line = `run cases.xlsx --judge-models a --disable-irrelevant --concurrency 1 --base-url ${endpoint.url}`;
  const { child, result } = startCommand(line.split(' '), { cwd });
  await vi.waitFor(() => expect(endpoint.requests).toHaveLength(4), { timeout: 60_000 });
  child.kill('SIGKILL');
  await result;
  const { call } = await startEngine();
  const { review } = await call('review.open', { path: join(cwd, 'cases.review') });
  expect(await call('run.list', { review })).toMatchObject([
    {
      status: {
        state: 'stopped',
        stoppedBy: { code: 'run.interrupted' },
        requests: 3,
        inputTokens: 1_500_000,
        done: 3,
        total: 6,
      },
    },
  ]);
});
