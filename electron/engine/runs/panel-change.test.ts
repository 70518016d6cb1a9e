import { describe, expect, test } from 'vitest';
import { startEngine } from '../../../e2e/support/engine';
import { holdsClaim, inventedCases } from '../../../e2e/support/invented-cases';
import { endpointForTest, importedReview } from '../../../e2e/support/judged-review';
import { scriptedPanel } from '../../../e2e/support/scripted-panel';

const said = ({ warnings }) => warnings.map(({ en }) => en).join('\n');
const scoresOf = async (engine, review) =>
  (await engine.call('review.cases', { review })).flatMap(({ answers }) => answers.map(({ score }) => score));

async function sample(method = 'rubric') {
  const engine = await startEngine();
  const { review, panel } = await engine.call('review.openSample', { method });
  const endpoint = await endpointForTest({ key: 'right', reply: scriptedPanel({ met: () => true }) });
  const call = (name, input = {}) => engine.call(name, { review, ...input });
  return {
    call,
    panel,
    endpoint,
    scores: () => scoresOf(engine, review),
    define: (id, apiKey) =>
      engine.call('judges.define', { judges: [{ id, model: id, baseUrl: endpoint.url, apiKey }] }),
    async run(judge, options = {}) {
      await call('run.start', { options: { roles: { judge }, findIrrelevant: false, maxRetries: 0, ...options } });
      return call('run.wait');
    },
  };
}

describe('new judges for a judged review', () => {
  const own = ['Judge 1', 'Judge 2', 'Judge 3'];

  test.each(['rubric', 'claim-tree'])('lose no score without a vote, and say so first (%s)', async (method) => {
    const { call, scores, define, run, panel } = await sample(method);
    const before = await scores();
    await define('new', 'wrong');
    const estimate = await call('run.estimate', { options: { roles: { judge: ['new'] } } });
    expect(said(estimate)).toContain(`${before.length} of ${before.length} scored answer`);
    const status = await run(['new'], { findIrrelevant: true });
    expect([status.state, said(status)]).toEqual(['stopped', expect.stringContaining('No vote came from new')]);
    expect(await scores()).toEqual(before);
    expect(await call('review.info')).toMatchObject({ panel, awaitedPanel: { judge: [{ id: 'new' }] } });

    const ids = panel.judge.map(({ id }) => id);
    expect(await run(ids, { findIrrelevant: true })).toMatchObject({ state: 'finished', requests: 0 });
    expect(await scores()).toEqual(before);
    expect(await call('review.info')).toMatchObject({ panel, awaitedPanel: null });
  });

  test('take over only when all of them can vote; the earlier ones can be ticked again, and that undone', async () => {
    const { call, scores, define, run, endpoint } = await sample();
    const before = await scores();
    await define('x', 'right');
    await define('y', 'wrong');
    await run(['x', 'y']);
    expect(await scores()).toEqual(before);
    await define('y', 'right');
    await run(['x', 'y']);
    const after = await scores();
    expect(after).not.toEqual(before);

    expect((await call('scoring.earlierModels')).map(({ id }) => id)).toEqual(own);
    const asked = endpoint.requests.length;
    expect(said(await run(own))).toMatch(/without x, y\. This changes \d+ of 36 scores/);
    expect([await scores(), endpoint.requests.length]).toEqual([before, asked]);
    await call('scoring.undo');
    expect(await scores()).toEqual(after);
    expect(await call('scoring.undo')).toMatchObject({ lastScoringChange: null });
    expect(await scores()).toEqual(before);
    await expect(call('scoring.undo')).rejects.toMatchObject({ code: 'scores.nothingToUndo' });
  });

  test('that finish with nothing but unreadable replies lose no score', async () => {
    const { run, engine, review } = await importedReview(inventedCases(1), {
      reply: (request) => (request.model === 'd' ? 'No idea.' : scriptedPanel({ met: holdsClaim })(request)),
    });
    await run();
    const before = await scoresOf(engine, review);
    expect(said(await run({ roles: { judge: ['d'] } }))).toContain('No vote came from d');
    expect(await scoresOf(engine, review)).toEqual(before);
  });

  test('can join the earlier ones, who are asked nothing', async () => {
    const { call, define, run } = await sample();
    await define('x', 'right');
    const status = await run([...own, 'x'], { findIrrelevant: true });
    expect([status.state, status.judges.map(({ judge }) => judge)]).toEqual(['finished', ['x']]);
    const { panel } = await call('review.info');
    expect([panel.judge.length, panel.extractor]).toEqual([4, [{ id: 'Judge 1', model: '' }]]);
  });

  test('a name that nobody has is still refused', async () => {
    await expect((await sample()).run(['Judge 9'])).rejects.toThrow(/Judge 9/);
  });
});

test('a judge whose name now means another model can be ticked again under both names', async () => {
  const { engine, review, run, endpoint } = await importedReview(inventedCases(1), {
    reply: scriptedPanel({ met: (_claim, _answer, model) => model === 'a' }),
  });
  await run({ roles: { judge: ['a'] } });
  const before = await scoresOf(engine, review);
  await engine.call('judges.define', { judges: [{ id: 'a', model: 'other', baseUrl: endpoint.url }] });
  await run({ roles: { judge: ['a'] } });
  expect(await scoresOf(engine, review)).not.toEqual(before);
  expect(await engine.call('scoring.earlierModels', { review })).toMatchObject([{ id: 'a (a)', roles: ['judge'] }]);
  await expect(run({ roles: { judge: ['a', 'a (a)'] } })).rejects.toMatchObject({ code: 'scores.oneNameTwice' });
  await run({ roles: { judge: ['a (a)'] } });
  expect(await scoresOf(engine, review)).toEqual(before);
});

