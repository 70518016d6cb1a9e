import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startEngine } from './support/engine';
import type { FakeEndpointOptions } from './support/fake-endpoint';
import { gate } from './support/gate';
import { inventedCases } from './support/invented-cases';
import { endpointForTest, honestPanel, importedReview } from './support/judged-review';

/** `far` has the name of one of Ollama's cloud models, so it counts as elsewhere though its server is the test's own. */
async function study(farOptions: Partial<FakeEndpointOptions> = {}, nearOptions: Partial<FakeEndpointOptions> = {}) {
  const parts = await importedReview(inventedCases(3), nearOptions);
  const { engine, review } = parts;
  const far = await endpointForTest(farOptions);
  await engine.call('judges.define', { judges: [{ id: 'far', model: 'big:cloud', baseUrl: far.url }] });
  return { ...parts, far, lock: (localOnly = true) => engine.call('review.setLocalOnly', { review, localOnly }) };
}

test('a locked review asks a model elsewhere in no role, until the lock is lifted', async () => {
  const { run, lock, far, endpoint } = await study();
  expect(await lock()).toMatchObject({ localOnly: true });
  for (const roles of [
    { judge: ['a', 'far'] },
    { judge: ['a'], candidate: ['far'] },
    { judge: ['a'], extractor: ['far'] },
  ]) {
    await expect(run({ roles, findIrrelevant: true })).rejects.toThrow(/locked to this computer.* far at ollama\.com/);
  }
  expect(endpoint.requests).toHaveLength(0);
  expect(await run()).toMatchObject({ state: 'finished' });
  expect(far.requests).toHaveLength(0);

  await lock(false);
  expect(await run({ roles: { judge: ['far'] } })).toMatchObject({ state: 'finished' });
  expect(far.requests).not.toHaveLength(0);
});

test.each([
  ['answered', honestPanel],
  [
    'refused for its format, which is otherwise sent again at once',
    () => ({ status: 400, body: { error: { message: 'response_format is not supported' } } }),
  ],
])('a run under way sends nothing more after a request that is %s', async (_, reply) => {
  const held = gate();
  const { engine, review, start, run, lock, far } = await study({
    reply: (request) => held.opened.then(() => reply(request)),
  });
  const options = { roles: { judge: ['a', 'far'] }, concurrency: 1 };
  await start(options);
  await vi.waitFor(() => expect(far.requests).toHaveLength(1), { timeout: 20_000 });
  await lock();
  held.open();

  const status = await engine.call('run.wait', { review });
  expect(status?.problem?.en).toContain('locked to this computer');
  const [near, elsewhere] = ['a', 'far'].map((id) => status?.judges.find(({ judge }) => judge === id));
  expect(near?.done).toBe(near?.total);
  expect(elsewhere?.failures).toBe(0);
  await expect(run(options)).rejects.toThrow('locked to this computer');
  expect(far.requests).toHaveLength(1);
});

test('a paused run that is locked and then resumed sends nothing', async () => {
  const held = gate();
  const { engine, review, start, lock, far } = await study({
    reply: (request) => held.opened.then(() => honestPanel(request)),
  });
  await start({ roles: { judge: ['far'] }, concurrency: 1 });
  await vi.waitFor(() => expect(far.requests).toHaveLength(1), { timeout: 20_000 });
  await engine.call('run.pause', { review });
  held.open();
  await lock();
  await engine.call('run.resume', { review });
  expect(await engine.call('run.wait', { review })).toMatchObject({ state: 'stopped' });
  expect(far.requests).toHaveLength(1);
});

test('a cloud model that Ollama serves under another name is refused too', async () => {
  const models = [{ name: 'a:latest', remote_host: 'https://cloud.invalid:443' }, { name: 'b:latest' }];
  const { run, lock, endpoint } = await study({}, { routes: { '/api/tags': { models } } });
  await lock();
  expect((await run({ roles: { judge: ['a', 'b'] } })).problem?.en).toContain('a at cloud.invalid');
  expect(new Set(endpoint.requests.map(({ model }) => model))).toEqual(new Set(['b']));
});

test('neither a redirect nor a proxy takes the text of a local model elsewhere', async () => {
  const other = await endpointForTest();
  const near = await endpointForTest({
    reply: () => ({ status: 307, headers: { location: `${other.url}/chat/completions` } }),
  });
  const engine = await startEngine({
    env: { http_proxy: new URL(other.url).origin, SECOND_OPINION_LOCAL_SERVERS: '' },
  });
  await engine.call('judges.define', { judges: [{ id: 'near', model: 'near', baseUrl: near.url }] });
  const { review } = await engine.call('review.openSample', {});
  await engine.call('review.setLocalOnly', { review, localOnly: true });
  await engine.call('run.start', { review, options: { roles: { judge: ['near'] }, maxRetries: 0, concurrency: 1 } });
  await engine.call('run.wait', { review });
  expect(near.requests).not.toHaveLength(0);
  expect(other.requests).toHaveLength(0);
});

test('a locked review makes no packet, and the lock outlasts a new import and passes to a copy and a fact-check', async () => {
  const { engine, review, lock, load } = await study();
  await lock();
  for (const output of ['packet.review', 'packet.xlsx'].map((name) => join(engine.folder, name))) {
    await expect(engine.call('team.packet', { review, output, scope: 'all' })).rejects.toThrow(
      'locked to this computer',
    );
    expect(existsSync(output)).toBe(false);
  }
  const check = await engine.call('claimTree.fromAnswer', { review, answerId: 1, sources: [] });
  expect(check.localOnly).toBe(true);

  const output = join(engine.folder, 'copy.review');
  await engine.call('review.copy', { review, output });
  await engine.call('review.close', { review });
  expect(await engine.call('review.info', { review: await load(inventedCases(4)) })).toMatchObject({
    localOnly: true,
    cases: 4,
  });
  expect(await engine.call('review.open', { path: output })).toMatchObject({ localOnly: true });
});
