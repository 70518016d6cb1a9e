import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { describe, expect, test } from 'vitest';
import { runCommand } from '../../../e2e/support/command';
import { scratchFolder, startEngine } from '../../../e2e/support/engine';
import { holdsClaim, inventedCases, writeRows } from '../../../e2e/support/invented-cases';
import { endpointForTest, honestPanel, importedReview } from '../../../e2e/support/judged-review';
import { scriptedPanel } from '../../../e2e/support/scripted-panel';
import { kidney, kidneyScript, treeModel } from '../../../e2e/support/tree-model';

const lenient = scriptedPanel({ met: (claim) => !claim.startsWith('Point 4') });

/** Its judges turn lenient at any temperature above 0, and name a dated version. */
function reply(request) {
  const content = (request.body.temperature > 0 ? lenient : honestPanel)(request);
  return { body: { model: `${request.model}-2026-01`, choices: [{ message: { content }, finish_reason: 'stop' }] } };
}

async function judged(options = {}) {
  const study = await importedReview(inventedCases(2), { reply });
  await study.run(options);
  const { engine, endpoint, review } = study;
  return {
    ...study,
    set: (ids: string, settings: object) =>
      engine.call('judges.define', {
        judges: [...ids].map((id) => ({ id, model: id, baseUrl: endpoint.url, ...settings })),
      }),
    scores: async () =>
      Object.values((await engine.call('results.report', { review })).models).map(({ score }) => score),
    async exported(format: string) {
      const output = join(engine.folder, `export.${format}`);
      await engine.call('results.export', { review, output });
      return output;
    },
  };
}

test.each([
  ['temperature', { temperature: 0.7 }, {}, 16],
  ['settings', { reasoningEffort: 'high' }, {}, 16],
  ['settings', { extraBody: { top_p: 0.5 } }, {}, 16],
  ['claimsPerRequest', {}, { claimsPerRequest: 2 }, 48],
])(
  'a change of %s is said, reuses the votes, and on request asks for just those',
  async (change, settings, options, votes) => {
    const { set, run } = await judged();
    await set('b', settings);
    const reused = await run(options);
    expect(reused).toMatchObject({ requests: 0, otherSetup: { votes, changes: [change] } });
    expect(reused.warnings.map(({ en }) => en)).toEqual([expect.stringContaining(`${votes} earlier votes`)]);
    expect(await run({ ...options, askAgain: true })).toMatchObject({ requests: votes === 16 ? 4 : 24, warnings: [] });
    expect(await run({ ...options, askAgain: true })).toMatchObject({ requests: 0, otherSetup: { votes: 0 } });
  },
);

test('a price, a key, the default temperature typed in and the pace are no part of a set-up', async () => {
  const { set, estimate } = await judged();
  await set('abc', { temperature: 0, apiKey: 'another', price: { input: 9, output: 9 }, extraBody: { api_key: 'x' } });
  expect((await estimate({ concurrency: 1, maxRetries: 5 })).otherSetup).toEqual({ votes: 0, changes: [] });
});

test('the new votes count, the old ones and the decisions stay, and going back costs no request', async () => {
  const { engine, review, set, run, scores, view, exported } = await judged();
  await engine.call('review.decide', {
    review,
    answerId: 1,
    claimId: (await view()).items[0].claim.id,
    value: 'not_met',
  });
  const before = await scores();
  await set('abc', { temperature: 1 });
  expect((await run({ askAgain: true })).requests).toBe(12);
  expect(await scores()).toEqual([expect.closeTo((4 / 9 + 1) / 2, 3), 1]);
  expect((await view()).items[0]).toMatchObject({ outcome: 'not_met', ruling: { stale: [] } });
  const votes = (await new ExcelJS.Workbook().xlsx.readFile(await exported('xlsx'))).getWorksheet('Votes');
  expect(votes.rowCount - 1).toBe(96);
  const { setups } = JSON.parse(readFileSync(await exported('json'), 'utf8'));
  expect(setups.map(({ settings, replaced }) => [settings.temperature, replaced])).toEqual([
    ...Array(3).fill([0, true]),
    ...Array(3).fill([1, false]),
  ]);

  await set('abc', {});
  expect((await run()).requests).toBe(0);
  expect((await scores())[1]).toBe(1);
  expect(await run({ askAgain: true })).toMatchObject({
    requests: 0,
    warnings: [{ en: expect.stringContaining('48 votes from then') }],
  });
  expect(await scores()).toEqual(before);
});

