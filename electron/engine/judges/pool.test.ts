import dns from 'node:dns';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ask, endpointFor, goodReply, poolAt, question } from '../../../e2e/support/judge-service';

const times = <T>(count: number, make: (at: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, at) => make(at)));
const types = (outcomes: { type: string }[]) => [...new Set(outcomes.map((outcome) => outcome.type))];

test('an endpoint that allows 8 at a time loses nothing, and is not asked twice', async () => {
  const endpoint = await endpointFor({ maxInFlight: 8, latencyMs: 50 });
  const pool = await poolAt(endpoint.url, { ids: ['a', 'b', 'c'], concurrency: 48 });
  const outcomes = await times(150, (at) => ask(pool, 'abc'.charAt(at % 3), question(`claim ${at}`)));
  expect(types(outcomes)).toEqual(['reply']);
  expect(endpoint.requests).toHaveLength(150);
});

test.each([
  ['seconds', () => ({ 'retry-after': '1' })],
  ['milliseconds', () => ({ 'retry-after-ms': '1000' })],
  [
    'a date on a clock that is wrong',
    () => ({ date: 'Mon, 01 Jan 2001 00:00:00 GMT', 'retry-after': 'Mon, 01 Jan 2001 00:00:01 GMT' }),
  ],
])('Retry-After in %s is waited out', async (_name, headers) => {
  const arrivals: number[] = [];
  const endpoint = await endpointFor({
    reply: () => (arrivals.push(performance.now()) === 1 ? { status: 429, headers: headers() } : goodReply),
  });
  await ask(await poolAt(endpoint.url), 'a');
  expect((arrivals[1] ?? 0) - (arrivals[0] ?? 0)).toBeGreaterThanOrEqual(1000);
});

test('a slot is held until the outcome is saved, and a pause holds what is queued', async () => {
  const endpoint = await endpointFor();
  const pool = await poolAt(endpoint.url, { concurrency: 1 });
  const log: string[] = [];
  const step = (name: string) => async () => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    log.push(`${name} ${endpoint.requests.length}`);
  };
  await times(2, () => ask(pool, 'a', question(), { beforeSend: step('send'), keep: step('keep') }));
  expect(log).toEqual(['send 0', 'keep 1', 'send 1', 'keep 2']);
});

test('aborting rejects what is queued and what is in flight, and frees the slots', async () => {
  const endpoint = await endpointFor({
    reply: ({ prompt }) => (prompt.includes('hang') ? { stall: 'headers' } : goodReply),
  });
  const pool = await poolAt(endpoint.url, { concurrency: 2 });
  const controller = new AbortController();
  const asked = times(5, () =>
    ask(pool, 'a', question('hang'), { signal: controller.signal }).catch((reason) => reason),
  );
  await vi.waitUntil(() => endpoint.requests.length === 2, 30_000);
  controller.abort('cancelled');
  expect(await asked).toEqual(Array(5).fill('cancelled'));
  expect((await ask(pool, 'a')).type).toBe('reply');
});

test('a paused judge does not stop the others', async () => {
  const endpoint = await endpointFor({ models: ['b'] });
  const pool = await poolAt(endpoint.url, { ids: ['a', 'b'], concurrency: 4 });
  const [wrong, right] = await Promise.all([times(40, () => ask(pool, 'a')), times(40, () => ask(pool, 'b'))]);
  expect([types(wrong), types(right)]).toEqual([['halt'], ['reply']]);
  expect(endpoint.load.refused).toBeLessThanOrEqual(4);
});

test('a request that never gets its headers is asked again, once the judge is known to be quick', async () => {
  const endpoint = await endpointFor({ reply: ({ index }) => (index === 0 ? { stall: 'headers' } : goodReply) });
  const pool = await poolAt(endpoint.url, { host: { timeouts: { shortestDeadline: 300, stalledBody: 2000 } } });
  expect(types(await times(2, () => ask(pool, 'a')))).toEqual(['reply']);
});

describe('an endpoint that is down', () => {
  const host = { timeouts: { firstContact: 300, outage: 300, retry: 20 } };

  test('pauses the judge with one message when nothing listens', async () => {
    const endpoint = await endpointFor();
    const pool = await poolAt(endpoint.url, { host });
    await endpoint.close();
    const outcomes = new Set(await times(100, () => ask(pool, 'a')));
    expect([...outcomes]).toMatchObject([
      { type: 'halt', reason: { en: expect.stringMatching(/Could not connect.*ECONNREFUSED/) } },
    ]);
  });

  test.each([500, 503])('is not sent the whole queue when it answers %i, and costs no vote', async (status) => {
    const endpoint = await endpointFor({ reply: ({ index }) => (index < 5 ? goodReply : { status }) });
    const pool = await poolAt(endpoint.url, { host });
    const outcomes = await times(300, (at) => ask(pool, 'a', question(`claim ${at}`)));
    expect(types(outcomes).sort()).toEqual(['halt', 'reply']);
    expect(new Set(endpoint.requests.map(({ prompt }) => prompt)).size).toBeLessThan(40);
  });

  test('costs no vote when it comes back in time', async () => {
    const endpoint = await endpointFor({
      reply: ({ index }) => (index >= 5 && index < 60 ? { drop: true } : goodReply),
    });
    const pool = await poolAt(endpoint.url, { host: { timeouts: { outage: 60_000, retry: 10 } } });
    expect(types(await times(60, () => ask(pool, 'a')))).toEqual(['reply']);
  });

  test('pauses a judge that rejects everything, or is refused for ever', async () => {
    for (const status of [400, 429]) {
      const endpoint = await endpointFor({ reply: () => ({ status }) });
      const pool = await poolAt(endpoint.url, { host: { timeouts: { throttled: 100 } } });
      expect((await times(50, () => ask(pool, 'a'))).at(-1)?.type).toBe('halt');
    }
  });
});

