import { describe, expect, test } from 'vitest';
import type { FakeReply, FakeRequest } from '../../../e2e/support/fake-endpoint';
import {
  ask,
  endpointFor,
  goodReply,
  goodVerdicts,
  poolAt,
  question,
  startService,
} from '../../../e2e/support/judge-service';
import { presets } from '../../../shared/judges/presets';

const error = (status: number, fields: object): FakeReply => ({ status, body: { error: fields } });
const page = '<html><head><title>Hospital sign-in</title></head><body>model not found</body></html>';
const draft = '{"verdicts": [{"id": 1, "met": false}]}';

async function askOnce(reply: (request: FakeRequest) => FakeReply, settings: Parameters<typeof poolAt>[1] = {}) {
  const endpoint = await endpointFor({ reply });
  const pool = await poolAt(endpoint.url, settings);
  return { outcome: await ask(pool, 'a'), requests: endpoint.requests, pool };
}

test.each<[string, FakeReply]>([
  ['plain JSON', goodReply],
  ['a fence in prose', `Sure:\n\`\`\`json\n${goodReply}\n\`\`\`\nDone.`],
  ['think tags', `<think>${draft}</think>${goodReply}`],
  ['a reasoning field beside the reply', { content: goodReply, message: { reasoning: draft } }],
  ['LM Studio: JSON in the reasoning field', { content: '', message: { reasoning_content: goodReply } }],
  ['content in parts', { message: { content: [{ type: 'text', text: goodReply }] } }],
  ['Together: finish reason eos', { content: goodReply, finishReason: 'eos' }],
  [
    'the whole part of a cut-off reply',
    { content: '{"verdicts": [{"id": 1, "met": true}, {"id": 2, "met": t', finishReason: 'length' },
  ],
  [
    'DeepSeek: keep-alive lines first',
    { body: `\n\n${JSON.stringify({ choices: [{ message: { content: goodReply } }] })}` },
  ],
])('a vote: %s', async (_name, reply) => {
  const { outcome, requests } = await askOnce(() => reply);
  expect(outcome).toMatchObject({ type: 'reply', value: goodVerdicts });
  expect(requests).toHaveLength(1);
});

test.each<[string, FakeReply]>([
  ['429', error(429, { code: 'rate_limit_exceeded', message: 'Rate limit reached' })],
  ['Zhipu 1302', error(429, { code: '1302', message: '并发数过高' })],
  [
    'DashScope: a token rate called a quota',
    error(429, { code: 'insufficient_quota', message: 'Allocated quota exceeded' }),
  ],
  [
    'Gemini: a quota for the minute',
    {
      status: 429,
      body: [
        {
          error: { message: 'You exceeded your current quota, check your billing', details: [{ retryDelay: '0.01s' }] },
        },
      ],
    },
  ],
  ['408', { status: 408 }],
  ['409', { status: 409 }],
  ['500', error(500, { message: 'oops' })],
  ["a gateway's 502 page", { status: 502, body: page }],
  ['Ollama: a full queue', { status: 503, body: { error: 'server busy' } }],
  ['a broken connection', { drop: true }],
  ['a body that stalls', { content: draft, stall: 'body' }],
  ["a proxy's page in a 200", { body: page, headers: { 'content-type': 'text/html' } }],
  ['an empty 200', { body: '' }],
  ['a 200 without choices', { body: { choices: [] } }],
  ['OpenRouter: an error in a 200', error(200, { code: 502, message: 'Upstream failed' })],
  [
    'OpenRouter: an error in the choice',
    { body: { choices: [{ message: { content: draft }, error: { code: 502 } }] } },
  ],
  [
    'an error in a stream',
    {
      body: `: wait\n\ndata: {"choices":[{"delta":{"content":${JSON.stringify(draft)}}}]}\n\ndata: {"error":{"message":"lost"}}\n\n`,
    },
  ],
  ...['error', 'network_error', 'aborted', 'insufficient_system_resource'].map((finishReason): [string, FakeReply] => [
    `finish reason ${finishReason}`,
    { content: draft, finishReason },
  ]),
  ['DeepSeek: only spaces', '    '],
  ['null content', { content: null }],
  ['prose', 'The claim is met.'],
  ['cut-off thinking', { content: `<think>${draft}`, finishReason: 'length' }],
])('asked again: %s', async (_name, reply) => {
  const stalls = typeof reply === 'object' && reply.stall;
  const { outcome } = await askOnce(({ index }) => (index === 0 ? reply : goodReply), {
    host: { timeouts: stalls ? { stalledBody: 1000 } : {} },
  });
  expect(outcome).toMatchObject({ type: 'reply', value: goodVerdicts, call: { requests: 2 } });
});

