import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import ExcelJS from 'exceljs';
import { expect, test } from './support/app';
import { startFakeEndpoint } from './support/fake-endpoint';
import { addModels } from './support/judges';
import { writePdf } from './support/pdf';
import { giveName, showScreen } from './support/reviewing';
import { kidney, kidneyScript, treeModel, treeQuestion } from './support/tree-model';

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

    await showScreen(page, 'Report');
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

  await page.getByRole('button', { name: /^An answer to case \d+ of/ }).click();
  await expect(page.getByRole('button', { name: 'Fact-check it again' })).toBeVisible();
  await expect(page.locator('.review-question .markdown')).toHaveText(question);
  await page.getByRole('button', { name: 'Open its fact-check' }).click();
  await expect(current(page)).toContainText('The claims of this part are not listed');
});

test('the set-up keeps her text and her ticks, tells editions apart, and asks before removing one', async ({ app }) => {
  const { page } = app;
  const write = (folder: string, name: string, text: string): string => {
    mkdirSync(join(app.folder, folder), { recursive: true });
    writeFileSync(join(app.folder, folder, name), text);
    return join(app.folder, folder, name);
  };
  await page.getByRole('button', { name: 'Fact-check a text' }).click();
  await page.getByLabel('Paste the text').fill(kidney.sound);
  const library = page.getByRole('heading', { name: 'Evidence library' });
  await app.drop(write('old', 'guide.md', 'Measure twice. The target is 140 mmHg.'), library);
  await expect(page.getByRole('checkbox', { name: 'guide.md' })).toBeChecked();
  await app.drop(write('new', 'guide.md', 'Measure twice. The target is 130 mmHg.'), library);
  await expect(page.getByText('More than one edition of guide.md is ticked')).toBeVisible();
  await expect(page.getByLabel('Paste the text')).toHaveValue(kidney.sound);
  const edition = (words: string): Locator => page.getByRole('listitem').filter({ hasText: words });
  await expect(edition('140 mmHg')).toBeVisible();
  await edition('140 mmHg').getByRole('checkbox').uncheck();

  await app.choose(write('texts', 'note.txt', kidney.claim), page.getByRole('button', { name: 'Choose a file' }));
  await expect(page.getByRole('heading', { name: 'note.txt' })).toBeVisible();
  await expect(edition('130 mmHg').getByRole('checkbox')).toBeChecked();
  await expect(edition('140 mmHg').getByRole('checkbox')).not.toBeChecked();
  await page.getByRole('button', { name: 'Paste a text instead' }).click();
  await expect(page.getByLabel('Paste the text')).toHaveValue(kidney.sound);

  await edition('140 mmHg').getByRole('button').click();
  await app.checkAccessibility();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await edition('140 mmHg').getByRole('button').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByRole('checkbox')).toHaveCount(1);
  await expect(page.getByRole('checkbox', { name: 'guide.md', exact: true })).toBeChecked();
});

