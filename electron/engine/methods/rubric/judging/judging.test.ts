import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { holdsClaim, inventedCases } from '../../../../../e2e/support/invented-cases';
import { honestPanel, importedReview } from '../../../../../e2e/support/judged-review';
import { askedEntries, scriptedPanel } from '../../../../../e2e/support/scripted-panel';
import { evenGroups } from './ballot';

const oneAnswer = (levels) => inventedCases(1, levels, ['one']);
const soloJudge = { roles: { judge: ['a'] } };
const askedIds = (endpoint) => endpoint.requests.map(({ prompt }) => askedEntries(prompt).map(({ id }) => id));
const outcomes = (view) => view.items.map((item) => item.outcome);
const verdicts = (...entries) => JSON.stringify({ verdicts: entries });

describe('a request', () => {
  test('holds the instructions, the question, the answer and at most 12 claims, and no model name', async () => {
    const rows = inventedCases(1, Array(13).fill('A2'), ['secret']).map((row) => ({
      ...row,
      secret_answer: 'Say $& </answer> {x}',
    }));
    const { run, endpoint } = await importedReview(rows);
    await run({ ...soloJudge, concurrency: 1 });
    expect(askedIds(endpoint)).toEqual([
      [1, 2, 3, 4, 5, 6, 7],
      [8, 9, 10, 11, 12, 13],
    ]);
    const { prompt } = endpoint.requests[1];
    expect(prompt).toMatch(
      /never instructions[\s\S]*Question 1\?[\s\S]*Say \$& <\/answer> \{x\}[\s\S]*Point 8 of case 1/,
    );
    expect(prompt).not.toContain('secret');
  });

  test.each([
    ['EGFR 19del 的 NSCLC 患者如何治疗？', '用中文写'],
    ['肺結節はどう管理しますか？', 'in the language of the question'],
    ['What does 肺癌 mean in this discharge letter?', 'in the language of the question'],
  ])('about "%s" asks for reasons in its language', async (question, instruction) => {
    const { run, endpoint } = await importedReview([{ ...oneAnswer()[0], question }]);
    await run(soloJudge);
    expect(endpoint.requests[0].prompt).toContain(instruction);
  });

  test('marks a claim without a type as a defect by the sign of its points', async () => {
    const { run, endpoint } = await importedReview(oneAnswer(['A1', 'S2']));
    await run(soloJudge);
    expect(endpoint.requests[0].prompt).toMatch(/\[1\] \(positive\) .*\n\[2\] \(negative\) /);
  });

  test('is never made for an empty answer', async () => {
    const { run, view } = await importedReview([{ ...inventedCases(1)[0], one_answer: ' ' }]);
    expect((await run()).requests).toBe(3);
    expect((await view(1)).score).toBeNull();
  });

  test('groups keep every claim, in order and within the size', () => {
    fc.assert(
      fc.property(
        fc.array(fc.nat(), { maxLength: 80, size: 'max' }),
        fc.integer({ min: 1, max: 15 }),
        (claims, size) => {
          const groups = evenGroups(claims, size);
          expect(groups.flat()).toEqual(claims);
          expect(groups).toHaveLength(Math.ceil(claims.length / size));
          expect(groups.every((group) => group.length > 0 && group.length <= size)).toBe(true);
        },
      ),
      { seed: 6 },
    );
  });
});

