import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startEngine } from '../../../e2e/support/engine';
import { gapsOutputRows } from '../../../e2e/support/gaps-output';
import { writeRows } from '../../../e2e/support/invented-cases';
import { readReview } from './reader';

test('a judged workbook that is read again gives its present votes, also when they are earlier ones over again', async () => {
  const { call, folder } = await startEngine();
  const output = join(folder, 'judged.review');
  async function load(rows) {
    const path = await writeRows(join(folder, 'judged.xlsx'), rows);
    const { review } = await call('import.create', { path, output });
    const { items } = await call('review.answer', { review, answerId: 1 });
    const stored = await readReview(output, ({ store }) => store.record(1).votes.length);
    return { verdict: items[0].verdict, stored };
  }
  const changed = JSON.parse(JSON.stringify(gapsOutputRows()).replaceAll('"Met"', '"Not Met"'));

  const first = await load(gapsOutputRows());
  expect(first.verdict).toBe('met');
  expect(await load(gapsOutputRows())).toEqual(first);
  expect((await load(changed)).verdict).toBe('not_met');
  expect((await load(gapsOutputRows())).verdict).toBe('met');
});
