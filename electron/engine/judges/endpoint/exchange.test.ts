import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import type { FakeReply } from '../../../../e2e/support/fake-endpoint';
import { endpointFor } from '../../../../e2e/support/judge-service';
import { customPreset, presets } from '../../../../shared/judges/presets';
import type { Endpoint } from '../judge';
import { exchange } from './exchange';
import { Network } from './network';

const chat = { model: 'a', messages: [{ role: 'user', content: 'Hello' }] };
const watch = { signal: new AbortController().signal, deadlineMs: () => 20_000, stalledBodyMs: 20_000 };

afterEach(() => vi.unstubAllEnvs());

async function send(reply: FakeReply, { key, stalledBodyMs = 20_000 }: { key?: string; stalledBodyMs?: number } = {}) {
  const server = await endpointFor({ reply: () => reply });
  const network = new Network({ env: {} });
  onTestFinished(() => network.close());
  const endpoint = { url: new URL(server.url), preset: customPreset, key };
  return { result: await exchange(network, endpoint, chat, { ...watch, stalledBodyMs }), requests: server.requests };
}

test.each([
  [undefined, undefined],
  ['own-key', 'Bearer own-key'],
])('with the key %s, nothing of the environment or the computer is sent', async (key, authorization) => {
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID', 'BASE_URL']) vi.stubEnv(`OPENAI_${name}`, 'leak');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'Authorization: Bearer leak\nAccept: leak\nx-extra: leak');
  const { result, requests } = await send('Hi', { key });
  expect(result).toMatchObject({ type: 'received', status: 200 });
  expect(requests[0].body).toEqual(chat);
  expect(requests[0].headers.authorization).toBe(authorization);
  expect(requests[0].headers['user-agent']).toBe('second-opinion');
  expect(JSON.stringify(requests[0].headers)).not.toMatch(/leak|stainless|openai/i);
});

test.each([
  '{"detail": "No such model"}',
  '[{"error": {"message": "Quota"}}]',
  '<html><title>Gateway timed out</title></html>',
  '',
])('an error comes back once, with its headers and its body as it was sent: %s', async (body) => {
  const { result, requests } = await send({ status: 503, body, headers: { 'retry-after': '7' } });
  expect(result).toMatchObject({ type: 'received', status: 503, body });
  expect(result.type === 'received' && result.headers.get('retry-after')).toBe('7');
  expect(requests).toHaveLength(1);
});

test.each([200, 500])('a body of status %d is given up when it stalls or has no end', async (status) => {
  const stalled = await send({ status, body: 'half of this comes', stall: 'body' }, { stalledBodyMs: 40 });
  expect(stalled.result).toEqual({ type: 'lost', cause: 'stalled', detail: '' });
  const endless = await send({ status, body: 'x'.repeat(17 * 2 ** 20) });
  expect(endless.result).toEqual({ type: 'lost', cause: 'error', detail: 'The reply has no end.' });
});

/** The host's fetch stands in for the network, so nothing is sent. */
function listThrough(fetch: typeof globalThis.fetch, endpoint: Partial<Endpoint> = {}) {
  const url = new URL('https://models.invalid/v1?api-version=1');
  return exchange(new Network({ env: {}, fetch }), { url, preset: customPreset, key: 'k', ...endpoint }, null, watch);
}

test('a connection that times out is an unreachable host, with its cause', async () => {
  const cause = Object.assign(new Error('Connect Timeout Error'), { code: 'UND_ERR_CONNECT_TIMEOUT' });
  expect(await listThrough(() => Promise.reject(new TypeError('fetch failed', { cause })))).toEqual({
    type: 'lost',
    cause: 'unreachable',
    detail: 'UND_ERR_CONNECT_TIMEOUT Connect Timeout Error',
  });
});

test("the list of models keeps the address's query, and gives Anthropic the key in its own header", async () => {
  const fetch = vi.fn(async () => Response.json({ data: [] }));
  await listThrough(fetch, { preset: presets.find(({ id }) => id === 'anthropic') });
  expect(fetch).toHaveBeenCalledExactlyOnceWith(
    'https://models.invalid/v1/models?api-version=1',
    expect.objectContaining({ method: 'GET', headers: expect.objectContaining({ 'x-api-key': 'k' }) }),
  );
});
