import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startEngine } from '../../../../../e2e/support/engine';
import { workbookFile } from '../../../../../e2e/support/input-files';

const rubric = (...claims: string[]) => JSON.stringify(claims.map((claim) => ({ claim, level: 'A1' })));
const cases = (...rows: string[][]) =>
  workbookFile('cases.xlsx', { Cases: [['question', 'rubrics', 'a_answer'], ...rows] });

test('a preview names what is missing and offers the columns, where creating refuses', async () => {
  const engine = await startEngine();
  const path = workbookFile('a.xlsx', {
    Cases: [
      ['Case', 'rubrics'],
      ['Q', rubric('x')],
    ],
  });
  expect(await engine.call('import.preview', { path })).toMatchObject({
    columns: ['Case', 'rubrics'],
    mapping: { questionColumn: null, rubricColumn: 'rubrics' },
    obstacle: { en: expect.stringContaining('no "question" column') },
  });
  await expect(engine.call('import.create', { path })).rejects.toThrow(/no "question" column/);
  const info = await engine.call('import.create', { path, mapping: { questionColumn: 'Case' } });
  expect(info).toMatchObject({ title: 'a', cases: 1, path: join(engine.folder, 'reviews', 'a.review') });
});

test('reading an edited file into its review keeps decisions, and makes those on reworded text stale', async () => {
  const engine = await startEngine();
  const output = join(engine.folder, 'a.review');
  const create = async (path: string) => (await engine.call('import.create', { path, output })).review;
  const rulings = async (review: string) => {
    const rows = await engine.call('review.cases', { review });
    const views = await Promise.all(
      rows.map((row) => engine.call('review.answer', { review, answerId: row.answers[0].answerId })),
    );
    return views.map(({ items }) =>
      items.map(({ ruling }) => ruling.value ?? (ruling.stale.length > 0 ? 'stale' : 'none')),
    );
  };

  const review = await create(cases(['Q1', rubric('a', 'b'), 'A'], ['Q2', rubric('c'), 'A']));
  for (const { answers } of await engine.call('review.cases', { review })) {
    const { answerId } = answers[0];
    for (const { claim } of (await engine.call('review.answer', { review, answerId })).items) {
      await engine.call('review.decide', { review, answerId, claimId: claim.id, value: 'met' });
    }
  }
  const edited = cases(['Q1', rubric('a', 'b, reworded', 'new'), 'A'], ['Q2, reworded', rubric('c'), 'A']);
  expect(await rulings(await create(edited))).toEqual([['met', 'stale', 'none'], ['stale']]);
  const moved = cases(['Q3', rubric('d'), 'A'], ['Q2', rubric('c'), 'A'], ['Q1', rubric('first', 'b', 'a'), 'A']);
  await create(edited);
  expect((await rulings(await create(moved))).at(-1)).toEqual(['none', 'met', 'met']);
});

test('points given in the review end the warning about their level', async () => {
  const engine = await startEngine();
  const request = {
    path: cases(['Q', '[{"claim": "x", "level": "A4"}]', 'A']),
    output: join(engine.folder, 'a.review'),
  };
  const { review, notices } = await engine.call('import.create', request);
  expect(notices[0].text.en).toContain('A4 has no points');
  await engine.call('review.setSettings', { review, settings: { points: { A4: 1 } } });
  expect((await engine.call('import.create', request)).notices).toEqual([]);
});

test('rows with one question keep their own decisions when they are sorted, edited or deleted', async () => {
  const engine = await startEngine();
  const output = join(engine.folder, 'a.review');
  const read = async (...rows: string[][]) => {
    const { review } = await engine.call('import.create', { path: cases(...rows), output });
    const ids = (await engine.call('review.cases', { review })).map(({ answers }) => answers[0].answerId);
    const views = await Promise.all(ids.map((answerId) => engine.call('review.answer', { review, answerId })));
    return { review, ids, views, decided: views.map(({ items }) => items[0].ruling.value) };
  };
  const [first, second, third] = [
    ['Q', rubric('a'), 'One'],
    ['Q', rubric('a'), 'Two'],
    ['Q', rubric('b'), 'Two'],
  ];
  const { review, ids, views } = await read(first, second, third);
  for (const [at, value] of ['met', 'not_met'].entries()) {
    await engine.call('review.decide', { review, answerId: ids[at], claimId: views[at].items[0].claim.id, value });
  }
  expect((await read(third, second, first)).decided).toEqual([null, 'not_met', 'met']);
  expect((await read(['Q', rubric('a', 'new'), 'One'], second)).decided).toEqual(['met', 'not_met']);
  expect((await read(second)).decided).toEqual(['not_met']);
});
