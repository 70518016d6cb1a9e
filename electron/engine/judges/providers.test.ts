import { describe, expect, test } from 'vitest';
import type { FakeReply, FakeRequest } from '../../../e2e/support/fake-endpoint';
import { ask, endpointFor, goodReply, question, startService } from '../../../e2e/support/judge-service';
import { setupFor } from '../runs/setups';

const error = (status: number, message: string, more = {}) => ({ status, body: { error: { message, ...more } } });
const openRouter = 'https://openrouter.ai/api/v1';

/** A judge with a hosted address, whose requests all go to an endpoint on loopback. */
async function hosted(reply: (request: FakeRequest) => FakeReply, settings = {}) {
  const endpoint = await endpointFor({ reply });
  const { service } = startService({ fetch: (_url, init) => fetch(`${endpoint.url}/chat/completions`, init) });
  service.define([{ id: 'a', model: 'a', baseUrl: 'https://judge.test/v1', ...settings }]);
  const pool = await service.openPool(['a'], { concurrency: 8, maxRetries: 2 });
  return { pool, service, sent: (name: string) => endpoint.requests.map(({ body }) => body[name]) };
}

test.each([
  [{ prompt_tokens: 100, completion_tokens: 20, total_tokens: 920 }, 820],
  [{ prompt_tokens: 100, completion_tokens: 820, total_tokens: 920 }, 820],
  [{ prompt_tokens: 100, completion_tokens: 0, total_tokens: 160 }, 60],
  [{ prompt_tokens: 100, completion_tokens: 20, total_tokens: 0 }, 20],
  [{ completion_tokens: 20, total_tokens: 920 }, 20],
])('thinking is counted once as output: %o', async (usage, outputTokens) => {
  const { pool } = await hosted(() => ({ content: goodReply, usage }));
  expect(await ask(pool, 'a')).toMatchObject({ call: { outputTokens } });
});

describe.each([
  ['a vote', question()],
  ['an exam', { ...question(), schema: undefined, defaultTemperature: 0, read: () => true }],
])('the temperature of %s is sent as its set-up records it', (_name, request) => {
  test.each([
    [{}, 0],
    [{ temperature: 0.7 }, 0.7],
    [{ extraBody: { temperature: 0.4 } }, 0.4],
    [{ model: 'gemini-2.5-pro' }, 0],
    [{ model: 'gemini-3.1-pro-preview' }, undefined],
    [{ model: 'gemini-flash-latest' }, undefined],
    [{ model: 'models/gemini-flash-lite-latest' }, undefined],
    [{ model: 'gemini-1.5-pro-latest' }, 0],
    [{ model: 'google/gemini-3-flash', baseUrl: openRouter }, undefined],
    [{ model: 'models/gemini-3-flash', temperature: 0 }, 0],
    [{ baseUrl: 'https://api.moonshot.ai/v1' }, undefined],
    [{ baseUrl: 'https://api.moonshot.ai/v1', temperature: 0.7 }, undefined],
  ])('%o', async (settings, temperature) => {
    const { pool, service, sent } = await hosted(() => goodReply, settings);
    await ask(pool, 'a', request);
    expect(sent('temperature')).toEqual([temperature]);
    expect(setupFor(service.describe('a'), { version: 'p/1' }, request).settings.temperature).toBe(temperature);
  });
});

test.each([
  [error(400, 'You have reached your specified API usage limits.'), 'quota'],
  [error(400, 'You have reached your specified workspace API usage limits.'), 'quota'],
  [error(429, 'Paused.', { details: { error_code: 'enforced_spend_limit_reached' } }), 'quota'],
  [error(404, 'No endpoints found matching your data policy (Paid model training).'), 'privacy'],
  [error(404, 'No endpoints available matching your guardrail restrictions and data policy.'), 'privacy'],
])('the judge pauses at once in the middle of a run: %j', async (refusal, word) => {
  const { pool, sent } = await hosted(({ index }) => (index === 0 ? goodReply : refusal));
  await ask(pool, 'a');
  expect(await ask(pool, 'a')).toMatchObject({ type: 'halt', reason: { en: expect.stringContaining(word) } });
  expect(sent('model')).toHaveLength(2);
});

test.each([
  ['in the same words', (index: number) => error(400, `Account on hold (req_${index}x)`), 20],
  ['between replies', (index: number) => (index % 15 ? error(400, 'No.') : goodReply), -1],
  ['for different reasons', (index: number) => error(400, index % 2 ? 'No.' : 'Never.'), -1],
])('many rejections %s', async (_name, reply, firstHalt) => {
  const { pool } = await hosted(({ index }) => (index === 0 ? goodReply : reply(index)));
  const types: string[] = [];
  while (types.length < 30) types.push((await ask(pool, 'a')).type);
  expect(types.indexOf('halt')).toBe(firstHalt);
});

test.each([
  [false, ['json_schema'], { response_format: 'json_schema' }],
  [true, ['json_object'], { response_format: 'json_object', temperature: 0 }],
  [true, [], { temperature: 0 }],
  [false, ['json_object'], { response_format: 'json_object' }],
  [false, [], {}],
])('a route loses only what it refuses: temperature %s, formats %j', async (temperature, formats, kept) => {
  const takes = ({ body }: FakeRequest) =>
    (temperature || !('temperature' in body)) && (!body.response_format || formats.includes(body.response_format.type));
  const refusal = error(404, 'No endpoints found that can handle the requested parameters.');
  const { pool } = await hosted((request) => (takes(request) ? goodReply : refusal), { baseUrl: openRouter });
  const first = await Promise.all([1, 2, 3, 4].map(() => ask(pool, 'a')));
  expect(first.map(({ type }) => type)).toEqual(Array(4).fill('reply'));
  const { call } = await ask(pool, 'a');
  expect(call.requests).toBe(1);
  expect(call.settings).toEqual({ ...kept, provider: { require_parameters: true, data_collection: 'deny' } });
});

