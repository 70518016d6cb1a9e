import { join } from 'node:path';
import { expect, test } from 'vitest';
import { job, startEngine } from '../../../e2e/support/engine';
import { gapsOutputRows } from '../../../e2e/support/gaps-output';
import { inventedCases, writeRows } from '../../../e2e/support/invented-cases';
import { importedReview } from '../../../e2e/support/judged-review';
import { readReview } from './reader';

test('a judged workbook that is read again gives its present votes, also when they are earlier ones over again', async () => {
  const { call, folder } = await startEngine();
  const output = join(folder, 'judged.review');
  async function load(rows) {
    const path = await writeRows(join(folder, 'judged.xlsx'), rows);
    const { review } = await call('import.create', { path, output });
    const { items } = await call('review.answer', { review, answerId: 1 });
    const stored = await readReview(output, ({ store }) => store.record(1).votes.length, job);
    return { verdict: items[0].verdict, stored };
  }
  const changed = JSON.parse(JSON.stringify(gapsOutputRows()).replaceAll('"Met"', '"Not Met"'));

  const first = await load(gapsOutputRows());
  expect(first.verdict).toBe('met');
  expect(await load(gapsOutputRows())).toEqual(first);
  expect((await load(changed)).verdict).toBe('not_met');
  expect((await load(gapsOutputRows())).verdict).toBe('met');
});

test.each([
  ['an edited answer', ([first, second]) => [{ ...first, one_answer: 'Another answer.' }, second]],
  ['a deleted row', ([, second]) => [second]],
  ['a renamed column', (rows) => rows.map(({ one_answer, ...row }) => ({ ...row, new_answer: one_answer }))],
])('decisions that %s stops from counting are announced, and count again once it is put back', async (_, change) => {
  const rows = inventedCases(2);
  const { engine, review, load, view } = await importedReview(rows);
  await engine.call('review.decide', { review, answerId: 1, claimId: 1, value: 'met' });
  const warningsAfter = async (input) =>
    (await engine.call('review.info', { review: await load(input) })).notices.map(({ text }) => text.en);

  expect(await warningsAfter(rows.toReversed())).toEqual([]);
  expect(await warningsAfter(change(rows))).toEqual([expect.stringMatching(/^1 decision no longer counts/)]);
  expect(await warningsAfter(rows)).toEqual([]);
  expect((await view()).items[0].outcome).toBe('met');
});

test('the warning of a level with no points goes once it is given some, and only for that level', async () => {
  const { engine, review, path } = await importedReview(inventedCases(1, ['A1', 'A4', 'A5']));
  const levelsIn = (notices) => notices.map(({ text }) => /level (\w+) has no points/.exec(text.en)?.[1]);
  const { notices, settings } = await engine.call('review.info', { review });
  expect(levelsIn(notices)).toEqual(['A4', 'A5']);
  const info = await engine.call('review.setSettings', { review, settings: { points: { ...settings.points, A4: 1 } } });
  expect([info.notices, await readReview(path, (reader) => reader.notices, job)].map(levelsIn)).toEqual([
    ['A5'],
    ['A5'],
  ]);
});