test('where asking again fails, the earlier vote still counts and is still reported', async () => {
  const { set, run, scores, estimate } = await judged();
  const before = await scores();
  await set('abc', { baseUrl: (await endpointForTest({ reply: () => 'No verdict from me.' })).url });
  const { judges } = await run({ askAgain: true });
  expect(judges[0].failureReasons).toMatchObject([
    { count: 16, reason: { en: expect.stringContaining('earlier vote still counts') } },
  ]);
  expect(await scores()).toEqual(before);
  expect((await estimate()).otherSetup).toEqual({ votes: 48, changes: ['address'] });
});

test('a tie-breaker is asked again wherever it had voted', async () => {
  const { set, run, estimate } = await judged();
  await set('abc', { temperature: 1 });
  await run({ askAgain: true, tieBreak: true });
  expect((await estimate({ tieBreak: true })).otherSetup.votes).toBe(0);
});

test('irrelevant content is looked for and graded again, and a passage that she ruled on stays', async () => {
  const finding = (line: number) =>
    scriptedPanel({ met: holdsClaim, passages: (answer) => [answer.split('\n')[line]] });
  const study = await importedReview(inventedCases(1), {
    reply: (request) => finding(request.body.temperature)(request),
  });
  const { engine, review, endpoint, run, view } = study;
  const passages = async () => (await view()).items.filter(({ claim }) => claim.kind === 'passage');
  await run({ findIrrelevant: true });
  await engine.call('review.decide', { review, answerId: 1, claimId: (await passages())[0].claim.id, value: 'S3' });
  await engine.call('judges.define', { judges: [{ id: 'a', model: 'a', baseUrl: endpoint.url, temperature: 1 }] });
  await run({ findIrrelevant: true, askAgain: true });
  expect((await passages()).map(({ claim, outcome }) => [claim.text, outcome])).toEqual([
    ['Opening of one.', 'S3'],
    ['Point 1 of case 1.', 'S1'],
  ]);
  expect((await study.estimate({ findIrrelevant: true })).otherSetup.votes).toBe(0);
});

test('a claim tree is grown again, and goes back at no cost', async () => {
  const engine = await startEngine();
  const rejecting = treeModel({ ...kidneyScript, [kidney.sound]: { verdict: 'reject' } });
  const { url } = await endpointForTest({
    reply: (request) => (request.body.temperature ? rejecting : treeModel(kidneyScript))(request),
  });
  const { review } = await engine.call('claimTree.create', { text: `${kidney.claim} ${kidney.sound}`, sources: [] });
  async function run(temperature: number) {
    await engine.call('judges.define', { judges: [{ id: 'm', model: 'm', baseUrl: url, temperature }] });
    await engine.call('run.start', { review, options: { roles: { judge: ['m'] }, askAgain: true } });
    const { requests, otherSetup } = await engine.call('run.wait', { review });
    if (temperature === 1) expect(otherSetup.votes).toBe(requests);
    return [requests, (await engine.call('review.seek', { review, queue: 'all' })).score.value];
  }
  expect([await run(0), await run(1), await run(1), await run(0)]).toEqual([
    [9, 0.5],
    [9, 0],
    [0, 0],
    [0, 0.5],
  ]);
});

test.each(['dismissed', 'S3'])(
  'a passage that she ruled %s is not deducted when it is found again in other words',
  async (value) => {
    const finding = (end: number) =>
      scriptedPanel({ met: holdsClaim, passages: (answer) => [answer.slice(0, 15 - end)], grade: () => 'S3' });
    const { engine, review, endpoint, run, view } = await importedReview(inventedCases(1), {
      reply: (request) => finding(request.body.temperature)(request),
    });
    await run({ findIrrelevant: true });
    const decided = await engine.call('review.decide', {
      review,
      answerId: 1,
      claimId: (await view()).items.at(-1).claim.id,
      value,
    });
    await engine.call('judges.define', { judges: [{ id: 'a', model: 'a', baseUrl: endpoint.url, temperature: 1 }] });
    await run({ findIrrelevant: true, askAgain: true });
    expect((await view()).score).toEqual(decided.view.score);
    expect((await view(2)).items.at(-1).claim.text).toBe('Opening of two');
  },
);

