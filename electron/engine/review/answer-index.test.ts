import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { job, scratchFolder, startEngine } from '../../../e2e/support/engine';
import { inventedCases } from '../../../e2e/support/invented-cases';
import { honestPanel, importedReview } from '../../../e2e/support/judged-review';
import { openDatabase } from '../store/format';
import { Store } from '../store/store';
import { rebuildAnswerIndex } from './save-draft';

function copyOf(path) {
  const copy = join(scratchFolder(), 'copy.review');
  copyFileSync(path, copy);
  return copy;
}

function isIndexCurrent(path) {
  const db = openDatabase(copyOf(path));
  const index = () =>
    JSON.stringify(
      ['standings', 'queue_entries', 'queue_totals', 'vote_digests'].map((table) =>
        db.all(`SELECT * FROM ${table} ${table === 'queue_totals' ? 'WHERE total > 0' : ''} ORDER BY 1, 2`),
      ),
    );
  const stored = index();
  rebuildAnswerIndex(new Store(db), job);
  const current = stored === index();
  db.close();
  return current;
}

test('whenever a run is cut off, its file has every vote in the index once it is opened', async () => {
  const moments = [];
  const reply = (request) => {
    moments.push(copyOf(path));
    return honestPanel(request);
  };
  const { path, run } = await importedReview(inventedCases(2), { reply });
  await run({ concurrency: 1 });
  expect(isIndexCurrent(path)).toBe(true);
  expect(moments.map(isIndexCurrent)).toContain(false);
  const { call } = await startEngine();
  for (const moment of moments) {
    await call('review.close', await call('review.open', { path: moment }).then(({ review }) => ({ review })));
    expect(isIndexCurrent(moment)).toBe(true);
  }
});

test.each([false, true])('a panel that has not voted yet is in the index (irrelevant: %s)', async (findIrrelevant) => {
  const { path, start } = await importedReview(inventedCases(2), { reply: () => ({ stall: 'headers' }) });
  await start({ findIrrelevant });
  expect(isIndexCurrent(path)).toBe(true);
});
