import { expect, onTestFinished, test, vi } from 'vitest';
import { gate } from '../../../e2e/support/gate';
import { inventedCases } from '../../../e2e/support/invented-cases';
import { endpointForTest, honestPanel, importedReview } from '../../../e2e/support/judged-review';

/** A run by one saved judge, whose first reply is held until `release`. */
async function underWay() {
  const { opened: held, open: release } = gate();
  const { engine, review, endpoint, start } = await importedReview(inventedCases(3), {
    reply: (request) => held.then(() => honestPanel(request)),
  });
  const provider = await engine.call('judges.saveProvider', { preset: 'custom', baseUrl: endpoint.url });
  const judge = await engine.call('judges.save', { judge: { provider, model: 'saved' } });
  await start({ roles: { judge: [judge] }, concurrency: 1 });
  await vi.waitFor(() => expect(endpoint.requests).toHaveLength(1), { timeout: 30_000 });
  const call = (name: string, input = {}) => engine.call(name, { review, ...input });
  async function pause() {
    await call('run.pause');
    release();
    await vi.waitFor(async () => expect((await call('run.status')).status.done).toBe(1), { timeout: 30_000 });
  }
  const { options } = await call('run.latest');
  return { engine, call, endpoint, provider, options, release, pause };
}

test('after a pause, a run goes on at the address and with the key that are set up now', async () => {
  const { engine, call, endpoint, provider, pause } = await underWay();
  await pause();
  const moved = await endpointForTest({ key: 'new-key' });
  await engine.call('judges.saveProvider', { id: provider, preset: 'custom', baseUrl: moved.url, apiKey: 'new-key' });
  await call('run.resume');
  expect(await call('run.wait')).toMatchObject({ state: 'finished', done: 6 });
  expect([endpoint.requests.length, moved.requests.length]).toEqual([1, 5]);
  const { otherSetup } = await call('run.estimate', { options: { findIrrelevant: false } });
  expect(otherSetup).toEqual({ votes: 4, changes: ['address'] });
});

test.each([true, false])('nothing more goes to a provider that was removed (paused first: %s)', async (paused) => {
  const { engine, call, endpoint, provider, release, pause } = await underWay();
  if (paused) await pause();
  await engine.call('judges.removeProvider', { id: provider });
  if (paused) await call('run.resume');
  release();
  expect(await call('run.wait')).toMatchObject({
    state: 'stopped',
    done: 1,
    problem: { en: expect.stringContaining('removed') },
  });
  expect(endpoint.requests).toHaveLength(1);
});

test('an address that is changed under a running run gets nothing more, old or new, until she says so', async () => {
  const { engine, call, endpoint, provider, release } = await underWay();
  const moved = await endpointForTest();
  await engine.call('judges.saveProvider', { id: provider, preset: 'custom', baseUrl: moved.url });
  release();
  expect(await call('run.wait')).toMatchObject({
    state: 'stopped',
    problem: { en: expect.stringContaining('were changed') },
  });
  expect([endpoint.requests.length, moved.requests.length]).toEqual([1, 0]);
});

test.each(['run.resume', 'run.continue'])(
  '%s does not wait for a request that hangs at the old address',
  async (name) => {
    const { engine, call, endpoint, provider, options } = await underWay();
    await call('run.pause');
    const moved = await endpointForTest();
    await engine.call('judges.saveProvider', { id: provider, preset: 'custom', baseUrl: moved.url });
    await call(name, name === 'run.continue' ? { options } : {});
    await vi.waitFor(() => expect(moved.requests).toHaveLength(6), { timeout: 30_000 });
    expect(await call('run.wait')).toMatchObject({ id: 1, state: 'finished', done: 6, total: 6 });
    expect(endpoint.requests).toHaveLength(1);
  },
);