describe('keys', () => {
  const apiKey = 'secret-key-0123456789';

  test("OpenAI's variables reach no other endpoint", async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'leak');
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-extra: leak');
    const endpoint = await endpointFor();
    await ask(await poolAt(endpoint.url, { host: { env: { OPENAI_API_KEY: 'leak' } } }), 'a');
    expect(endpoint.requests[0]?.headers).not.toHaveProperty('authorization');
    expect(JSON.stringify(endpoint.requests)).not.toContain('leak');
  });

  test('a redirect to another origin is not followed, and one within it is', async () => {
    const other = await endpointFor();
    const redirecting = (location: string) =>
      endpointFor({ reply: ({ index }) => (index === 0 ? { status: 307, headers: { location } } : goodReply) });
    const away = await ask(await poolAt((await redirecting(`${other.url}/chat/completions`)).url, { apiKey }), 'a');
    expect(away).toMatchObject({ type: 'halt', reason: { en: expect.stringContaining('redirects') } });
    expect(other.requests).toEqual([]);
    expect((await ask(await poolAt((await redirecting('/v1/chat/completions')).url, { apiKey }), 'a')).type).toBe(
      'reply',
    );
  });

  test.each([
    { status: 401, body: { error: { message: `Bad key ${apiKey}` } } },
    { status: 400, body: `${'x'.repeat(290)} ${apiKey}` },
    { message: { refusal: apiKey } },
    { content: JSON.stringify({ verdicts: [{ id: 1, reason: apiKey }] }) },
  ])('a key that is echoed back is in no outcome: %#', async (reply) => {
    const endpoint = await endpointFor({ reply: () => reply });
    const outcome = JSON.stringify(
      await ask(await poolAt(endpoint.url, { apiKey, extraBody: { api_key: apiKey } }), 'a'),
    );
    expect(outcome).toContain('[key]');
    expect(outcome).not.toContain('secret');
  });
});

describe('proxies', () => {
  /** Answers for any host itself, and notes what it was asked to reach. */
  async function startProxy() {
    const targets: string[] = [];
    const server = createServer((request, response) => {
      targets.push(request.url ?? '');
      response.end(JSON.stringify({ choices: [{ message: { content: goodReply } }] }));
    }).on('connect', (request, socket) => {
      targets.push(request.url ?? '');
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    return { targets, address: `127.0.0.1:${(server.address() as AddressInfo).port}` };
  }

  test('remote hosts go through the proxy, and loopback never does', async () => {
    const proxy = await startProxy();
    const env = { HTTPS_PROXY: `http://${proxy.address}`, http_proxy: proxy.address };
    const host = { env };
    expect((await ask(await poolAt('http://judge.test/v1', { host }), 'a')).type).toBe('reply');
    expect(await ask(await poolAt('https://judge.test/v1', { host }), 'a')).toMatchObject({
      reason: { en: expect.stringContaining('proxy asks for a sign-in') },
    });
    expect((await ask(await poolAt((await endpointFor()).url, { host }), 'a')).type).toBe('reply');
    expect([...new Set(proxy.targets)]).toEqual(['http://judge.test/v1/chat/completions', 'judge.test:443']);
  });

  test('a host in NO_PROXY is reached directly', async () => {
    const [proxy, endpoint] = [await startProxy(), await endpointFor()];
    const { lookup } = dns;
    const resolving = vi.spyOn(dns, 'lookup').mockImplementation((_name, ...rest) => lookup('127.0.0.1', ...rest));
    onTestFinished(() => resolving.mockRestore());
    const host = { env: { HTTP_PROXY: proxy.address, NO_PROXY: '.hospital.test' } };
    const inside = endpoint.url.replace('127.0.0.1', 'judge.hospital.test');
    for (const url of [inside, 'http://judge.test/v1']) await ask(await poolAt(url, { host }), 'a');
    expect(endpoint.requests).toHaveLength(1);
    expect(proxy.targets).toEqual(['http://judge.test/v1/chat/completions']);
  });
});
