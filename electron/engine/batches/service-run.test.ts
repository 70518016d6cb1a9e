import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { joinLines } from '../../../e2e/support/batch-service';
import { batchedReview } from '../../../e2e/support/batched-review';
import { holdsClaim, inventedCases } from '../../../e2e/support/invented-cases';
import { honestPanel, importedReview } from '../../../e2e/support/judged-review';
import { askedEntries, scriptedPanel } from '../../../e2e/support/scripted-panel';

const everyRole = scriptedPanel({ met: holdsClaim, passages: (text) => [text.split('\n')[0]], grade: () => 'S2' });
const once = <Value>(value: Value) => {
  const left = [value];
  return () => left.pop();
};

test('answers, votes and grades follow each other as rounds, and give the scores of a live run', async () => {
  const whole = { roles: { judge: ['a', 'b', 'c'], candidate: ['d'] }, findIrrelevant: true, tieBreak: true };
  const live = await importedReview(inventedCases(3), { reply: everyRole });
  await live.run(whole);
  const { sendAndWait, scores, service } = await batchedReview({ reply: everyRole });
  expect(await sendAndWait(whole)).toMatchObject({ state: 'finished', left: 0, failures: [] });
  expect(await scores()).toEqual((await live.engine.call('results.report', { review: live.review })).models);
  expect(service.live.length + service.billed.length).toBe(live.endpoint.requests.length);
  expect([service.live.length, service.files.size]).toEqual([4, 0]);
});

test('the body that worked live is the one that is batched, at half its price', async () => {
  const usage = { prompt_tokens: 1_000_000, completion_tokens: 500_000 };
  const refusal = { status: 400, body: { error: { message: "Unsupported parameter: 'temperature'." } } };
  const reply = (request) => ('temperature' in request.body ? refusal : { content: honestPanel(request), usage });
  const { sendAndWait, service } = await batchedReview({ reply });
  expect(await sendAndWait()).toMatchObject({ state: 'finished', cost: 2 + (5 * 2) / 2, round: 1 });
  expect(service.billed.map(({ body }) => body.temperature)).toEqual(Array(5).fill(undefined));
});

test('nothing is uploaded for a model that refuses its first requests', async () => {
  const { send, service } = await batchedReview({ reply: () => ({ status: 404, body: { error: 'model_not_found' } }) });
  expect(await send()).toMatchObject({ state: 'stopped', waiting: [] });
  expect(service.files.size).toBe(0);
});

test('while a batch waits, nothing of it is sent again, asked live or written, until she cancels it', async () => {
  const { engine, review, send, collect, run, write, service } = await batchedReview({ fate: () => 'waits' });
  await Promise.all([send(), send(), collect()]);
  await send();
  expect(service.batches).toHaveLength(1);
  await expect(run()).rejects.toMatchObject({ code: 'batch.waiting' });
  await expect(write()).rejects.toMatchObject({ code: 'batch.waiting' });

  expect(await engine.call('batch.cancel', { review })).toMatchObject({ state: 'cancelled', requests: 3 });
  await collect();
  expect([service.batches.length, service.files.size]).toEqual([1, 0]);
  expect(await run({ roles: { judge: ['a'] } })).toMatchObject({ state: 'finished', requests: 3 });
  expect(await engine.call('batch.status', { review })).toBeNull();
});

test('a batch whose creation was never confirmed is found again, on whatever page of the list', async () => {
  const after = (route) => {
    if (route === 'POST /batches') throw new Error('The connection breaks');
  };
  const { sendAndWait, service } = await batchedReview({ after });
  expect(await sendAndWait({ roles: { judge: ['a', 'b', 'c'] } })).toMatchObject({ state: 'finished', left: 0 });
  expect([service.batches.length, service.billed.length, service.files.size]).toEqual([3, 15, 0]);
});

test('a batch that may still be on its way is not created again for a minute', async () => {
  const fault = once(502);
  const { send, collect, service } = await batchedReview({
    before: (route) => (route === 'POST /batches' ? fault() : 0),
  });
  await send();
  expect(await collect()).toMatchObject({ state: 'waiting', waiting: [{ remoteId: null }] });
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 61_000);
  await collect().finally(() => later.mockRestore());
  expect(await collect()).toMatchObject({ state: 'finished', left: 0 });
  expect([service.batches.length, service.files.size]).toEqual([1, 0]);
});