test('going on with the same choices keeps the request in flight', async () => {
  const { call, endpoint, options, release } = await underWay();
  await call('run.pause');
  await call('run.continue', { options });
  release();
  expect(await call('run.wait')).toMatchObject({ state: 'finished', done: 6 });
  expect(endpoint.requests).toHaveLength(6);
});

test('another budget is in force at once, is stored, and keeps the request in flight', async () => {
  const { call, endpoint, options, release } = await underWay();
  await call('run.continue', { options: { ...options, tokenBudget: 1_000_000 } });
  await expect(call('run.continue', { options: { ...options, budget: 1 } })).rejects.toMatchObject({
    code: 'run.budgetNeedsPrice',
  });
  await call('run.continue', { options: { ...options, tokenBudget: 1 } });
  release();
  expect(await call('run.wait')).toMatchObject({ stoppedBy: { code: 'run.budgetReached' }, done: 1, requests: 1 });
  expect(endpoint.requests).toHaveLength(1);
  expect(await call('run.list')).toMatchObject([{ options: { tokenBudget: 1 } }]);
  expect(await call('run.latest')).toMatchObject({ options: { tokenBudget: 1 } });
});

test('requests that are dropped in flight count against the budget', async () => {
  const { call, endpoint, options } = await underWay();
  const { requests, inputTokens, outputTokens } = await call('run.cancel');
  expect([requests, inputTokens > 0, outputTokens > 0]).toEqual([1, true, true]);
  const limited = { ...options, tokenBudget: Math.round(2.5 * (inputTokens + outputTokens)) };
  await call('run.continue', { options: limited });
  await vi.waitFor(() => expect(endpoint.requests).toHaveLength(2), { timeout: 30_000 });
  await call('run.continue', { options: { ...limited, concurrency: 2 } });
  expect(await call('run.wait')).toMatchObject({ stoppedBy: { code: 'run.budgetReached' }, done: 0, requests: 2 });
  expect(endpoint.requests).toHaveLength(2);
});

test('a paused run goes on with another judge as the same run, with what it has spent', async () => {
  const { engine, call, options, pause } = await underWay();
  await pause();
  const states = new Set();
  engine.subscribe((event) => event.type === 'run' && states.add(event.status.state));
  await call('run.continue', { options: { ...options, roles: { judge: ['b'] } } });
  expect(await call('run.wait')).toMatchObject({ id: 1, state: 'finished', requests: 7 });
  expect([...states].filter((state) => state === 'cancelled' || state === 'stopped')).toEqual([]);
});

test('choices that cannot be run leave the run to be resumed', async () => {
  const { call, options, pause } = await underWay();
  await pause();
  await expect(call('run.continue', { options: { ...options, budget: 1 } })).rejects.toMatchObject({
    code: 'run.budgetNeedsPrice',
  });
  await call('run.continue', { options });
  expect(await call('run.wait')).toMatchObject({ id: 1, state: 'finished', requests: 6 });
});

test('a provider that is removed during a pause is said at once', async () => {
  const { engine, call, provider, pause } = await underWay();
  await pause();
  await engine.call('judges.removeProvider', { id: provider });
  const reason = async () => (await call('run.latest')).status.judges[0].paused?.en;
  await expect.poll(reason, { timeout: 30_000 }).toContain('removed');
});

test('a judge that has stopped answering is named, and no time left is given', async () => {
  const { engine, review, endpoint, start } = await importedReview(inventedCases(3), {
    reply: (request) => (request.index < 2 ? honestPanel(request) : { stall: 'headers' }),
  });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  await start({ roles: { judge: ['a'] }, concurrency: 1 });
  await vi.waitFor(() => expect(endpoint.requests).toHaveLength(3), { timeout: 30_000 });
  const status = async () => (await engine.call('run.latest', { review })).status;
  expect((await status()).remainingMs).toEqual(expect.any(Number));
  vi.setSystemTime(Date.now() + 120_000);
  expect((await status()).remainingMs).toBeNull();
  expect((await status()).judges[0].silentMs).toBeGreaterThanOrEqual(120_000);
});
