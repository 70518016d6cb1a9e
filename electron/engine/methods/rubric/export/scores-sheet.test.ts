import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSheets } from '../../../../../e2e/support/gaps-output';
import { inventedCases } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';

test('the sheet of scores has a row for each case and model, with numbers as numbers and no 0 for no score', async () => {
  const [first, second] = inventedCases(2, ['A1', 'S4']);
  const { engine, review, run } = await importedReview([
    { ...first, age: '54', record: '007', status: '=urgent' },
    { ...second, age: '61.5', record: '12', status: 'routine', two_answer: '' },
  ]);
  async function scores() {
    const output = join(engine.folder, 'out.xlsx');
    await engine.call('results.export', { review, output });
    return readSheets(output).Scores;
  }
  const [unjudged] = await scores();
  expect([unjudged.status, unjudged.score, unjudged.points, unjudged.dangerous_errors]).toEqual([
    'No score',
    ...Array(3).fill(undefined),
  ]);

  await run();
  const rows = await scores();
  expect(rows.map((row) => [row.case, row.model, row.score, row.dangerous_errors, row.status])).toEqual([
    [1, 'one', 0.2, 1, 'Complete'],
    [1, 'two', 1, 0, 'Complete'],
    [2, 'one', 0.2, 1, 'Complete'],
    [2, 'two', undefined, undefined, 'Empty'],
  ]);
  expect(rows[0]).toMatchObject({ points: 1, points_possible: 5, age: 54, record: '007', input_status: '=urgent' });
  expect(rows[2]).toMatchObject({ answer_column: 'one_answer', category: 'G2', age: 61.5, record: '12' });
});
