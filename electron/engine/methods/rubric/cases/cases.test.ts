import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startEngine } from '../../../../../e2e/support/engine';

test('smoke', async () => {
  const engine = await startEngine();
  const { review } = await engine.call('cases.startStudy', { title: 'T' });
  const [caseId] = await engine.call('cases.add', { review, cases: [{ question: 'Q?' }] });
  await engine.call('cases.addClaims', { review, caseId, claims: [{ text: 'x', level: 'A1' }] });
  expect(await engine.call('cases.undo', { review })).toBe(true);
  expect(await engine.call('review.cases', { review })).toHaveLength(1);
  await engine.call('cases.undo', { review });
  expect(await engine.call('review.cases', { review })).toHaveLength(0);
  const path = join(engine.folder, 'q.csv');
  for (const body of [
    'question\nWhat is it?\nAnd, then?\n'.replace(',', ''),
    'question,a_answer\nWhat is it?,So.\nAnd?,No.\n',
  ]) {
    writeFileSync(path, body);
    expect((await engine.call('import.create', { path })).cases).toBe(2);
  }
});
