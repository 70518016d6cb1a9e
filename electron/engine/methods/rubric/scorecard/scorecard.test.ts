import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startEngine } from '../../../../../e2e/support/engine';
import { inventedCases } from '../../../../../e2e/support/invented-cases';
import { endpointForTest, importedReview } from '../../../../../e2e/support/judged-review';
import { labelledCasesJudge, writeLabelledCases } from '../../../../../e2e/support/labelled-cases';
import { askedEntries } from '../../../../../e2e/support/scripted-panel';
import { scorecardCautions, scorecardFindings } from '../../../../../shared/methods/rubric/scorecard/wording';

async function labelledReview(reply: (request) => any = labelledCasesJudge) {
  const endpoint = await endpointForTest({ reply });
  // Whatever address a judge has, its requests reach only the fake endpoint.
  const engine = await startEngine({
    fetch: (url, init) => fetch(new URL(new URL(String(url)).pathname, endpoint.url), init),
  });
  const define = (settings = {}) =>
    engine.call('judges.define', {
      judges: ['hasty', 'kind'].map((id) => ({
        id,
        model: id,
        baseUrl: endpoint.url,
        price: { input: 1, output: 2 },
        ...settings,
      })),
    });
  await define();
  const path = join(engine.folder, 'labels.review');
  const { review } = await engine.call('import.create', {
    path: writeLabelledCases(join(engine.folder, 'labels.csv')),
    output: path,
  });
  const start = (options) => engine.call('scorecard.start', { review, options: { maxRetries: 0, ...options } });
  const trial = async (options) => {
    await start(options);
    return engine.call('scorecard.wait', { review });
  };
  return {
    engine,
    endpoint,
    review,
    path,
    define,
    start,
    trial,
    read: () => engine.call('scorecard.read', { review }),
  };
}

const near = (estimate: number, low?: number, high?: number) => ({
  estimate: expect.closeTo(estimate, 4),
  ...(low !== undefined && { low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) }),
});

// The expected figures are from scikit-learn and SciPy, with each case left out in turn.
test('the figures equal those worked out apart from this code, and nothing else in the review changes', async () => {
  const { engine, review, trial, read, endpoint } = await labelledReview();
  const state = async () => [
    await engine.call('review.info', { review }),
    await engine.call('results.report', { review }),
    await engine.call('scoring.earlierModels', { review }),
    await engine.call('run.list', { review }),
  ];
  const before = await state();
  await trial({ judges: ['hasty'], claimsPerRequest: [1, 12, 12] });
  await trial({ judges: ['kind', 'kind'] });
  const card = await read();

  expect(card.labels).toEqual({ claims: 48, cases: 8, people: 3, tied: 2, fromFile: 48, drawn: 0, inSight: 0 });
  expect(card.people).toMatchObject({
    claims: 48,
    agreement: near(0.79167),
    kappa: near(0.57338),
    macroF1: near(0.78669),
  });
  expect(card.judges).toMatchObject([
    {
      name: { en: 'hasty, 12 claims a request' },
      ...{ claims: 45, couldNotJudge: 1, notAsked: 0, lean: 'neither', belowThreshold: true },
      agreement: near(0.64444, 0.49836, 0.76781),
      kappa: near(0.29273, 0.00214, 0.53813),
      macroF1: near(0.64, 0.49209, 0.76491),
      leniency: near(-0.13333, -0.35581, 0.08914),
      oneToOne: {
        claims: 47,
        ...{ agreement: near(0.59574), kappa: near(0.20054), macroF1: near(0.59444) },
        people: { agreement: near(0.78723), kappa: near(0.56066) },
        difference: { kappa: near(-0.36012, -0.52054, -0.1997) },
      },
      use: { requests: 9, claims: 48 },
    },
    {
      name: { en: 'hasty, 1 claim a request' },
      belowThreshold: false,
      agreement: near(0.91111, 0.79266, 0.98958),
      kappa: near(0.8152, 0.56894, 0.96777),
      macroF1: near(0.90741, 0.78403, 0.98401),
      use: { requests: 48, claims: 48 },
    },
    {
      judge: 'kind',
      claims: 46,
      kappa: near(-0.01322, -0.34586, 0.296),
      leniency: near(0.43478, 0.32719, 0.54237),
      lean: 'lenient',
    },
  ]);
  expect(card.pairs).toHaveLength(3);
  expect(card.pairs[0]).toMatchObject({
    ...{ first: 0, second: 1, claims: 45 },
    agreement: near(-0.26667, -0.35551, -0.17783),
    kappa: near(-0.52246, -0.72474, -0.32019),
    macroF1: near(-0.26741, -0.36425, -0.17057),
  });
  expect(scorecardFindings(card).map(({ en }) => en)).toEqual([
    '“hasty, 1 claim a request” agrees with the labels more often than “hasty, 12 claims a request”, by 17.8 to 35.6 claims in 100.',
  ]);
  const sent = endpoint.requests.filter(({ model }) => model === 'kind');
  const cost =
    sent.reduce((sum, request) => sum + request.prompt.length + 2 * labelledCasesJudge(request).length, 0) / 1e6;
  expect(card.judges[2].use.cost).toBeCloseTo(cost, 9);
  expect(await state()).toEqual(before);
});

