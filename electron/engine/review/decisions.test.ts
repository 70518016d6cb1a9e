import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startEngine } from '../../../e2e/support/engine';
import { inventedCases } from '../../../e2e/support/invented-cases';
import { importedReview } from '../../../e2e/support/judged-review';

/** Answer 1 meets A1, A2, A3 and S2, so it scores 7 of 9. Its claims have the ids 1 to 4. */
async function judged() {
  const setup = await importedReview(inventedCases(2));
  await setup.run();
  const { engine, review } = setup;
  return {
    ...setup,
    call: (name, input = {}) => engine.call(`review.${name}`, { review, answerId: 1, claimId: 1, ...input }),
    as: (reviewer) => engine.call('app.setPreferences', { reviewer }),
  };
}
const queue = (change, id) => change.queues.find((it) => it.queue === id);

describe('a decision', () => {
  test('changes the score at once, and leaves the votes', async () => {
    const { call } = await judged();
    const { view } = await call('decide', { value: 'not_met', comment: 'Not explicit.' });
    expect([view.judgesScore, view.score.value]).toEqual([0.7778, 0.2222]);
    expect(view.items[0]).toMatchObject({ verdict: 'met', outcome: 'not_met', votes: { length: 3 } });
  });

  test('needs a name, a claim of that answer and a value that it can have', async () => {
    const { call, as } = await judged();
    await expect(call('decide', { value: 'S4' })).rejects.toThrow(/"S4" is not a decision/);
    await expect(call('decide', { answerId: 3, value: 'met' })).rejects.toThrow(/not in this review/);
    await as('');
    await expect(call('decide', { value: 'met' })).rejects.toThrow(/Enter your name/);
    expect(await call('history')).toEqual([]);
  });

  test('is undone and redone by new records, also after a restart', async () => {
    const { call, engine, path } = await judged();
    await call('decide', { value: 'not_met' });
    await call('decide', { comment: 'On reflection.' });
    await call('undo');
    await engine.close();

    const restarted = await startEngine({ folder: engine.folder });
    const { review } = await restarted.call('review.open', { path });
    const step = async (name) => (await restarted.call(`review.${name}`, { review }))?.view.items[0].ruling.current[0];
    expect(await step('undo')).toMatchObject({ value: null });
    expect(await step('undo')).toBeUndefined();
    expect(await step('redo')).toMatchObject({ value: 'not_met', comment: '' });
    expect(await step('redo')).toMatchObject({ value: 'not_met', comment: 'On reflection.' });
    const history = await restarted.call('review.history', { review, answerId: 1, claimId: 1 });
    expect(history.map((entry) => entry.decision.kind)).toEqual(['decide', 'decide', 'undo', 'undo', 'redo', 'redo']);
  });

  test('on the rest of an answer is one action and one undo', async () => {
    const { call } = await judged();
    await call('decide', { value: 'not_met' });
    const { view } = await call('confirmRest');
    expect(view.items.map(({ ruling }) => [ruling.value, ruling.standing[0].kind])).toEqual([
      ['not_met', 'decide'],
      ...Array(3).fill(['met', 'bulk']),
    ]);
    expect((await call('undo')).view.items.map(({ ruling }) => ruling.value)).toEqual(['not_met', null, null, null]);
  });

  test('that differs from a colleague waits for an adjudicator, and both opinions stay', async () => {
    const { call, as } = await judged();
    await call('decide', { value: 'not_met' });
    await as('Reviewer B');
    const conflict = await call('decide', { value: 'met' });
    expect(conflict.view.score).toEqual({ value: 0.2222, low: 0.2222, high: 0.7778 });
    expect(queue(conflict, 'conflict')).toMatchObject({ total: 1, open: 1 });

    const settled = await call('decide', { value: 'not_met', adjudicate: true });
    expect(settled.view.items[0]).toMatchObject({ outcome: 'not_met', ruling: { current: { length: 3 } } });
    expect(queue(settled, 'conflict')).toMatchObject({ total: 1, open: 0 });
    expect((await call('undo')).view.items[0].ruling.state).toBe('conflict');
  });
});

