import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startEngine } from '../../../e2e/support/engine';
import { inventedCases, writeRows } from '../../../e2e/support/invented-cases';
import { endpointForTest, honestPanel } from '../../../e2e/support/judged-review';
import { dependencies } from '../../../package.json';
import { PRICE_LIST_DATE } from '../../../shared/money';
import { readCompletion, usageOf } from '../judges/endpoint/completion';
import { openDatabase } from '../store/format';

const OPENAI = 'https://api.openai.com/v1';
const usage = {
  prompt_tokens: 1_000_000,
  completion_tokens: 100_000,
  prompt_tokens_details: { cached_tokens: 800_000 },
  completion_tokens_details: { reasoning_tokens: 60_000 },
};

async function pricedReview() {
  const endpoint = await endpointForTest({ reply: (request) => ({ content: honestPanel(request), usage }) });
  // Whatever address a judge has, its requests reach only the fake endpoint.
  const engine = await startEngine({ fetch: (_url, init) => fetch(`${endpoint.url}/chat/completions`, init) });
  const path = join(engine.folder, 'cases.review');
  const { review } = await engine.call('import.create', {
    path: await writeRows(join(engine.folder, 'cases.xlsx'), inventedCases(2)),
    output: path,
  });
  const optionsOf = (judge: string[], more = {}) => ({
    roles: { judge },
    findIrrelevant: false,
    concurrency: 1,
    ...more,
  });
  return {
    engine,
    path,
    define: (id: string, model: string, baseUrl: string, price?) =>
      engine.call('judges.define', { judges: [{ id, model, baseUrl, price, apiKey: 'k' }] }),
    estimate: (...judges: string[]) => engine.call('run.estimate', { review, options: optionsOf(judges) }),
    async run(judges: string[], more = {}) {
      await engine.call('run.continue', { review, options: optionsOf(judges, more) });
      return engine.call('run.wait', { review });
    },
  };
}

test('the date that is shown is that of the pinned list', () => {
  expect([dependencies['@pydantic/genai-prices'], PRICE_LIST_DATE]).toEqual(['0.1.13', '2026-10-15']);
});

test('a price is listed only for a known model at its known host', async () => {
  const { engine, define } = await pricedReview();
  const cases = [
    ['gpt-5', OPENAI, [1.25, 10, 0.125]],
    ['models/gemini-2.5-pro', 'https://generativelanguage.googleapis.com/v1beta/openai', [1.25, 10, 0.125]],
    ['meta-llama/Llama-3.3-70B-Instruct-Turbo', 'https://api.together.ai/v1', [0.88, 0.88, 0.88]],
    ['deepseek-chat', 'https://api.deepseek.com', [0.27, 1.1, 0.07]],
    ['our-own-model', OPENAI, null],
    ['gpt-5', 'http://localhost:11434/v1', null],
    ['gpt-5', 'https://api.openai.com.invalid/v1', null],
    ['gpt-5', 'https://ours.openai.azure.com/openai/v1', null],
  ] as const;
  for (const [at, [model, url]] of cases.entries()) await define(`${at}`, model, url);
  const { judges } = await engine.call('judges.list', {});
  expect(judges.map(({ listedPrice: it }) => it && [it.input, it.output, it.cachedInput])).toEqual(
    cases.map((row) => row[2]),
  );
});

test('the estimate gives the live and the batch cost, a typed price wins, and two currencies are never added', async () => {
  const { define, estimate, run } = await pricedReview();
  await define('a', 'gpt-5', OPENAI);
  await define('b', 'deepseek-chat', 'https://api.deepseek.com');
  await define('typed', 'gpt-5', OPENAI, { input: 9, output: 70 });
  await define('free', 'small', 'http://localhost:11434/v1', { input: 0, output: 0 });
  const both = await estimate('a', 'b', 'free');
  const { inputTokens, outputTokens } = both.judges[0];
  const costAt = (input: number, output: number) => (inputTokens * input + outputTokens * output) / 1e6;
  expect(both).toMatchObject({
    ...{ currency: 'USD', pricesAsOf: PRICE_LIST_DATE },
    cost: expect.closeTo(costAt(1.25, 10) + costAt(0.27, 1.1), 9),
    batchCost: expect.closeTo(costAt(1.25, 10) / 2 + costAt(0.27, 1.1), 9),
  });
  expect((await estimate('b')).batchCost).toBeNull();
  const mixed = await estimate('a', 'typed');
  expect(mixed).toMatchObject({
    cost: null,
    batchCost: null,
    judges: [{ currency: 'USD' }, { cost: expect.closeTo(costAt(9, 70), 9) }],
  });
  expect(mixed.judges[1].currency).toBeUndefined();
  await expect(run(['a', 'typed'], { budget: 5 })).rejects.toMatchObject({ code: 'price.twoCurrencies' });
});

test('cached and reasoning tokens are stored and spent, also when a price is typed in midway', async () => {
  const { define, run, path } = await pricedReview();
  await define('a', 'gpt-5', OPENAI);
  // Each request: 0.2 million at 1.25, 0.8 million at 0.125 and 0.1 million at 10 make 1.35.
  expect(await run(['a'], { budget: 2.8 })).toMatchObject({
    ...{ state: 'stopped', requests: 3, currency: 'USD', cachedTokens: 2_400_000, reasoningTokens: 180_000 },
    cost: expect.closeTo(4.05, 9),
  });
  await define('b', 'other', OPENAI, { input: 1, output: 1 });
  await expect(run(['b'], { budget: 100 })).rejects.toMatchObject({ code: 'price.twoCurrencies' });
  await define('a', 'gpt-5', OPENAI, { input: 10, output: 80, cachedInput: 1 });
  const finished = await run(['a'], { budget: 100 });
  expect([finished.cost, finished.currency]).toEqual([expect.closeTo(4 * 10.8, 9), undefined]);
  const db = openDatabase(path, { readOnly: true });
  expect(db.json('SELECT json_array(sum(cached_tokens), sum(reasoning_tokens)) FROM calls')).toEqual([
    3_200_000, 240_000,
  ]);
  db.close();
});

test.each([
  [{ prompt_tokens: 100, completion_tokens: 10, prompt_cache_hit_tokens: 64 }, [100, 10, 64, 0]],
  [{ prompt_tokens: 100, completion_tokens: 10, total_tokens: 150 }, [100, 50, 0, 40]],
  [{ ...usage, prompt_tokens: 100, completion_tokens: 10 }, [100, 10, 100, 10]],
  [{ prompt_tokens_details: { cached_tokens: '5' }, completion_tokens_details: null }, [7, 1, 0, 0]],
])('the usage %j is counted as %j', (given, counts) => {
  const completion = readCompletion(JSON.stringify({ choices: [{ message: { content: 'Yes.' } }], usage: given }));
  expect(Object.values(usageOf(completion, 7))).toEqual(counts);
});