test.each<[string, FakeReply, RegExp]>([
  ['a wrong key', error(401, { code: 'invalid_api_key' }), /API key/],
  ['a forbidden key', error(403, { message: 'Forbidden' }), /API key/],
  ['Gemini: a wrong key as 400', { status: 400, body: [{ error: { message: 'API key not valid.' } }] }, /API key/],
  ['OpenAI: no balance', error(429, { type: 'insufficient_quota', code: 'credit_balance_exhausted' }), /no balance/],
  ['402', error(402, { message: 'Pay' }), /no balance/],
  ['OpenRouter: 402 in a 200', error(200, { code: 402, message: 'Pay' }), /no balance/],
  ['Moonshot: no balance', error(429, { type: 'exceeded_current_quota_error' }), /no balance/],
  ['DashScope: arrears', error(400, { code: 'Arrearage' }), /no balance/],
  ['Zhipu 1113', error(429, { code: '1113' }), /no balance/],
  ['Anthropic: no credit', error(400, { message: 'Your credit balance is too low' }), /no balance/],
  ['Zhipu 1308', error(429, { code: '1308' }), /quota/],
  [
    'Gemini: a quota for the day',
    { status: 429, body: [{ error: { details: [{ quotaId: 'GenerateRequestsPerDayPerProject' }] } }] },
    /quota/,
  ],
  ['a wait of hours', { status: 429, headers: { 'retry-after': '7200' } }, /quota/],
  ['a wrong model', error(404, { code: 'model_not_found' }), /no model named "a"/],
  ['Ollama: a wrong model', error(404, { message: 'model "a" not found, try pulling it first' }), /no model named/],
  ['DeepSeek: a wrong model', error(400, { message: 'Model Not Exist' }), /no model named/],
  ['Azure: a wrong deployment', error(404, { code: 'DeploymentNotFound' }), /no model named/],
  ['a wrong path', { status: 404, body: page }, /Check the address/],
])('the judge pauses: %s', async (_name, reply, reason) => {
  const { outcome, requests, pool } = await askOnce(() => reply);
  expect(outcome).toMatchObject({ type: 'halt', reason: { en: expect.stringMatching(reason) } });
  expect(await ask(pool, 'a')).toBe(outcome);
  expect(requests).toHaveLength(1);
});

test.each<[string, FakeReply, string, number]>([
  [
    'Azure: a blocked prompt',
    error(400, { code: 'content_filter', innererror: { code: 'ResponsibleAIPolicyViolation' } }),
    'filtered',
    1,
  ],
  ['Azure: blocked output', { content: draft, finishReason: 'content_filter' }, 'filtered', 1],
  ['OpenRouter: moderation', error(403, { code: 403, message: 'Input was flagged by moderation' }), 'filtered', 1],
  ['DashScope: inspection', error(400, { code: 'data_inspection_failed' }), 'filtered', 1],
  [
    'DashScope: inspection in a stream',
    { body: 'data: {"error":{"code":"data_inspection_failed"}}\n\n' },
    'filtered',
    1,
  ],
  ['Zhipu 1301', error(400, { code: '1301' }), 'filtered', 1],
  ['Zhipu: finish reason sensitive', { content: '', finishReason: 'sensitive' }, 'filtered', 1],
  ['a refusal', { content: null, message: { refusal: 'I cannot help.' } }, 'refused', 1],
  ['OpenAI: too long', error(400, { code: 'context_length_exceeded' }), 'too-long', 1],
  [
    'OpenAI: larger than the token rate',
    error(429, { message: 'Request too large for gpt on tokens per min' }),
    'too-long',
    1,
  ],
  [
    'Together: too long as 403',
    error(403, { message: 'Input token count must be less than the context length' }),
    'too-long',
    1,
  ],
  ['llama.cpp: too long', error(400, { type: 'exceed_context_size_error' }), 'too-long', 1],
  ['llama.cpp: too long as 500', error(500, { message: 'Context size has been exceeded.' }), 'too-long', 1],
  [
    'vLLM: a flat error',
    { status: 400, body: { object: 'error', message: "This model's maximum context length is 4096" } },
    'too-long',
    1,
  ],
  ['Zhipu 1261', error(400, { code: '1261' }), 'too-long', 1],
  ['413', { status: 413, body: page }, 'too-long', 1],
  ['prose every time', 'Met.', 'unreadable', 3],
  ['blank every time', '', 'unreadable', 3],
  ['500 every time', { status: 500 }, 'unavailable', 3],
  ['an unknown 400', error(400, { message: 'No.' }), 'refused', 1],
])('no vote: %s', async (_name, reply, kind, requests) => {
  const { pool } = await askOnce(({ prompt }) => (prompt.includes('awkward') ? reply : goodReply));
  expect(await ask(pool, 'a', question('awkward'))).toMatchObject({ type: 'failure', kind, call: { requests } });
  expect(await ask(pool, 'a')).toMatchObject({ type: 'reply', call: { settings: { response_format: 'json_schema' } } });
});