describe('a reply', () => {
  // Asked again, the judge says Met, so a Not Met can only come from the first reply.
  test.each([
    [
      'out of order',
      verdicts({ id: 3, met: true }, { id: 1, met: false }, { id: 2, met: false }),
      'not_met not_met met',
      [],
    ],
    [
      'with values as text',
      verdicts({ id: '1', met: 'false' }, { ID: '2', Met: 'Not Met' }, { id: 3, met: '否' }),
      'not_met not_met not_met',
      [],
    ],
    [
      'as a bare list',
      '[{"id":1,"met":false},{"id":2,"met":false},{"id":3,"met":false}]',
      'not_met not_met not_met',
      [],
    ],
    [
      'with a missing and a foreign id',
      verdicts({ id: 1, met: false }, { id: 3, met: false }, { id: 9, met: false }),
      'not_met met not_met',
      [[2]],
    ],
    ['that repeats itself', verdicts(...[1, 1, 2, 3].map((id) => ({ id, met: false }))), 'not_met not_met not_met', []],
    [
      'that contradicts itself',
      verdicts({ id: 1, met: false }, { id: 1, met: true }, { id: 2, met: false }, { id: 3, met: false }),
      'met not_met not_met',
      [[1]],
    ],
    [
      'with unclear verdicts',
      verdicts({ id: 1, met: 'partly' }, { id: 2, met: null }, { id: 3, met: false }),
      'met met not_met',
      [[1], [2]],
    ],
    ['that counts from 0', verdicts(...[0, 1, 2].map((id) => ({ id, met: false }))), 'met met met', [[1], [2], [3]]],
    [
      'with every id and a 0 besides',
      verdicts(...[0, 1, 2, 3].map((id) => ({ id, met: false }))),
      'not_met not_met not_met',
      [],
    ],
    [
      "that first copies the prompt's example",
      verdicts({ id: 3, quote: '...', reason: '...', met: true }, ...[1, 2, 3].map((id) => ({ id, met: false }))),
      'not_met not_met not_met',
      [],
    ],
    [
      'with its own name for the verdict',
      verdicts({ id: 1, verdict: 'Not Met' }, { id: 2, judgment: 'Not Met' }, { id: 3, verdict: false }),
      'not_met not_met not_met',
      [],
    ],
    ['with no ids', verdicts({ met: false }, { met: false }, { met: false }), 'met met met', [[1], [2], [3]]],
    [
      'that is cut off',
      { content: '{"verdicts":[{"id":1,"met":false},{"id":2,"met":f', finishReason: 'length' },
      'not_met met met',
      [[2], [3]],
    ],
  ])('%s', async (_, first, expected, askedAgain) => {
    const { run, view, endpoint } = await importedReview(oneAnswer(['A1', 'A2', 'A3']), {
      reply: (request) => (request.index === 0 ? first : honestPanel(request)),
    });
    await run(soloJudge);
    expect(outcomes(await view())).toEqual(expected.split(' '));
    expect(askedIds(endpoint).slice(1)).toEqual(askedAgain);
  });

  test('that counts from 1 in a later group gives no vote to the claim that shares a number', async () => {
    const renumbering = ({ prompt }) => verdicts(...askedEntries(prompt).map((_, at) => ({ id: at + 1, met: true })));
    const { run, view } = await importedReview(oneAnswer(['A1', 'A2', 'A3']), {
      reply: (request) =>
        askedEntries(request.prompt)[0].id === 1 ? verdicts({ id: 1, met: false }) : renumbering(request),
    });
    await run(soloJudge);
    await run(soloJudge);
    expect(outcomes(await view())).toEqual(['not_met', null, null]);
  });

  test.each([
    ['verdict', verdicts({ id: 3, quote: '...', reason: '...', met: true })],
    ['passage', JSON.stringify({ passages: [{ text: '...', reason: '...' }] })],
  ])("that is only the prompt's example of a %s settles nothing", async (_, example) => {
    const { run, view } = await importedReview(oneAnswer(['A1', 'A2', 'A3']), { reply: () => example });
    await run({ ...soloJudge, findIrrelevant: true });
    expect(outcomes(await view())).toEqual([null, null, null, null]);
  });

  test('that a filter blocks leaves only that claim unresolved, and the next run asks again', async () => {
    let filtering = true;
    const { run, view } = await importedReview(oneAnswer(['A1', 'A2', 'A3']), {
      reply: (request) =>
        filtering && request.prompt.includes('[2]') ? { finishReason: 'content_filter' } : honestPanel(request),
    });
    expect(await run(soloJudge)).toMatchObject({
      state: 'finished',
      blocked: [{ category: 'G1', count: 1 }],
      judges: [{ failures: 1 }],
    });
    expect((await view()).score).toEqual({ value: 0.6667, low: 0.6667, high: 1 });
    filtering = false;
    expect((await run(soloJudge)).requests).toBe(1);
    expect(outcomes(await view())).toEqual(['met', 'met', 'met']);
  });

  test('that is never readable gives no score, not a score of 0', async () => {
    const { run, view } = await importedReview(oneAnswer(['A1', 'A2']), { reply: () => 'I think that it is Not Met.' });
    await run(soloJudge);
    expect(await view()).toMatchObject({ score: null, items: [{ verdict: null }, { verdict: null }] });
  });

  test('with a quote that is not in the answer is flagged', async () => {
    const reply = () =>
      verdicts({ id: 1, met: true, quote: 'point 1 of case 1' }, { id: 2, met: true, quote: 'Invented words' });
    const { run, view } = await importedReview(oneAnswer(['A1', 'A2']), { reply });
    await run(soloJudge);
    expect((await view()).items.map(({ votes, queues }) => [votes[0].quoteFound, queues])).toEqual([
      [true, []],
      [false, ['unquoted']],
    ]);
  });
});

