import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { holdsClaim, inventedCases } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';
import { scriptedPanel } from '../../../../../e2e/support/scripted-panel';
import { readCsv, saveCsv, TestReview } from '../../../../../e2e/support/team';
import { conclusionOf } from '../../../../../shared/methods/rubric/analysis/conclusion';

const quarters = ['A2', 'A2', 'A2', 'A2'];
const points = (row: number, count: number): string =>
  ['An answer.', ...quarters.slice(0, count).map((_, at) => `Point ${at + 1} of case ${row + 1}.`)].join('\n');

/** Twelve cases. `a` meets 1, 2, 3, 4, 1, … claims of four, and `other` always one. */
const wards = inventedCases(12, quarters, []).map((row, at) => ({
  ...row,
  ward: at < 8 ? (at % 2 ? '<b>ICU' : '<b>icu ') : at < 11 ? 'Clinic' : '',
  age: 20 + at * 5,
  a_answer: points(at, (at % 4) + 1),
  other_answer: points(at, 1),
}));

test('cases are grouped by any column, and numbers by quarter', async () => {
  const { engine, review, run } = await importedReview(wards);
  await run({ roles: { judge: ['b'] } });
  const by = (column?: string) => engine.call('results.subgroups', { review, column });
  const means = async (column?: string) =>
    (await by(column)).groups.map(({ name, scores: [a] }) => [name, a.cases, a.score, a.interval !== null]);

  expect((await by()).columns).toEqual(['ward', 'age']);
  expect(await means()).toEqual([
    ['G1', 6, 0.5, true],
    ['G2', 6, 0.75, true],
  ]);
  expect(await means('ward')).toEqual([
    ['<b>icu', 8, 0.625, true],
    ['Clinic', 3, 0.5, false],
    ['', 1, 1, false],
  ]);
  expect((await means('age')).map(([name]) => name)).toEqual(['20 – 30', '35 – 45', '50 – 60', '65 – 75']);
  await expect(by('wards')).rejects.toThrow('Group them by one of these: ward, age');
});

test('a judge that favours its own answers is found, and one that is kind to all is not', async () => {
  const met = (claim, answer, judge) =>
    holdsClaim(claim, answer) ||
    (judge === 'a' && claim.startsWith('Point 4') && (kindToAll || answer.includes('Mine')));
  let kindToAll = false;
  const rows = wards.map((row, at) => ({ ...row, a_answer: `${points(at, (at % 3) + 1)}\nMine.` }));
  const checks = async () => {
    const { engine, review, run } = await importedReview(rows, { reply: scriptedPanel({ met }) });
    await run();
    return engine.call('results.biasChecks', { review });
  };

  // One vote in four is kinder than both other judges' votes, and each of those is half of its own two colleagues.
  const { judges, lengths } = await checks();
  expect(judges[0]).toMatchObject({
    models: [
      { own: true, lean: 0.25 },
      { own: false, lean: 0 },
    ],
    selfPreference: { estimate: 0.25, cases: 12, distinguishable: true },
  });
  expect(judges[1]).toMatchObject({ models: [{ own: false, lean: -0.125 }, { lean: 0 }], selfPreference: null });
  expect(lengths[0].correlation?.low).toBeGreaterThan(0.5);
  expect(lengths[1].correlation).toBeNull();

  kindToAll = true;
  expect((await checks()).judges[0].selfPreference).toMatchObject({ estimate: 0, distinguishable: false });
});

test('a chart is saved alone with its note, and an empty one is refused', async () => {
  const { engine, review, run } = await importedReview(wards);
  const save = async (name: string, options = {}) => {
    const output = join(engine.folder, name);
    await engine.call('results.figure', { review, output, ...options });
    return readFileSync(output, name.endsWith('.svg') ? 'utf8' : 'latin1');
  };
  await expect(save('early.svg')).rejects.toThrow('would be empty');
  expect(existsSync(join(engine.folder, 'early.svg'))).toBe(false);

  await run({ roles: { judge: ['b'] } });
  expect(await save('main.svg')).toMatch(/^<svg .*95% interval.*0\.625/s);
  const groups = await save('wards.svg', { chart: 'subgroups', column: 'ward', language: 'zh' });
  expect(groups).toMatch(/按 ward 分组的得分.*&lt;b&gt;icu/s);
  expect(groups).not.toContain('<b>');
  expect((await save('length.png', { chart: 'score_length' })).slice(1, 4)).toBe('PNG');
  await expect(save('defects.svg', { chart: 'level_defects' })).rejects.toThrow('would be empty');
  await expect(save('main.jpg')).rejects.toThrow('.png, .svg, .pdf');
});

