import { renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, startEngine } from '../../../../e2e/support/engine';

test('an answer and its fact-check find each other, after a restart and a change of both files’ names', async () => {
  const first = await startEngine();
  const rubric = await first.call('review.openSample', {});
  const { answer, siblings } = await first.call('review.seek', { review: rubric.review, queue: 'all' });
  const made = await first.call('claimTree.fromAnswer', { review: rubric.review, answerId: answer.id, sources: [] });
  await first.close();
  const [study, checked, damaged] = ['study', 'checked', 'damaged'].map((name) =>
    join(dirname(made.path), `${name}.review`),
  );
  renameSync(rubric.path, study);
  renameSync(made.path, checked);
  writeFileSync(damaged, 'Not a review.');

  const engine = await startEngine({ folder: first.folder });
  const { review } = await engine.call('review.open', { path: study });
  expect(await engine.call('claimTree.checksOf', { review, answerId: answer.id })).toMatchObject([{ path: checked }]);
  const other = siblings.find(({ answerId }) => answerId !== answer.id);
  expect(await engine.call('claimTree.checksOf', { review, answerId: other.answerId })).toEqual([]);
  expect(await engine.call('claimTree.origin', { review })).toBeNull();

  const check = { review: (await engine.call('review.open', { path: checked })).review };
  expect(await engine.call('claimTree.origin', check)).toMatchObject({
    title: rubric.title,
    found: { path: study, answerId: answer.id, changed: false },
  });
  await engine.call('review.close', { review });
  renameSync(study, join(scratchFolder(), 'away.review'));
  expect(await engine.call('claimTree.origin', check)).toMatchObject({ title: rubric.title, found: null });
});