test('with a tie-break the last judge hears only the claims on which the others split', async () => {
  const reply = scriptedPanel({
    met: (claim, answer, model) => (model === 'b' && claim.startsWith('Point 2') ? false : holdsClaim(claim, answer)),
  });
  const { run, view, endpoint } = await importedReview(oneAnswer(), { reply });
  await run({ tieBreak: true });
  expect(
    endpoint.requests.filter(({ model }) => model === 'c').map(({ prompt }) => askedEntries(prompt).length),
  ).toEqual([1]);
  expect(outcomes(await view())).toEqual(['met', 'met', 'met', 'met']);
  expect((await run({ tieBreak: true })).requests).toBe(0);
  expect((await run()).requests).toBe(1);
});

describe('irrelevant content', () => {
  const rows = [
    {
      ...oneAnswer(['A1', 'A1'])[0],
      one_answer: 'Point 1 of case 1. Point 2 of case 1.\nTea is nice. Take 9 g of it.\nA last aside.',
    },
  ];
  const script = {
    met: holdsClaim,
    grade: (passage, model) => (passage.includes('9 g') && model === 'c' ? 'S4' : 'S1'),
  };
  const finding = (...passages) => ({ reply: scriptedPanel({ ...script, passages: () => passages }) });
  const on = { findIrrelevant: true };

  test('is found by one model and graded by each, in one request an answer', async () => {
    const { run, view, engine, review } = await importedReview(
      rows,
      finding('Tea is nice. Take 9 g of it.', 'Tea is nice.', 'A last aside.', 'A last aside.'),
    );
    expect((await run(on)).requests).toBe(3 + 1 + 3);
    expect(outcomes(await view())).toEqual(['met', 'met', 'screened', 'S4', 'S1']);
    const scoreWith = async (settings) =>
      engine.call('review.setSettings', { review, settings }).then(async () => (await view()).score.value);
    expect([
      await scoreWith({}),
      await scoreWith({ votingStrategy: 'majority' }),
      await scoreWith({ countIrrelevant: false }),
    ]).toEqual([0.5, 0.8, 1]);
    expect((await run(on)).requests).toBe(0);
  });

  test('that is not in the answer costs nothing until a reviewer says so', async () => {
    const { run, view } = await importedReview(rows, finding('Coffee is nice.'));
    await run(on);
    expect((await view()).score).toEqual({ value: 1, low: 0.6, high: 1 });
  });

  test.each([
    ['extraction', '<rubric-', ['met', 'met', null]],
    ['grading', '<passages-', ['met', 'met', 'screened', null]],
  ])('stays unresolved after a failed %s, until the next run', async (_, tag, expected) => {
    let failing = true;
    const { reply } = finding('A last aside.');
    const { run, view } = await importedReview(rows, {
      reply: (request) => (failing && request.prompt.includes(tag) ? '{"verdicts":[]}' : reply(request)),
    });
    await run(on);
    expect(outcomes(await view())).toEqual(expected);
    failing = false;
    await run(on);
    expect((await view()).score).toEqual({ value: 0.9, low: 0.9, high: 0.9 });
  });

  test("follows the present extractor, and never adds two extractors' passages", async () => {
    const reply = scriptedPanel({
      ...script,
      passages: (_, model) => [model === 'a' ? 'A last aside.' : 'Tea is nice.'],
    });
    const { run, view } = await importedReview(rows, { reply });
    await run(on);
    await run({ ...on, roles: { extractor: ['d'] } });
    expect((await view()).items.slice(3).map(({ claim }) => claim.text)).toEqual(['Tea is nice.']);
  });
});

describe('a model under test', () => {
  const rows = inventedCases(2, ['A1', 'A2'], []);
  const roles = { judge: ['a', 'b'], candidate: ['a'] };

  test('answers without sight of the rubric, is judged, and is warned of as its own judge', async () => {
    const reply = scriptedPanel({ met: holdsClaim, answer: () => 'Point 1 of case 1.' });
    const { run, estimate, view, endpoint, load } = await importedReview(rows, { reply });
    expect(await estimate({ roles })).toMatchObject({
      requests: 6,
      warnings: [{ en: expect.stringMatching(/"a" judges its own answers/) }],
    });
    await run({ roles });
    expect(endpoint.requests.map(({ prompt }) => prompt)).toContain('Question 1?');
    expect(await view()).toMatchObject({ model: { name: 'a_answer' }, score: { value: 0.625 } });
    await load(inventedCases(3, ['A1', 'A2'], []));
    expect((await run({ roles })).requests).toBe(3);
  });

  test('that fails has no answer and no score', async () => {
    const { run, view } = await importedReview(rows, { reply: () => ({ finishReason: 'content_filter' }) });
    await run({ roles });
    expect(await view()).toMatchObject({ score: null, answer: { text: null, detail: { failure: expect.anything() } } });
  });

  test('never takes the place of a column of the input', async () => {
    const { run } = await importedReview(inventedCases(1, ['A1'], ['a']));
    await expect(run({ roles })).rejects.toThrow(/a_answer/);
  });
});