describe('a refused setting is changed once, and remembered', () => {
  const formatOf = ({ body }: FakeRequest) => (body.response_format as { type: string } | undefined)?.type;
  const refusal = (message: string, status = 400) => error(status, { message });

  test.each<[string, (request: FakeRequest) => FakeReply | false, Record<string, unknown>]>([
    [
      'temperature',
      ({ body }) => 'temperature' in body && error(400, { code: 'unsupported_value', param: 'temperature' }),
      { temperature: undefined, response_format: 'json_schema' },
    ],
    [
      'max_tokens',
      ({ body }) =>
        'max_tokens' in body && refusal("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."),
      { max_completion_tokens: 900 },
    ],
    [
      'reasoning effort',
      ({ body }) => 'reasoning_effort' in body && refusal('Unrecognized argument: reasoning_effort'),
      { reasoning_effort: undefined, temperature: 0 },
    ],
    [
      'a schema',
      (request) => formatOf(request) === 'json_schema' && refusal('This response_format type is unavailable', 422),
      { response_format: 'json_object' },
    ],
    [
      'any format',
      (request) => !!formatOf(request) && { status: 400, body: { error: "'response_format.type' must be 'text'" } },
      { response_format: undefined },
    ],
    [
      'a format, without saying so',
      (request) => !!formatOf(request) && refusal('Invalid parameter'),
      { response_format: undefined, temperature: 0 },
    ],
    [
      "OpenRouter's route",
      (request) =>
        formatOf(request) === 'json_schema' &&
        refusal('No endpoints found that can handle the requested parameters.', 404),
      { response_format: 'json_object' },
    ],
    [
      "Gemini's unknown field",
      ({ body }) => 'store' in body && { status: 400, body: [{ error: { message: 'Unknown name "store"' } }] },
      { store: undefined },
    ],
    [
      'thinking without a stream',
      ({ body }) =>
        body.enable_thinking !== false &&
        refusal('parameter.enable_thinking must be set to false for non-streaming calls'),
      { enable_thinking: false },
    ],
    ['no stream', ({ body }) => !body.stream && refusal('This model only support stream mode'), { stream: true }],
    [
      'a system message',
      ({ body }) => JSON.stringify(body.messages).includes('system') && refusal('System role not supported'),
      { temperature: 0 },
    ],
  ])('%s', async (_name, refuse, settings) => {
    const judge = { maxTokens: 900, reasoningEffort: 'low', extraBody: { store: false } };
    const { outcome, pool, requests } = await askOnce((request) => refuse(request) || goodReply, judge);
    if (outcome.type !== 'reply') throw new Error(outcome.reason.en);
    for (const [name, value] of Object.entries(settings)) expect(outcome.call.settings[name], name).toEqual(value);
    expect(await ask(pool, 'a')).toMatchObject({ type: 'reply', call: { requests: 1 } });
    expect(requests.at(-1)?.prompt).toMatch(/Reply in JSON.\s+Is claim 1 met/);
  });
});

describe('presets', () => {
  async function sentTo(
    baseUrl: string,
    reply = new Response(JSON.stringify({ choices: [{ message: { content: goodReply } }] })),
  ) {
    const sent: { url: string; body: Record<string, unknown> }[] = [];
    const fetch = async (url: unknown, init?: RequestInit) => {
      sent.push({ url: String(url), body: JSON.parse(String(init?.body)) });
      return sent.length === 1
        ? reply
        : new Response(JSON.stringify({ choices: [{ message: { content: goodReply } }] }));
    };
    const outcome = await ask(await poolAt(baseUrl, { maxTokens: 900, host: { fetch } }), 'a');
    return { ...sent[0], outcome };
  }

  test.each(presets.filter((preset) => !preset.local).flatMap((preset) => preset.urls))(
    '%s is asked at its own path',
    async (url) => {
      expect(await sentTo(url)).toMatchObject({ url: `${url}/chat/completions`, outcome: { type: 'reply' } });
    },
  );

  test('each provider gets only what it accepts', async () => {
    expect((await sentTo('https://api.openai.com/v1')).body).toMatchObject({
      store: false,
      max_completion_tokens: 900,
    });
    expect((await sentTo('https://generativelanguage.googleapis.com/v1beta/openai/')).body).not.toHaveProperty('store');
    expect((await sentTo('https://api.moonshot.cn/v1')).body).not.toHaveProperty('temperature');
    expect((await sentTo('https://api.deepseek.com')).body).toMatchObject({ response_format: { type: 'json_object' } });
    expect((await sentTo('https://openrouter.ai/api/v1')).body).toMatchObject({
      provider: { data_collection: 'deny' },
    });
  });

  test('one error is a pause at OpenAI and only a wait at DashScope', async () => {
    const quota = () => new Response('{"error": {"code": "insufficient_quota"}}', { status: 429 });
    expect((await sentTo('https://api.openai.com/v1', quota())).outcome.type).toBe('halt');
    expect((await sentTo('https://dashscope.aliyuncs.com/compatible-mode/v1', quota())).outcome.type).toBe('reply');
  });
});