describe('editing the rubric', () => {
  test('a new wording drops only its own votes and marks its decisions stale, until it is undone', async () => {
    const { call, run } = await judged();
    await call('decide', { value: 'not_met' });
    const edited = await call('editClaim', { text: 'Opening of one.' });
    expect(edited.view.items.map((item) => item.outcome)).toEqual([null, 'met', 'met', 'met']);
    expect([queue(edited, 'stale').open, queue(edited, 'unresolved').open]).toEqual([1, 2]);
    expect((await run()).requests).toBe(2 * 3);
    expect((await call('undo')).view.items[0]).toMatchObject({ verdict: 'met', outcome: 'not_met' });
    expect((await run()).requests).toBe(0);
  });

  test('a new level rescores without a call, unless the claim becomes a defect', async () => {
    const { call } = await judged();
    expect((await call('editClaim', { level: 'A3' })).view.score.value).toBe(0.6);
    expect((await call('editClaim', { level: 'S4' })).view.items[0]).toMatchObject({
      verdict: null,
      detail: { negative: true },
    });
  });

  test('claims are added to and retired from every answer of the case', async () => {
    const { call, view } = await judged();
    await call('addClaim', { kind: 'rubric', text: 'A new point.', level: 'A1' });
    await call('editClaim', { claimId: 2, retired: true });
    expect((await view(2)).items.map((item) => item.claim.number)).toEqual([1, 3, 4, 5]);
    await call('undo');
    await call('undo');
    expect((await view(2)).items.map((item) => item.claim.number)).toEqual([1, 2, 3, 4]);
  });

  test("a reviewer's own passage costs its points", async () => {
    const { call } = await judged();
    const added = await call('addClaim', { kind: 'passage', text: 'Opening of one.', value: 'S3' });
    expect(added.view.score.value).toBe(0.4444);
    expect((await call('decide', { claimId: added.claimId, value: 'dismissed' })).view.score.value).toBe(0.7778);
  });
});

test('after any actions the lists equal a fresh derivation, and undoing them all restores every outcome', async () => {
  const { call, engine, review } = await judged();
  const lists = async () => [(await call('progress')).queues, await call('cases')];
  const start = await lists();
  const target = { answerId: fc.constantFrom(1, 2), claimId: fc.constantFrom(1, 2, 4) };
  const action = fc.oneof(
    fc.tuple(fc.constant('decide'), fc.record({ ...target, value: fc.constantFrom('met', 'not_met', null) })),
    fc.tuple(fc.constant('decide'), fc.record({ ...target, flagged: fc.boolean() })),
    fc.tuple(
      fc.constant('editClaim'),
      fc.record({ ...target, text: fc.constantFrom('X', 'Y'), level: fc.constantFrom('A1', 'S3') }),
    ),
    fc.tuple(fc.constantFrom('undo', 'redo', 'confirmRest'), fc.record(target)),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 8, maxLength: 16 }), async (actions) => {
      for (const [name, input] of actions) await call(name, input);
      const kept = await lists();
      for (const auditShare of [0.2, 0.1])
        await engine.call('review.setSettings', { review, settings: { auditShare } });
      expect(await lists()).toEqual(kept);
      while (await call('undo'));
      expect(await lists()).toEqual(start);
    }),
    { seed: 5, numRuns: 6, endOnFailure: true },
  );
});

test('a decision made while the scores are being updated is in the lists afterwards', async () => {
  const { call } = await judged();
  let rescored = false;
  const rescoring = call('setSettings', { settings: { points: { A2: 4 } } }).then(() => {
    rescored = true;
  });
  for (let turn = 0; !rescored; turn++) {
    await call('decide', { value: turn % 2 ? 'met' : 'not_met' });
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  await rescoring;
  const [{ answers }] = await call('cases');
  expect(answers[0]).toMatchObject({ decided: 1, score: (await call('answer')).score });
  expect([0.3, 0.8]).toContain(answers[0].score.value);
});

test('a queue puts the most points in doubt first, and wraps round', async () => {
  const rows = ['A3', 'A1', 'A2'].map((level, at) => ({ ...inventedCases(3, [level], ['one'])[at] }));
  const { engine, review } = await importedReview(rows);
  const seek = async (input) =>
    (await engine.call('review.seek', { review, queue: 'unresolved', ...input }))?.answer.id;
  expect([await seek({}), await seek({ from: 2 }), await seek({ from: 3 }), await seek({ from: 1 })]).toEqual([
    2, 3, 1, 2,
  ]);
  expect(await seek({ from: 2, backwards: true })).toBe(1);
  const { items } = await engine.call('review.answer', { review, answerId: 3 });
  await engine.call('review.decide', { review, answerId: 3, claimId: items[0].claim.id, value: 'met' });
  expect(await seek({ from: 2, openOnly: true })).toBe(1);
  expect(await seek({ queue: 'split' })).toBeUndefined();
});

test('search finds two Chinese characters, and takes no word as syntax', async () => {
  const [first, second] = inventedCases(2);
  const { engine, review } = await importedReview([first, { ...second, one_answer: '非小细胞肺癌, 100% ＥＧＦＲ' }]);
  const search = (words) => engine.call('review.search', { review, words });
  expect(await Promise.all(['肺癌', '%', 'egfr 肺癌', "' OR 1 --", 'question'].map(search))).toEqual([
    [2],
    [2],
    [2],
    [],
    [1, 2],
  ]);
});

test('new points rescore every answer with no model call, and a wrong value changes nothing', async () => {
  const { call, view, endpoint } = await judged();
  const asked = endpoint.requests.length;
  await call('setSettings', { settings: { points: { S2: -7 } } });
  await expect(call('setSettings', { settings: { points: { A1: 'five' } } })).rejects.toThrow(/points\.A1/);
  expect([(await view()).score.value, (await call('cases'))[0].answers[0].score.value]).toEqual([0.2222, 0.2222]);
  expect(endpoint.requests).toHaveLength(asked);
});