test('an address with no batch service is named, and leaves the way to a live run open', async () => {
  const { send, run } = await batchedReview({ before: (route) => (route === 'POST /files' ? 404 : 0) });
  expect(await send()).toMatchObject({ state: 'stopped', problem: { code: 'batch.noService' } });
  expect((await run()).state).toBe('finished');
});

test('a batch that the provider no longer knows is not sent again unless she gives it up', async () => {
  const { engine, review, send, collect, service } = await batchedReview({
    before: (route) => (/batches\/ID/.test(route) ? 404 : 0),
  });
  await send();
  expect(await collect()).toMatchObject({ state: 'waiting', trouble: { code: 'batch.notFound', passing: false } });
  expect((await engine.call('batch.cancel', { review })).state).toBe('waiting');
  const forgotten = await engine.call('batch.cancel', { review, forget: true });
  expect([forgotten.state, forgotten.notices.at(-1).en]).toEqual(['cancelled', expect.stringContaining('batch-1')]);
  expect(service.batches).toHaveLength(1);
});

test('batches that keep failing, or that someone else cancelled, stop the rounds', async () => {
  const failing = await batchedReview({ fate: () => 'failed' });
  const { problem } = await failing.sendAndWait({ maxRetries: 1 });
  expect([problem.text.en, failing.service.batches.length]).toEqual([
    expect.stringContaining('Scripted server_error'),
    2,
  ]);
  const cancelled = await batchedReview({ fate: () => 'cancelled' });
  expect(await cancelled.sendAndWait()).toMatchObject({ state: 'stopped', problem: { code: 'batch.cancelledThere' } });
  expect(cancelled.service.batches).toHaveLength(1);
});

test('a batch beyond the limit on queued tokens goes again in smaller ones', async () => {
  const { sendAndWait, service } = await batchedReview({
    fate: ({ requests }) => (requests.length > 2 ? 'too many tokens' : 'completed'),
  });
  expect(await sendAndWait()).toMatchObject({ state: 'finished', left: 0 });
  expect(service.batches.map(({ requests }) => requests.length)).toEqual([5, 3, 2, 2, 1]);
});

test('a download that was cut off is fetched again, and not paid for again', async () => {
  const cut = once(-60);
  const { sendAndWait, service } = await batchedReview({ download: (content) => content.slice(0, cut()) });
  expect(await sendAndWait()).toMatchObject({ state: 'finished', requests: 6 });
  expect(service.batches).toHaveLength(1);
});

test('a claim that is always blocked is narrowed down, given up and reported', async () => {
  const isBlocked = ({ prompt }) => askedEntries(prompt).some(({ text }) => text === 'Point 2 of case 3.');
  const reply = (request) =>
    isBlocked(request) ? { content: '', finishReason: 'content_filter' } : honestPanel(request);
  const { sendAndWait, view } = await batchedReview({ reply });
  expect(await sendAndWait()).toMatchObject({
    state: 'finished',
    round: 2,
    left: 2,
    failures: [{ judge: 'a', count: 2 }],
  });
  expect((await view(5)).items.slice(0, 4).map(({ outcome }) => outcome)).toEqual(['met', null, 'met', 'met']);
});

test('the budget holds over all rounds, though replies are far longer than expected', async () => {
  const usage = { prompt_tokens: 500, completion_tokens: 20_000 };
  const { sendAndWait } = await batchedReview({
    rows: inventedCases(10),
    reply: (it) => ({ content: honestPanel(it), usage }),
  });
  for (const budget of [0.2, 0.2, 0.3]) {
    const status = await sendAndWait({ budget });
    expect(status).toMatchObject({ state: 'stopped', problem: { code: 'run.budgetReached' } });
    expect([status.cost <= budget, status.cost > budget * 0.8]).toEqual([true, true]);
  }
  expect(await sendAndWait({ budget: 1 })).toMatchObject({ state: 'finished', requests: 20 });
});