test('a base model is asked at /completions, with room for its answer', async () => {
  const endpoint = await endpointFor({ reply: () => ' b' });
  const outcome = await ask(await poolAt(endpoint.url), 'a', {
    prompt: 'Answer:',
    expectedOutputTokens: 5,
    read: (reply) => reply.text,
  });
  expect(outcome).toMatchObject({ value: 'b' });
  expect(endpoint.requests[0]).toMatchObject({ path: '/v1/completions', body: { prompt: 'Answer:', max_tokens: 522 } });
});

test('a local model is bounded, and given room once it is seen to think', async () => {
  const thinking = { content: '', message: { reasoning: 'Hmm.' }, finishReason: 'length' };
  const { outcome, requests } = await askOnce(({ body }) => (Number(body.max_tokens) < 5000 ? thinking : goodReply));
  expect(outcome.type).toBe('reply');
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([612, 33_992]);
});

test("a local model's grammar holds the ids that were asked", async () => {
  const endpoint = await endpointFor();
  await ask(await poolAt(endpoint.url), 'a', { ...question(), ids: [4, 9] });
  const verdicts = { maxItems: 2, items: { properties: { id: { enum: [4, 9] } } } };
  expect(endpoint.requests[0]?.body.response_format).toMatchObject({
    json_schema: { schema: { properties: { verdicts } } },
  });
});

test('our own bound gives way where it would not fit the context window', async () => {
  const full = error(400, { message: 'maximum context length is 4096 (4000 in the messages, 612 in the completion)' });
  expect((await askOnce(({ body }) => ('max_tokens' in body ? full : goodReply))).outcome.type).toBe('reply');
});

test('usage counts every try', async () => {
  const usage = { prompt_tokens: 100, completion_tokens: 7 };
  const { outcome } = await askOnce(({ index }) => ({ content: index === 0 ? '?' : goodReply, usage }));
  expect(outcome).toMatchObject({ call: { requests: 2, inputTokens: 200, outputTokens: 14 } });
});

describe('a context window that is too small', () => {
  const long = question('A long answer. '.repeat(2000));
  const counting =
    (count: (prompt: string) => number) =>
    ({ prompt }: FakeRequest) => ({
      content: goodReply,
      usage: { prompt_tokens: count(prompt), completion_tokens: 9 },
    });
  const window = (size: number) => ({ '/api/ps': { models: [{ name: 'a:latest', context_length: size }] } });

  test.each([
    [
      'Ollama cuts to half its window',
      counting((prompt) => Math.min(prompt.length / 4, 2050)),
      window(4096),
      'failure',
    ],
    ['a server cuts and tells no window', counting((prompt) => Math.min(prompt.length / 4, 2048)), {}, 'failure'],
    ['the prompt fits', counting((prompt) => prompt.length / 4), window(32_768), 'reply'],
    ['a thrifty tokeniser lands on a round count', counting((prompt) => 4096 + prompt.length - 30_015), {}, 'reply'],
    ['a server reports nonsense', counting(() => 10), {}, 'reply'],
  ])('%s', async (_name, reply, routes, type) => {
    const outcome = await ask(await poolAt((await endpointFor({ reply, routes })).url), 'a', long);
    const cut = { kind: 'too-long', reason: { en: expect.stringContaining('OLLAMA_CONTEXT_LENGTH') } };
    expect(outcome).toMatchObject({ type, ...(type === 'failure' && cut) });
  });
});

test('a paused judge goes on with its corrected key', async () => {
  const endpoint = await endpointFor({ key: 'right' });
  const { service } = startService();
  const judge = { id: 'a', model: 'a', baseUrl: endpoint.url };
  service.define([{ ...judge, apiKey: 'wrong' }]);
  const pool = await service.openPool(['a'], { concurrency: 4, maxRetries: 0 });
  expect((await ask(pool, 'a')).type).toBe('halt');
  service.define([{ ...judge, apiKey: ' right\n' }]);
  await pool.revive();
  expect((await ask(pool, 'a')).type).toBe('reply');
});
