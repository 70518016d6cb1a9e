import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { showScreen } from './support/reviewing';

const cases = `Case,rubrics,GPT
Chest pain?,A1: Orders an ECG,Do an ECG.
Fever?,"[{""claim"": ""Takes cultures""",Give fluids.
Cough?,A4: Asks about smoking,
`;

test('a physician picks the columns of an odd file, reads its problems and goes on without the bad row', async ({
  app,
}) => {
  const { page } = app;
  const path = join(app.folder, 'ward.csv');
  writeFileSync(path, cases);
  await app.choose(path, page.getByRole('button', { name: 'Open a file' }));
  await expect(page.getByRole('alert')).toContainText('no "question" column');
  await expect(page.getByRole('button', { name: 'Create the review' })).toBeDisabled();

  await page.getByLabel('Question', { exact: true }).selectOption('Case');
  await page.getByRole('checkbox', { name: 'GPT' }).check();
  await expect(page.getByRole('table', { name: 'Problems' }).getByRole('row')).toHaveText([
    /Effect/,
    /Skipped.*Cell B3/,
    /Warning.*Cell B4.*A4 has no points/,
    /Warning.*Cell B4.*no claim of this rubric earns points/,
    /Warning.*Cell C4.*GPT is empty/,
  ]);
  await page.getByText('1 claim, 5 points').click();
  await expect(page.getByText('Orders an ECG')).toBeVisible();
  await app.checkAccessibility();

  await page.getByRole('button', { name: 'Create the review without 1 case' }).click();
  await showScreen(page, 'Cases');
  await expect(page.getByText('Cough?')).toBeVisible();
  await expect(page.getByText('Fever?')).toHaveCount(0);
});

test('a file that is no workbook says so, and the template that is offered opens', async ({ app }) => {
  const { page } = app;
  const path = join(app.folder, 'notes.xlsx');
  writeFileSync(path, 'Just a note');
  await app.choose(path, page.getByRole('button', { name: 'Open a file' }));
  await expect(page.getByRole('alert')).toContainText('is not a workbook');
  await app.checkAccessibility();

  const template = await app.save(page.getByRole('button', { name: 'Download a template' }));
  await app.choose(template, page.getByRole('button', { name: 'Choose another file' }));
  await expect(page.getByText("The template's example case")).toBeVisible();
  await expect(page.getByLabel('Level or points')).toHaveValue('level');
});