test.each([kidney.sound, kidney.leaf])(
  'a ruling on “%s” outlives asking a model that would word its claims otherwise',
  async (text) => {
    const engine = await startEngine();
    const rewording = (request) =>
      treeModel(kidneyScript)(request)
        .replaceAll('rarely causes hypo', 'seldom causes hypo')
        .replaceAll('low eGFR', 'poor eGFR');
    const endpoint = await endpointForTest({
      reply: (request) => (request.body.temperature ? rewording : treeModel(kidneyScript))(request),
    });
    const { review } = await engine.call('claimTree.create', { text: `${kidney.claim} ${kidney.sound}`, sources: [] });
    async function run(temperature: number) {
      await engine.call('judges.define', { judges: [{ id: 'm', model: 'm', baseUrl: endpoint.url, temperature }] });
      await engine.call('run.start', { review, options: { roles: { judge: ['m'] }, askAgain: true } });
      return engine.call('run.wait', { review });
    }
    const item = async () =>
      (await engine.call('review.answer', { review, answerId: 1 })).items.find(({ claim }) => claim.text === text);
    await run(0);
    await engine.call('review.decide', {
      review,
      answerId: 1,
      claimId: (await item()).claim.id,
      value: 'unsubstantiated',
    });
    const again = await run(1);
    expect(again.requests).toBeGreaterThan(0);
    expect(again.warnings).toMatchObject([{ en: expect.stringContaining('a reviewer has ruled') }]);
    expect(await item()).toMatchObject({ outcome: 'unsubstantiated', ruling: { state: 'decided' } });
    expect(await run(1)).toMatchObject({ requests: 0, otherSetup: { votes: 0 } });
  },
);

describe('exports', () => {
  test.each(['json', 'csv', 'html'])('as %s carry the prompt and the version that answered', async (format) => {
    const content = readFileSync(await (await judged()).exported(format), 'utf8');
    expect(content).toContain('You check an answer to a medical question');
    expect(content).toContain('b-2026-01');
    expect(content).not.toContain('你的任务');
  });

  test('as a workbook keep each vote’s set-up, version and prompt when they are opened again', async () => {
    const { engine, set, exported } = await judged();
    const path = await exported('xlsx');
    const prompts = (await new ExcelJS.Workbook().xlsx.readFile(path)).getWorksheet('Prompts');
    expect(prompts.getRow(2).values.slice(1)).toEqual(['rubric/1', expect.stringContaining('{claims}')]);

    const { review } = await engine.call('import.create', { path });
    const { items } = await engine.call('review.seek', { review, queue: 'all' });
    expect(items[0].votes.map(({ modelVersion }) => modelVersion)).toEqual(['a-2026-01', 'b-2026-01', 'c-2026-01']);
    await set('c', { temperature: 1 });
    const { otherSetup } = await engine.call('run.estimate', { review, options: { findIrrelevant: false } });
    expect(otherSetup).toEqual({ votes: 16, changes: ['temperature'] });
    const output = join(engine.folder, 'again.json');
    await engine.call('results.export', { review, output });
    const [first, again] = [await exported('json'), output].map((file) => JSON.parse(readFileSync(file, 'utf8')));
    expect([again.prompts, new Set(again.setups)]).toEqual([first.prompts, new Set(first.setups)]);
  });
});

test('the command says how many votes it reuses, and names the flag that asks again', async () => {
  const cwd = scratchFolder();
  await writeRows(join(cwd, 'cases.xlsx'), inventedCases(1));
  const [first, second] = [await endpointForTest(), await endpointForTest()];
  const line =
    'run cases.xlsx --judge-models a --disable-irrelevant --disable-data-analysis -o out.csv --base-url'.split(' ');
  expect((await runCommand([...line, first.url], { cwd })).stderr).not.toContain('--ask-again');
  const { stderr, code } = await runCommand([...line, second.url], { cwd });
  expect([code, second.requests.length]).toEqual([0, 0]);
  expect(stderr).toMatch(/8 earlier votes .*\(address\).*\n.*--ask-again/);
  await runCommand([...line, second.url, '--ask-again'], { cwd });
  expect(second.requests).toHaveLength(2);
});