describe('irrelevant content that was found', () => {
  const rows = (count) =>
    inventedCases(count, ['A1', 'A2'], ['one']).map((row) => ({
      ...row,
      one_answer: `${row.one_answer} Tea is nice.`,
    }));
  const reply = scriptedPanel({ met: () => true, passages: () => ['Tea is nice.'], grade: () => 'S2' });

  test('still counts once the search is turned off, and later answers do not wait for it', async () => {
    const { run, load, engine, review } = await importedReview(rows(1), { reply });
    await run({ findIrrelevant: true });
    await load(rows(2));
    await run({ findIrrelevant: false });
    expect(await scoresOf(engine, review)).toEqual([0.75, 1].map((value) => ({ value, low: value, high: value })));
    await run({ findIrrelevant: true });
    expect((await scoresOf(engine, review)).map(({ value }) => value)).toEqual([0.75, 0.75]);
    expect(said(await run({ findIrrelevant: false, dropPassages: true }))).toContain('This changes 2 of 2 scores');
  });

  test('is not looked for again when the judges come in another order', async () => {
    const { run } = await importedReview(rows(1), { reply });
    await run({ findIrrelevant: true });
    const status = await run({ findIrrelevant: true, roles: { judge: ['b', 'c', 'a'] } });
    expect(status).toMatchObject({ requests: 0, warnings: [] });
  });
});

describe('a model under test', () => {
  const answering = scriptedPanel({ met: holdsClaim, answer: () => 'Point 1 of case 1.' });
  async function study() {
    const made = await importedReview(inventedCases(2, ['A1'], ['one']), {
      models: [...'abcde', 'right'],
      reply: answering,
    });
    const { engine, review, endpoint } = made;
    const provider = await engine.call('judges.saveProvider', { preset: 'custom', baseUrl: endpoint.url });
    return {
      ...made,
      save: (model) => engine.call('judges.save', { judge: { id: 'new', provider, model } }),
      columns: async () => (await engine.call('review.info', { review })).models.map(({ name }) => name),
    };
  }
  const roles = { judge: ['a'], candidate: ['new'] };

  test('that was mistyped answers once it is corrected', async () => {
    const { run, save, engine, review } = await study();
    await save('rihgt');
    expect((await run({ roles })).state).toBe('stopped');
    await save('right');
    expect((await run({ roles })).state).toBe('finished');
    expect((await scoresOf(engine, review)).filter(Boolean)).toHaveLength(4);
    expect((await engine.call('review.info', { review })).models[1].detail.model).toBe('right');
  });

  test('that was mistyped and removed leaves the review', async () => {
    const { run, save, engine, columns } = await study();
    await save('rihgt');
    await run({ roles });
    await engine.call('judges.remove', { id: 'new' });
    const status = await run({ roles: { judge: ['a'] } });
    expect([status.state, said(status)]).toEqual(['finished', 'new_answer has no answers, and will leave the review.']);
    expect(await columns()).toEqual(['one_answer']);
  });

  test('can be withdrawn, and comes back by undo or by name with no request', async () => {
    const { run, estimate, save, engine, review, columns, load } = await study();
    await save('right');
    await run({ roles });
    const before = await scoresOf(engine, review);
    const without = { roles: { judge: ['a'] }, withdraw: ['new'] };
    expect(said(await estimate(without))).toContain('with 2 answers and 2 scores');
    await run(without);
    expect(await columns()).toEqual(['one_answer']);
    await engine.call('scoring.undo', { review });
    expect(await scoresOf(engine, review)).toEqual(before);

    await run(without);
    await load(inventedCases(2, ['A1'], ['one']));
    expect(await columns()).toEqual(['one_answer']);
    await engine.call('judges.remove', { id: 'new' });
    expect((await estimate({ roles })).requests).toBe(0);
    expect(await run({ roles })).toMatchObject({ state: 'finished', requests: 0 });
    expect(await scoresOf(engine, review)).toEqual(before);
  });

  test('that was removed keeps its answers, and a new case says that it cannot be asked', async () => {
    const { run, save, engine, columns, load } = await study();
    await save('right');
    await run({ roles });
    await engine.call('judges.remove', { id: 'new' });
    await load(inventedCases(3, ['A1'], ['one']));
    const status = await run({ roles: { judge: ['a'] } });
    expect([status.state, said(status)]).toEqual(['finished', expect.stringMatching(/^Not set up here.*: new\./)]);
    expect(await columns()).toEqual(['one_answer', 'new_answer']);
  });
});

test("a second model for a fact-check says that the reviewer's rulings will stop counting", async () => {
  const { call, define } = await sample('claim-tree');
  await call('app.setPreferences', { reviewer: 'Reviewer A' });
  const { answer, items } = await call('review.seek', { queue: 'all' });
  await call('review.decide', { answerId: answer.id, claimId: items[0].claim.id, value: 'reject' });
  await define('new', 'right');
  const estimate = await call('run.estimate', { options: { roles: { judge: ['Example checker', 'new'] } } });
  expect(said(estimate)).toContain('1 decision by reviewers will stop counting');
});

test("a mistyped model's empty sitting leaves an exam when it is withdrawn, and one with replies stays", async () => {
  const { call, define } = await sample('exam');
  const { models } = await call('review.info');
  await define('good', 'right');
  await define('typo', 'right');
  await call('exam.enrol', { like: models[0].id, models: ['good', 'typo'] });
  const run = (candidate, withdraw) =>
    call('run.start', { options: { roles: { candidate }, withdraw } }).then(() => call('run.wait'));
  await run(['good'], ['typo']);
  await run(['typo'], ['good']);
  const sittings = (await call('review.info')).models.slice(models.length);
  expect(sittings.map(({ detail }) => detail.model)).toEqual(['good']);
});
