import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';

test('doubts about a guideline are shown by page, and one that an earlier version read is marked', async ({ app }) => {
  const { page } = app;
  const add = (name: string) =>
    app.choose(join(__dirname, 'fixtures/typography', name), page.getByRole('button', { name: 'Add documents' }));
  const mark = page.getByText('guide.docx was read by an earlier version');
  await page.getByRole('button', { name: 'Fact-check a text' }).click();
  await add('guide.docx');
  await expect(page.getByText('guide.docx, at “Give 20 mg')).toBeVisible();

  const folder = join(app.dataFolder, 'evidence', 'sources');
  const stored = readdirSync(folder).find((name) => name.endsWith('.json'));
  const { typography: _, ...released } = JSON.parse(readFileSync(join(folder, stored), 'utf8'));
  writeFileSync(join(folder, stored), JSON.stringify(released));
  await add('guide.pdf');
  await expect(page.getByText('guide.pdf, page 1: text that is struck out')).toBeVisible();
  await expect(mark).toBeVisible();
  await app.checkAccessibility();
  await add('guide.docx');
  await expect(mark).toBeHidden();
});
