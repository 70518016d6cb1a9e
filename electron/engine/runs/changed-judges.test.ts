import { expect, test, vi } from 'vitest';
import { inventedCases } from '../../../e2e/support/invented-cases';
import { endpointForTest, honestPanel, importedReview } from '../../../e2e/support/judged-review';

/** A run by one saved judge, whose first reply is held until `release`. */
async function underWay() {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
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
  return { engine, call, endpoint, provider, release, pause };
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
