import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inventedCases } from '../../../e2e/support/invented-cases';
import { detailsInFile } from '../../../e2e/support/invented-patients';
import { honestPanel, importedReview } from '../../../e2e/support/judged-review';

test('an invented name that stands only in the reasons of imported votes is found and masked', async () => {
  const { engine, review, run } = await importedReview(inventedCases(1), {
    reply: (request) => honestPanel(request).replaceAll('"reason":"', '"reason":"As for Mrs. Ferncastle. '),
  });
  await run();
  const output = join(engine.folder, 'export.xlsx');
  await engine.call('results.export', { review, output });
  const made = await engine.call('import.create', { path: output });
  const { finds } = await engine.call('identifiers.list', { review: made.review });
  expect(finds.map(({ text }) => text)).toEqual(['Ferncastle']);
  await engine.call('identifiers.decide', { review: made.review, all: 'mask' });
  expect(await detailsInFile(made.path, ['Ferncastle'])).toEqual([]);
});
