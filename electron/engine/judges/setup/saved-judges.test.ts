import { expect, test } from 'vitest';
import { startEngine } from '../../../../e2e/support/engine';
import { endpointForTest } from '../../../../e2e/support/judged-review';

async function connected() {
  const { call } = await startEngine();
  const endpoint = await endpointForTest({ key: 'right', models: ['first', 'second'] });
  const address = { preset: 'custom', baseUrl: endpoint.url };
  return { call, address, provider: await call('judges.saveProvider', { ...address, apiKey: 'right' }) };
}

test('trying a provider saves nothing, and lends a saved key to its own address alone', async () => {
  const { call, address, provider } = await connected();
  await expect(call('judges.tryProvider', { ...address, apiKey: 'wrong' })).rejects.toThrow(/API key/);
  expect(await call('judges.listModels', { provider })).toEqual(['first', 'second']);
  expect(await call('judges.tryProvider', address)).toEqual(['first', 'second']);
  const other = await endpointForTest({ key: 'right', models: ['third'] });
  await expect(call('judges.tryProvider', { ...address, baseUrl: other.url })).rejects.toThrow(/API key/);
  expect((await call('judges.list', {})).providers).toHaveLength(1);
});

test("a judge follows its model's name only when asked to, and keeps a name of the user's own", async () => {
  const { call, provider } = await connected();
  const save = (id, model, rename) => call('judges.save', { judge: { id, provider, model }, rename });
  await save(undefined, 'first');
  await save(undefined, 'second');
  await save('mine', 'first');
  expect(await save('first', 'second', true)).toBe('second (2)');
  expect(await save('second (2)', 'third', true)).toBe('third');
  expect(await save('mine', 'third', true)).toBe('mine');
  expect(await save('second', 'fourth')).toBe('second');
  expect((await call('judges.list', {})).judges.map(({ id }) => id)).toEqual(['third', 'second', 'mine']);
});
