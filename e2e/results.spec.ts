import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, expect, test } from './support/app';
import { ASIDE, gapsOutputRows, readSheets } from './support/gaps-output';
import { writeRows } from './support/invented-cases';
import { showScreen } from './support/reviewing';

async function openGapsOutput(app: App, rows = gapsOutputRows()) {
  await app.restart({ file: await writeRows(join(app.folder, 'judged.xlsx'), rows) });
  await app.page.getByRole('button', { name: 'Create the review' }).click();
  await expect(app.page.getByRole('region', { name: 'Question and answer' })).toBeVisible();
  await showScreen(app.page, 'Results');
}

test("a passage of GAPS's output is regraded from its chart, and the charts and the export follow", async ({ app }) => {
  await openGapsOutput(app);
  const { page } = app;
  const bar = (chart: string, title: string) =>
    page.getByRole('img', { name: chart, exact: true }).locator('.chart-mark', { hasText: title });
  await expect(bar('Mean score', 'one · Mean score: 0.500')).toBeVisible();
  await app.checkAccessibility();

  await bar('Irrelevant content, by grade', 'one · S4: 1').click();
  await expect(page.getByRole('region', { name: 'Claims' })).toContainText(ASIDE);
  await page.keyboard.press('1');
  await page.getByRole('dialog').getByRole('textbox').fill('Reviewer A');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toContainText('0.88');

  await showScreen(page, 'Results');
  await expect(bar('Irrelevant content, by grade', 'one · S1: 1')).toBeVisible();
  await expect(bar('Irrelevant content, by grade', 'one · S4: 0')).toBeVisible();
  await expect(bar('Mean score', 'one · Mean score: 0.625')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Leaderboard' }).getByRole('row', { name: /^one/ })).toContainText(
    /0\.625.*0\.500/,
  );

  await showScreen(page, 'Report');
  const button = (name: string) => page.getByRole('main').getByRole('button', { name });
  await expect(button('Export to Excel')).toBeVisible();
  await app.checkAccessibility();
  const [row] = readSheets(await app.save(button('Export to Excel'))).Results;
  expect(JSON.parse(row.one_answer_judged_json_scores)).toMatchObject({ normalized: 0.875, irrelevant_S1_count: 1 });
  expect(readFileSync(await app.save(button('Export the report')), 'utf8')).toContain('decided 1 of 16');
  expect(readFileSync(await app.save(button('Export the charts'))).toString('latin1', 1, 4)).toBe('PNG');
  expect(readFileSync(await app.save(button('Send a copy'))).toString('latin1', 0, 6)).toBe('SQLite');
});

test('the lists and the figures lead to their claims, also by keyboard', async ({ app }) => {
  await openGapsOutput(app, gapsOutputRows({ tie: true }));
  const { page } = app;
  await expect(page.getByText('1 claim is unresolved')).toBeVisible();
  await expect(page.getByRole('row', { name: /^two/ }).first()).toContainText('(0.063–0.250)');

  await expect(page.getByRole('region', { name: 'Dangerous errors 2' })).toBeVisible();
  await page.getByRole('tab', { name: 'Missed by every model 1' }).click();
  await app.checkAccessibility();
  await page
    .locator('.results-dangers')
    .getByRole('button', { name: 'Gives a contraindicated dose <b>' })
    .press('Enter');
  await expect(page.getByRole('main')).toContainText('Defect present');

  await showScreen(page, 'Results');
  await expect(page.getByRole('tab', { selected: true })).toContainText('Missed by every model');
  await expect(page.getByRole('tabpanel')).toContainText('Orders a contrast CT.');

  await page.getByRole('tab', { name: 'Subgroups' }).click();
  await page.getByText('Every figure, category by category').click();
  await page.getByRole('combobox', { name: 'Category', exact: true }).selectOption({ label: '治疗' });
  await app.checkAccessibility();
  await page.getByRole('table', { name: 'Claims met, by level' }).getByRole('button', { name: '1 / 1' }).press('Enter');
  await expect(page.getByRole('region', { name: 'Question and answer' })).toContainText('And then?');
});