test('two set-ups that never differ are not said to be exactly alike', async () => {
  const { trial, read } = await labelledReview();
  await trial({ judges: ['kind'], claimsPerRequest: [12, 1] });
  // Wilson's upper bound for none of 46 is 7.7%.
  expect(scorecardFindings(await read())[0].en).toMatch(/cannot be told apart.*up to 7\.7 fewer.*up to 7\.7 more/);
});

test('a trial stops at its budget or when its review closes, and goes on without asking twice', async () => {
  let admitted = 5;
  const { engine, review, path, endpoint, start, trial, read, define } = await labelledReview((request) =>
    request.index < admitted
      ? { content: labelledCasesJudge(request), usage: { prompt_tokens: 1e6, completion_tokens: 1 } }
      : { stall: 'headers' },
  );
  const options = { judges: ['kind'], concurrency: 1 };
  expect(await trial({ ...options, budget: 1.5 })).toMatchObject({
    state: 'stopped',
    done: 2,
    stoppedBy: { code: 'run.budgetReached' },
  });
  const partial = await read();
  expect(scorecardCautions(partial)[0].en).toContain('has not been asked about 36 labelled claims');

  await start(options);
  await expect(start(options)).rejects.toThrow('going on');
  await vi.waitFor(() => expect(endpoint.requests).toHaveLength(6), 10_000);
  await engine.call('review.close', { review });
  admitted = Number.POSITIVE_INFINITY;
  await engine.call('review.open', { path });
  expect(await engine.call('scorecard.estimate', { review, options })).toMatchObject({ requests: 3 });
  expect(await trial(options)).toMatchObject({ state: 'finished', requests: 3 });
  expect(await trial(options)).toMatchObject({ state: 'finished', requests: 0 });

  await define({ temperature: 1 });
  await trial(options);
  expect((await read()).judges.map(({ name }) => name.en)).toEqual(
    [1, 2].map((n) => `kind, 12 claims a request, set-up ${n}`),
  );
});

test('a review that is locked to this computer is not sent to a judge elsewhere', async () => {
  const { engine, review, endpoint, define, start } = await labelledReview();
  await define({ baseUrl: 'https://judge.invalid/v1' });
  await engine.call('review.setLocalOnly', { review, localOnly: true });
  await expect(start({ judges: ['kind'] })).rejects.toThrow('judge.invalid');
  expect(endpoint.requests).toHaveLength(0);
});

test('only blind decisions test a judge, the panel’s votes are reused, and claims go in a run’s own groups', async () => {
  const { engine, review, run, view, endpoint } = await importedReview(inventedCases(3));
  const read = () => engine.call('scorecard.read', { review });
  const options = { judges: ['a', 'd'] };
  await expect(engine.call('scorecard.start', { review, options })).rejects.toMatchObject({
    code: 'scorecard.noLabels',
  });
  await run({ roles: { judge: ['a'] } });
  const decide = (answerId: number, claimId: number, value: string) =>
    engine.call('review.decide', { review, answerId, claimId, value });
  const [first, second] = (await view()).items.map(({ claim }) => claim.id);
  await decide(1, first, 'not_met');
  await engine.call('review.confirmRest', { review, answerId: 2 });
  await expect(engine.call('scorecard.start', { review, options })).rejects.toMatchObject({
    code: 'scorecard.onlyInSight',
  });

  await engine.call('audit.draw', { review, share: 1 });
  await engine.call('audit.enter', { review });
  await expect(read()).rejects.toThrow();
  await decide(1, second, 'not_met');
  await engine.call('audit.leave', { review });
  // She then sees the votes and comes round to them, which must not flatter the judge.
  await decide(1, second, 'met');

  const asked = endpoint.requests.length;
  await engine.call('scorecard.start', { review, options });
  await engine.call('scorecard.wait', { review });
  expect(endpoint.requests.slice(asked).map(({ model, prompt }) => [model, askedEntries(prompt).length])).toEqual([
    ['d', 4],
  ]);
  expect(await read()).toMatchObject({
    labels: { claims: 1, inSight: 5 },
    people: null,
    judges: [
      { judge: 'a', claims: 1, agreement: { estimate: 0, low: null }, use: { requests: 6, claims: 24 } },
      { judge: 'd', claims: 1, agreement: { estimate: 0 }, use: { requests: 1, claims: 4 } },
    ],
  });
  expect((await engine.call('review.info', { review })).panel.judge).toEqual([{ id: 'a', model: 'a' }]);
});

test('votes that had lessons are left out, and a trial shows a judge none', async () => {
  const { engine, review, run, view, endpoint } = await importedReview(inventedCases(1));
  const claimId = (await view()).items[0].claim.id;
  for (const answerId of [1, 2]) {
    await engine.call('review.decide', {
      review,
      answerId,
      claimId,
      value: 'not_met',
      comment: 'A hint is not enough.',
    });
  }
  await run({ roles: { judge: ['a'] }, usePrecedents: true });
  const taught = () => endpoint.requests.filter(({ prompt }) => prompt.includes('A hint is not enough.')).length;
  expect(taught()).toBe(2);
  expect(await engine.call('scorecard.read', { review })).toMatchObject({
    labels: { claims: 2 },
    judges: [],
    votesWithLessons: 2,
  });

  await engine.call('scorecard.start', { review, options: { judges: ['a'] } });
  await engine.call('scorecard.wait', { review });
  expect(taught()).toBe(2);
  expect((await engine.call('scorecard.read', { review })).judges).toMatchObject([{ judge: 'a', claims: 2 }]);
});
