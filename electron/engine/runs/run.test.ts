import { describe, expect, test, vi } from 'vitest';
import { gate } from '../../../e2e/support/gate';
import { inventedCases } from '../../../e2e/support/invented-cases';
import { honestPanel, importedReview } from '../../../e2e/support/judged-review';

const patiently = { timeout: 30_000 };

describe('a run asks only for what is new', () => {
  const rows = inventedCases(3);

  test.each([
    ['nothing, once it has finished', rows, {}, 0],
    ['an added judge', rows, { roles: { judge: [...'abcd'] } }, 6],
    ['an added case', inventedCases(4), {}, 6],
    ['an added answer column', inventedCases(3, undefined, ['one', 'two', 'three']), {}, 9],
    ['an edited answer', rows.with(1, { ...rows[1], two_answer: 'Rewritten.' }), {}, 3],
    ['nothing for rows that only moved', rows.toReversed(), {}, 0],
  ])('%s', async (_, changed, options, requests) => {
    const { run, load, estimate } = await importedReview(rows);
    expect((await run()).requests).toBe(18);
    await load(changed);
    expect((await estimate(options)).requests).toBe(requests);
    expect(await run(options)).toMatchObject({ state: 'finished', requests });
  });

  test('and a judge that now means another model votes afresh', async () => {
    const { run, engine, endpoint } = await importedReview(rows);
    await run();
    await engine.call('judges.define', { judges: [{ id: 'a', model: 'successor', baseUrl: endpoint.url }] });
    expect((await run()).requests).toBe(6);
  });

  test('and rows that the input lacks leave the scores, but keep their votes and decisions', async () => {
    const { run, load, engine, review, view } = await importedReview(rows);
    await run();
    await engine.call('review.decide', { review, answerId: 1, claimId: 1, value: 'not_met' });
    await engine.call('review.editClaim', { review, answerId: 1, claimId: 2, level: 'A1' });
    await load(rows.slice(1));
    expect(await engine.call('review.cases', { review })).toHaveLength(2);
    expect(await engine.call('review.undo', { review })).toBeNull();
    await load(rows);
    expect((await run()).requests).toBe(0);
    expect((await view()).items.map(({ claim, outcome }) => [claim.level, outcome]).slice(0, 2)).toEqual([
      ['A1', 'not_met'],
      ['A1', 'met'],
    ]);
  });
});

test('a judge with no balance halts once, the others finish, and the next run goes on', async () => {
  let balance = false;
  const { run, view } = await importedReview(inventedCases(4), {
    reply: (request) =>
      request.model === 'b' && !balance
        ? { status: 402, body: { error: { message: 'Insufficient Balance' } } }
        : honestPanel(request),
  });
  const stopped = await run();
  expect(stopped.state).toBe('stopped');
  expect(stopped.judges.map(({ done, paused }) => [done, paused !== null])).toEqual([
    [8, false],
    [0, true],
    [8, false],
  ]);
  expect((await view()).items[0]).toMatchObject({ verdict: 'met', votes: { length: 2 } });
  balance = true;
  expect(await run()).toMatchObject({ state: 'finished', requests: 8 });
});

test('a pause holds new requests, and resuming finishes the run', async () => {
  const { opened, open: letThrough } = gate();
  const { start, engine, review, endpoint } = await importedReview(inventedCases(4), {
    reply: (request) => opened.then(() => honestPanel(request)),
  });
  await start({ concurrency: 2 });
  await vi.waitFor(() => expect(endpoint.requests).toHaveLength(2), patiently);
  await engine.call('run.pause', { review });
  letThrough();
  await vi.waitFor(
    async () =>
      expect((await engine.call('run.status', { review })).status).toMatchObject({ state: 'paused', done: 2 }),
    patiently,
  );
  expect(endpoint.requests).toHaveLength(2);
  await expect(start()).rejects.toThrow(/run is going on/);
  await engine.call('run.resume', { review });
  expect(await engine.call('run.wait', { review })).toMatchObject({ state: 'finished', done: 24, requests: 24 });
});

test('cancelling ends requests that hang, and keeps what arrived', async () => {
  const { start, engine, review, estimate } = await importedReview(inventedCases(2), {
    reply: (request) => (request.model === 'c' ? { stall: 'headers' } : honestPanel(request)),
  });
  await start();
  await vi.waitFor(async () => expect((await engine.call('run.status', { review })).status.done).toBe(8), patiently);
  expect((await engine.call('run.cancel', { review })).state).toBe('cancelled');
  expect((await estimate()).judges).toMatchObject([{ judge: 'c', requests: 4 }]);
});

test('a run stops at its budget, and a larger one goes on from there', async () => {
  const usage = { prompt_tokens: 1000, completion_tokens: 100 };
  const { run, estimate, endpoint } = await importedReview(inventedCases(10), {
    reply: (request) => ({ content: honestPanel(request), usage }),
  });
  const expected = await estimate();
  expect(expected.cost).toBeCloseTo((expected.inputTokens + 2 * expected.outputTokens) / 1e6);
  expect(endpoint.requests).toHaveLength(0);

  const stopped = await run({ budget: 0.03 });
  expect(stopped).toMatchObject({ state: 'stopped', problem: { en: expect.stringMatching(/budget/) } });
  expect(stopped.cost).toBeGreaterThan(0.027);
  expect(stopped.cost).toBeLessThanOrEqual(0.03);
  expect(await run({ budget: 1 })).toMatchObject({ state: 'finished', requests: 60 - stopped.requests });
});

test('a budget is refused for a judge with no price', async () => {
  const { engine, endpoint, run } = await importedReview();
  await engine.call('judges.define', { judges: [{ id: 'b', model: 'b', baseUrl: endpoint.url }] });
  await expect(run({ budget: 5 })).rejects.toThrow(/"b" has none/);
  expect((await run({ tokenBudget: 10 })).requests).toBe(0);
});