test('later rounds send no case that was added since, and nothing once the review is locked', async () => {
  const { send, collect, load, service } = await batchedReview({
    fate: (_batch, index) => (index ? 'completed' : 'expired'),
  });
  await send();
  await load(inventedCases(4));
  await collect();
  expect(await collect()).toMatchObject({ state: 'finished', left: 2 });
  expect(JSON.stringify(service.batches)).not.toContain('Question 4?');

  const locked = await batchedReview({ fate: () => 'expired' });
  await locked.send();
  await locked.engine.call('review.setLocalOnly', { review: locked.review, localOnly: true });
  expect(await locked.collect()).toMatchObject({
    state: 'stopped',
    requests: 3,
    problem: { code: 'localOnly.sending' },
  });
  expect([locked.service.batches.length, locked.service.files.size]).toEqual([1, 0]);
});

test('a copy leaves the batch to the original, a renamed review collects it, and an audit waits for it', async () => {
  const { engine, review, path, send, collect, service } = await batchedReview();
  await send();
  await expect(engine.call('audit.draw', { review })).rejects.toMatchObject({ code: 'batch.votesToCome' });
  const output = join(engine.folder, 'copy.review');
  await engine.call('review.copy', { review, output });
  const copy = await engine.call('review.open', { path: output });
  expect(await engine.call('batch.collect', { review: copy.review })).toMatchObject({
    trouble: { code: 'batch.isCopy' },
  });
  expect(service.billed).toEqual([]);

  await engine.call('home.rename', { path, title: 'Renamed' });
  expect(await collect()).toMatchObject({ state: 'finished', left: 0 });
});

const million = (request) => ({
  content: honestPanel(request),
  usage: { prompt_tokens: 1_000_000, completion_tokens: 500_000 },
});

test('a model with no batch service is asked live at its full price, beside the others’ batches', async () => {
  const { engine, review, endpoint, service, sendAndWait } = await batchedReview({ reply: million });
  const provider = await engine.call('judges.saveProvider', { preset: 'vllm', baseUrl: endpoint.url });
  await engine.call('judges.save', { judge: { id: 'own', model: 'own', provider, price: { input: 1, output: 2 } } });
  const options = { roles: { judge: ['a', 'own'] }, findIrrelevant: false };
  const { cost, batchCost } = await engine.call('run.estimate', { review, options });
  expect(batchCost).toBeCloseTo((cost ?? 0) * 0.75);
  expect(await sendAndWait(options)).toMatchObject({
    ...{
      state: 'finished',
      left: 0,
      cost: 19,
      warnings: expect.arrayContaining([expect.objectContaining({ en: expect.stringContaining('known for own') })]),
    },
    judges: [
      { judge: 'a', requests: 6, cost: 7 },
      { judge: 'own', requests: 6, cost: 12 },
    ],
  });
  expect([service.billed.length, endpoint.requests.length]).toEqual([5, 12]);
});

test('replies that came as files are no part of what a batch is said to have cost', async () => {
  const { carry, sendAndWait } = await batchedReview({ reply: million });
  await carry({}, (lines) => joinLines(lines.slice(0, 3)));
  expect(await sendAndWait()).toMatchObject({ state: 'finished', round: 1, requests: 3, cost: 2 + 1 + 1 });
});

test('a review cannot turn blind while a round waits to be sent, since it would never be', async () => {
  const before = (route) => (route === 'POST /files' ? 503 : undefined);
  const { engine, review, send } = await batchedReview({ before });
  expect(await send()).toMatchObject({ state: 'waiting', waiting: [], trouble: { passing: true } });
  await expect(engine.call('hand.set', { review, rule: 'majority' })).rejects.toMatchObject({
    code: 'batch.votesToCome',
  });
});

test('cached input in a batch costs half of its own rate, and thinking is counted', async () => {
  const details = {
    prompt_tokens_details: { cached_tokens: 500_000 },
    completion_tokens_details: { reasoning_tokens: 9 },
  };
  const reply = (request) => ({ ...million(request), usage: { ...million(request).usage, ...details } });
  const { engine, service, sendAndWait } = await batchedReview({ reply });
  const price = { input: 4, output: 2, cachedInput: 2 };
  await engine.call('judges.define', { judges: [{ id: 'a', model: 'a', baseUrl: service.url, price }] });
  expect(await sendAndWait()).toMatchObject({ cost: 4 + 5 * 2, cachedTokens: 3_000_000, reasoningTokens: 54 });
});