test('her ruling stays in view under a second model, and becomes a claim that she can edit and remove', async ({
  app,
}) => {
  const reworded = 'Metformin seldom lowers glucose too far.';
  const endpoint = await startFakeEndpoint({
    models: ['checker', 'other'],
    reply: (request) =>
      request.model === 'other' && treeQuestion(request).step === 'extract'
        ? JSON.stringify({ claims: [{ claim: reworded, quote: kidney.sound }] })
        : treeModel({ ...kidneyScript, [reworded]: { verdict: 'accept' } })(request),
  });
  try {
    const { page } = app;
    const ticked = page.getByRole('checkbox', { name: /: (checker|other)$/, checked: true });
    const begin = async (): Promise<void> => {
      await page.getByRole('button', { name: 'Fact-check a text' }).click();
      await expect(page.getByLabel('Paste the text')).toHaveValue('');
      await page.getByLabel('Paste the text').fill(kidney.sound);
      await page.getByRole('button', { name: 'Continue to the model' }).click();
    };
    await begin();
    await addModels(page, endpoint.url, ['checker', 'other']);
    await expect(ticked).toHaveAccessibleName(/checker$/);
    await page.getByRole('button', { name: 'Start the run' }).click();
    await expect.poll(() => endpoint.requests.length).toBe(2);
    await showScreen(page, 'Review');
    await expect(node(page, kidney.sound)).toContainText('Accepted');
    await current(page)
      .getByRole('button', { name: /^Rejected/ })
      .click();
    await giveName(page);
    await expect(node(page, kidney.sound)).toContainText('Rejected');

    await showScreen(page, 'Judge');
    await page.getByRole('checkbox', { name: /: other$/ }).check();
    await expect(ticked).toHaveAccessibleName(/other$/);
    await expect(page.getByText('1 decision by reviewers will stop counting')).toBeVisible();
    await page.getByRole('button', { name: 'Start the run' }).click();
    await expect.poll(() => endpoint.requests.length).toBe(4);
    await showScreen(page, 'Results');
    await expect(page.getByText('1 ruling no longer counts')).toBeVisible();
    await page.getByText('Rulings that no longer count').click();
    await page.getByRole('button', { name: kidney.sound }).click();
    const setAside = page.getByRole('region', { name: 'Rulings that no longer count' });
    await expect(setAside).toContainText('Reviewer ARejected');
    await app.checkAccessibility();

    await page.getByRole('button', { name: 'My changes' }).click();
    await page.getByRole('button', { name: /No longer counts/ }).click();
    await setAside.getByRole('button', { name: 'Give it my ruling' }).click();
    await expect(page.locator('.tree-claim')).toHaveText([/seldom.*Rejected/]);
    await expect(setAside).toContainText('You have ruled on it');
    await page.getByRole('button', { name: /^Undo/ }).click();
    await expect(node(page, reworded)).toContainText('Accepted');

    await page.getByRole('button', { name: 'Mine is different: count it too' }).click();
    await expect(node(page, kidney.sound)).toContainText('Added by Reviewer A');
    await expect(setAside).toBeHidden();
    await node(page, reworded).click();
    await expect(current(page)).toContainText(reworded);
    await expect(page.locator('.tree-text mark')).toHaveAttribute('data-tone', 'bad');
    const edit = page.getByRole('button', { name: 'Edit or remove this claim' });
    await expect(edit).toBeHidden();

    await node(page, kidney.sound).click();
    await edit.click();
    await page.getByLabel('The claim, complete in itself').fill('Metformin never causes it.');
    await expect(page.getByRole('dialog')).toContainText('1 decision by reviewers will stop counting');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(current(page)).toContainText('Out of date');
    await edit.click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await page.getByText('1 removed claim').click();
    await page.getByRole('button', { name: /^Undo/ }).click();
    await expect(node(page, 'Metformin never causes it.')).toContainText('Unresolved');

    await showScreen(page, 'Report');
    await expect(page.getByText('Provisional: 1 claim unresolved')).toBeVisible();
    await page.getByRole('button', { name: 'Decide them' }).click();
    await expect(current(page)).toContainText('Metformin never causes it.');

    await edit.click();
    await page.getByLabel('The claim, complete in itself').fill(reworded);
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Counted twice')).toBeVisible();

    await showScreen(page, 'Home');
    await begin();
    await expect(page.getByRole('checkbox', { name: /: other$/ })).toBeVisible();
    await expect(ticked).toHaveCount(0);
  } finally {
    await endpoint.close();
  }
});

test('Settings says in words what each number may be, and applies no other', async ({ app }) => {
  const { page } = app;
  await page.getByRole('button', { name: 'Sample fact-check' }).click();
  await expect(current(page)).toBeVisible();
  await showScreen(page, 'Settings');
  const fields = await page.getByRole('spinbutton').all();
  expect(fields).toHaveLength(5);
  for (const field of fields) {
    const saved = await field.inputValue();
    for (const wrong of ['', '-1', '2.5', '1e30']) {
      await field.fill(wrong);
      await expect(field).toHaveAccessibleDescription(/^Enter a whole number from [01] to [\d,]+\.$/);
      await expect(page.getByRole('button', { name: 'Apply' })).toBeDisabled();
    }
    await field.fill(saved);
  }

  await showScreen(page, 'Home');
  await page.getByRole('button', { name: 'Open the sample', exact: true }).click();
  await expect(page.locator('.claim').first()).toBeVisible();
  await showScreen(page, 'Settings');
  const points = page.getByRole('spinbutton', { name: 'A1' });
  await points.fill('1e30');
  for (const name of [/^Apply/, /^Add a level/]) {
    await page.getByRole('button', { name }).click();
    await expect(points).toBeFocused();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});
