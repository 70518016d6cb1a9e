import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import ExcelJS from 'exceljs';
import { expect, test } from './support/app';
import { startFakeEndpoint } from './support/fake-endpoint';
import { addModels } from './support/judges';
import { writePdf } from './support/pdf';
import { giveName, showScreen } from './support/reviewing';
import { kidney, kidneyScript, treeModel } from './support/tree-model';

const node = (page: Page, claim: string): Locator => page.locator('.tree-claim', { hasText: claim });
const current = (page: Page): Locator => page.locator('.tree-node[aria-current="true"]');

test('a passage is checked against a PDF, a leaf is overruled, and the parent and the export follow', async ({
  app,
}) => {
  const endpoint = await startFakeEndpoint({ reply: treeModel(kidneyScript), models: ['checker'] });
  try {
    const { page } = app;
    await page.getByRole('button', { name: 'Fact-check a text' }).click();
    await page.getByLabel('Paste the text').fill(`${kidney.claim} ${kidney.sound}`);
    const files = [
      await writePdf(join(app.folder, 'guide.pdf'), kidney.pages),
      await writePdf(join(app.folder, 'scan.pdf'), ['']),
    ];
    await app.choose(files, page.getByRole('button', { name: 'Add documents' }));
    await expect(page.getByRole('checkbox', { name: 'guide.pdf' })).toBeChecked();
    await expect(page.getByRole('alert')).toContainText('scan.pdf is a scanned PDF with no text');
    await app.checkAccessibility();
    await page.getByRole('button', { name: 'Continue to the model' }).click();

    await addModels(page, endpoint.url, ['checker']);
    await page.getByRole('button', { name: 'Start the run' }).click();
    await expect.poll(() => endpoint.requests.length).toBe(9);
    await showScreen(page, 'Review');
    await expect(node(page, kidney.claim)).toContainText('Rejected');

    await page.locator('mark', { hasText: kidney.claim }).click();
    await expect(current(page)).toContainText(kidney.claim);
    await current(page).focus();
    await page.keyboard.press('ArrowLeft');
    await expect(node(page, kidney.leaf)).toBeHidden();
    await page.keyboard.press('ArrowRight');
    for (const label of ['1.1', '1.2', '1.2.1', '1.2.2']) {
      await page.keyboard.press('ArrowDown');
      await expect(current(page).locator('.tree-label')).toHaveText(label);
    }
    await expect(current(page).getByRole('figure').first()).toContainText('guide.pdf · page 2');
    await expect(current(page).locator('mark')).toHaveText('less glucose is filtered');
    await app.checkAccessibility();

    await page.keyboard.press('a');
    await giveName(page);
    await expect(node(page, kidney.middle)).toContainText('Accepted');
    await expect(node(page, kidney.claim)).toContainText('Accepted');
    await expect(page.getByRole('status', { name: 'Score' })).toContainText('1.00');
    expect(endpoint.requests).toHaveLength(9);

    await showScreen(page, 'Export');
    const book = await new ExcelJS.Workbook().xlsx.readFile(
      await app.save(page.getByRole('button', { name: 'Export to Excel' })),
    );
    const cells = (row: number) => [3, 4, 5, 6, 10].map((column) => book.worksheets[0]?.getCell(row, column).text);
    expect(cells(2)).toEqual([kidney.claim, 'Accepted', 'sub-claims', 'Rejected', '']);
    expect(cells(6)).toEqual([`↳ ↳ ${kidney.leaf}`, 'Accepted', 'reviewer', 'Rejected', 'Reviewer A']);
  } finally {
    await endpoint.close();
  }
});

test('in the sample, a missed claim is added, and the figures lead back to the claims', async ({ app }) => {
  const { page } = app;
  await page.getByRole('button', { name: 'Sample fact-check' }).click();
  await page.getByRole('button', { name: 'Add a missed claim' }).click();
  await page.getByLabel('The claim, complete in itself').fill('Better insulin sensitivity helps a failing heart.');
  await page.getByRole('radio', { name: 'Rejected' }).check();
  await page.getByRole('button', { name: 'Add', exact: true }).dblclick();
  await page.getByRole('dialog').getByRole('textbox', { name: /name/i }).fill('Reviewer A');
  await page.keyboard.press('Enter');
  await expect(node(page, 'Better insulin sensitivity')).toContainText('Rejected');

  await showScreen(page, 'Results');
  await expect(page.getByText('Unaligned: 0 of 22 gold claims, and 1 extracted claim.')).toBeVisible();
  await app.checkAccessibility();
  await page.getByRole('button', { name: 'Rejected: 4' }).first().click();
  await expect(current(page)).toContainText('Metformin can be continued at the full dose');

  await showScreen(page, 'Settings');
  await expect(page.getByRole('checkbox', { name: 'sample-heart-and-kidney.md' })).toBeChecked();
  await app.checkAccessibility();
});

test('an answer of a rubric review is taken on to a fact-check', async ({ app }) => {
  const { page } = app;
  await page.getByRole('button', { name: 'Open the sample', exact: true }).click();
  const question = await page.locator('.review-question .markdown').innerText();
  await page.getByRole('button', { name: 'Fact-check this answer' }).click();
  await page.getByRole('button', { name: 'Continue to the model' }).click();
  await expect(page.getByRole('button', { name: 'Start the run' })).toBeVisible();
  await showScreen(page, 'Review');
  await expect(page.locator('.review-question .markdown')).toHaveText(question);
  await expect(current(page)).toContainText('The claims of this part are not listed');
});