test('samples are generated, judged and pooled, and a change of their number asks only for what is missing', async () => {
  const waiting = [
    [4, 2, 0],
    [4, 4, 2],
  ];
  function answer(question: string): string {
    const row = Number(/\d/.exec(question)?.[0]) - 1;
    return points(row, waiting[row].shift() ?? 1);
  }
  const { engine, endpoint, review, run, estimate } = await importedReview(inventedCases(2, quarters, []), {
    reply: scriptedPanel({ met: holdsClaim, answer }),
  });
  const roles = { judge: ['a'], candidate: ['d'] };
  const models = async () => (await engine.call('results.report', { review })).overview?.models ?? [];
  const asked = () => endpoint.requests.filter(({ model }) => model === 'd').length;
  await run({ roles });
  expect(await models()).toMatchObject([{ score: { value: 1 }, worstOf: [] }]);

  expect((await estimate({ roles, samples: 3 })).requests).toBe(8);
  await run({ roles, samples: 3 });
  // Scores of 1, ½, 0 and of 1, 1, ½. The lowest of each pair: ½, 0, 0 and 1, ½, ½, whose mean is 5/12.
  const worstOf = [2 / 3, 5 / 12, 1 / 4].map((score, at) => ({
    k: at + 1,
    score: expect.closeTo(score, 12),
    interval: null,
    cases: 2,
  }));
  const pooled = [{ displayName: 'd', n: 2, score: { value: expect.closeTo(2 / 3, 12) }, worstOf }];
  expect(await models()).toMatchObject(pooled);
  const [{ modelIds }] = await models();
  expect(await engine.call('review.select', { review, filter: { modelIds: modelIds.slice(1) } })).toHaveLength(4);

  await run({ roles });
  expect(await models()).toMatchObject(pooled);
  expect((await estimate({ roles, samples: 1 })).warnings.map(({ en }) => en).join()).toContain(
    'will leave the results',
  );
  await run({ roles, samples: 1 });
  expect(await models()).toMatchObject([{ score: { value: 1 }, worstOf: [] }]);
  await engine.call('scoring.undo', { review });
  await run({ roles: { judge: ['a'] } });
  expect(await models()).toMatchObject(pooled);
  expect(asked()).toBe(6);

  const output = join(engine.folder, 'scored.xlsx');
  await engine.call('results.export', { review, output });
  const again = await engine.call('import.create', { path: output, output: join(engine.folder, 'again.review') });
  expect((await engine.call('results.report', { review: again.review })).overview?.models).toMatchObject(pooled);

  await run({ roles: { judge: ['a'], candidate: ['e'] }, withdraw: ['d'] });
  expect(await models()).toMatchObject([{ displayName: 'e', worstOf: [{ k: 1 }, { k: 2 }, { k: 3 }] }]);
});

test('after an audit the conclusion follows the reviewer, and not the judges', async () => {
  const study = await TestReview.withSample();
  const { engine, review } = study;
  await engine.call('audit.draw', { review, share: 1 });
  const rows = readCsv(await study.packet('audit.csv', { scope: 'audit' }));
  const filled = rows.map((row) => ({ ...row, decision: 'N' }));
  await study.merge([saveCsv(study.file('filled.csv'), filled)], 'Reviewer B');
  const { overview } = await engine.call('results.report', { review });
  expect(overview).toMatchObject({
    audited: true,
    models: Array(3).fill({ best: { estimate: expect.closeTo(0, 4) } }),
  });
  expect(conclusionOf(overview).en).toContain('cannot be told apart');
});
