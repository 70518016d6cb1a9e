import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { typographyFixtures } from './support/input-files';

test('doubts about a guideline are shown by page, and one that an earlier version read is marked', async ({ app }) => {
  const { page } = app;
  const add = (name: string) =>
    app.choose(join(typographyFixtures, name), page.getByRole('button', { name: 'Add documents' }));
  const mark = page.getByText('guide.docx was read by an earlier version');
  await page.getByRole('button', { name: 'Fact-check a text' }).click();
  await add('guide.docx');
  await expect(page.getByText('guide.docx, at “Give 20 mg')).toBeVisible();

  const stored = readdirSync(app.folder, { recursive: true }).find((name) => /sources.\w+\.json$/.test(name));
  const { typography: _, ...released } = JSON.parse(readFileSync(join(app.folder, stored), 'utf8'));
  writeFileSync(join(app.folder, stored), JSON.stringify(released));
  await add('guide.pdf');
  await expect(page.getByText('guide.pdf, page 1: text that is struck out')).toBeVisible();
  await expect(mark).toBeVisible();
  for (const colorScheme of ['light','dark']) { await page.setViewportSize({width:1280,height:720}); await page.emulateMedia({colorScheme}); await mark.scrollIntoViewIfNeeded(); await page.screenshot({path:`/tmp/wt/documents-lo/${colorScheme}.png`}); } // SHOT
  await app.checkAccessibility();
  await add('guide.docx');
  await expect(mark).toBeHidden();
});