describe("a hosted model's cut-off reply", () => {
  const needing =
    (tokens: number) =>
    ({ body: { max_tokens = 4096 } }: FakeRequest) =>
      max_tokens >= tokens
        ? goodReply
        : { content: '', finishReason: 'length', usage: { prompt_tokens: 9, completion_tokens: max_tokens } };

  test('is asked again with more room', async () => {
    const { pool, sent } = await hosted(needing(10_000));
    expect(await ask(pool, 'a')).toMatchObject({ type: 'reply', call: { settings: { max_tokens: 16_384 } } });
    expect(sent('max_tokens')).toEqual([undefined, 8192, 16_384]);
  });

  test("stays within the user's own limit", async () => {
    const { pool, sent } = await hosted(needing(10_000), { maxTokens: 900 });
    expect(await ask(pool, 'a')).toMatchObject({ type: 'failure', kind: 'unreadable' });
    expect(sent('max_tokens')).toEqual([900, 900, 900]);
  });

  test('is still reported as cut off where the model allows no more', async () => {
    const { pool, sent } = await hosted((request) =>
      request.body.max_tokens ? error(400, 'max_tokens is too large: 8192.') : needing(10_000)(request),
    );
    expect(await ask(pool, 'a')).toMatchObject({ reason: { en: expect.stringContaining('cut off') } });
    expect(sent('max_tokens')).toEqual([undefined, 8192, undefined, undefined]);
  });
});

test.each([
  ['r.openai.azure.com', [900]],
  ['r.cognitiveservices.azure.com', [900]],
  ['r.services.ai.azure.com', [900]],
  ['r.services.ai.azure.com.judge.test', [undefined]],
])("Azure's hosts are recognised: %s", async (host, limits) => {
  const { pool, sent } = await hosted(() => goodReply, { baseUrl: `https://${host}/openai/v1/`, maxTokens: 900 });
  await ask(pool, 'a');
  expect(sent('max_completion_tokens')).toEqual(limits);
});

describe('the list of models', () => {
  async function listAt(path: string, routes = {}, preset = 'custom') {
    const baseUrl = (await endpointFor({ routes })).url.replace('/v1', path);
    const { service } = startService();
    return service.listModels(await service.saved.saveProvider({ preset, baseUrl }, 'key'));
  }

  test('is read to its last page', async () => {
    const page = (ids: string[], has_more: boolean) => ({ data: ids.map((id) => ({ id })), has_more });
    const routes = {
      '/v1/models': page(['d', 'c'], true),
      '/v1/models?after_id=c': page(['b'], true),
      '/v1/models?after_id=b': page(['a'], false),
    };
    expect(await listAt('/v1', routes, 'anthropic')).toEqual(['a', 'b', 'c', 'd']);
  });

  test.each([
    ['', {}, 'custom', 'Add /v1 to'],
    ['/', { '/models': { error: 'Unexpected endpoint or method.' } }, 'lmstudio', 'Add /v1 to'],
    ['', { '/openai/v1/models': { data: [] } }, 'azure', 'Add /openai/v1 to'],
    ['/api', { '/api/v1/models': { data: [] } }, 'openrouter', 'Add /v1 to'],
    ['/gateway', {}, 'custom', 'does not list its models'],
  ])('says what the address "%s" lacks: %j', async (path, routes, preset, words) => {
    await expect(listAt(path, routes, preset)).rejects.toThrow(words);
  });
});

describe('an Anthropic key of several workspaces', () => {
  const baseUrl = 'https://api.anthropic.com/v1';
  const refusal = error(400, 'anthropic-workspace-id is required when authenticating with an identity-linked API key');

  async function provider(env = {}) {
    const endpoint = await endpointFor({
      reply: ({ headers }) => (headers['anthropic-workspace-id'] ? goodReply : refusal),
    });
    const { service } = startService({ env, fetch: (_url, init) => fetch(`${endpoint.url}/chat/completions`, init) });
    const asked = async (id) => ask(await service.openPool([id], { concurrency: 1, maxRetries: 2 }), id);
    return { service, asked, sent: () => endpoint.requests.map(({ headers }) => headers['anthropic-workspace-id']) };
  }

  test('pauses its judge with the cure, and works once the workspace is saved', async () => {
    const { service, asked, sent } = await provider();
    const save = (workspace) => service.saved.saveProvider({ preset: 'anthropic', baseUrl, workspace }, 'key');
    const id = service.saved.saveJudge({ provider: await save(''), model: 'a' });
    expect(await asked(id)).toMatchObject({ type: 'halt', reason: { en: expect.stringContaining('workspace ID') } });
    await save('My 工作区');
    await expect(asked(id)).rejects.toThrow('not a workspace ID');
    await save('wrkspc_1');
    expect(await asked(id)).toMatchObject({ type: 'reply' });
    expect(sent()).toEqual([undefined, 'wrkspc_1']);
  });

  test('takes the workspace from the environment, and sends it to nobody else', async () => {
    const { service, asked, sent } = await provider({ ANTHROPIC_WORKSPACE_ID: 'wrkspc_2' });
    service.define([
      { id: 'a', model: 'a', baseUrl, apiKey: 'key' },
      { id: 'b', model: 'b', baseUrl: 'https://judge.test/v1' },
    ]);
    await asked('a');
    await asked('b');
    expect([...new Set(sent())]).toEqual(['wrkspc_2', undefined]);
  });
});
