import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { writeRows } from './support/invented-cases';
import { detailsInFile, filesWithDetails, patientCases } from './support/invented-patients';
import { showScreen } from './support/reviewing';

test('a physician masks names at import, and later the numbers that she had kept', async ({ app }) => {
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const inFile = (details?: string[]) => {
    const name = readdirSync(app.folder, { recursive: true, encoding: 'utf8' }).find((it) =>
      it.endsWith('ward.review'),
    );
    return detailsInFile(join(app.folder, name), details);
  };
  await app.choose(await writeRows(join(app.folder, 'ward.xlsx'), patientCases()), button('Open a file'));
  await expect(page.getByRole('table', { name: 'Patient identifiers' }).getByRole('row')).toHaveText([
    /Found/,
    /Patient name.*3 values/,
    /MRN.*3 values/,
    /13912345678.*Case 2/,
  ]);
  await expect(page.getByText('No problems were found')).toHaveCount(0);
  await page.getByLabel('What to do with The column “MRN”').selectOption('Keep');
  await app.checkAccessibility();
  await button('Mask and create the review').click();
  await showScreen(page, 'Cases');
  await expect(page.getByText('Mrs. [NAME 1], MRN: 48291736')).toBeVisible();
  expect(await inFile()).toEqual(['48291736', '77120458']);

  await button('Patient identifiers').click();
  await expect(page.getByRole('dialog')).toContainText('3 likely identifiers were kept');
  await page.getByLabel('What to do with The column “MRN”').selectOption('Mask');
  await app.checkAccessibility();
  await button('Apply').click();
  await expect(page.getByRole('dialog', { name: 'Masking cannot be undone' })).toContainText('3 values');
  await button('Mask for good').click();
  await expect(page.getByRole('dialog', { name: '3 values masked' })).toContainText('still hold them');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Mrs. [NAME 1], MRN: [RECORD 1]')).toBeVisible();
  expect(await inFile()).toEqual([]);

  await button('Add answers or cases').click();
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill('question\tnew_answer\nWhat is a fever?\tAsk Mr. Thistlewood or Brandywick.');
  await expect(page.getByRole('table', { name: 'Patient identifiers' })).toContainText('Thistlewood');
  await expect(page.getByLabel('What to do with Thistlewood')).toBeInViewport();
  await button('Mask and add').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await inFile(['Thistlewood', 'Brandywick', 'Mr. [NAME 4] or [NAME 3]'])).toEqual(['Mr. [NAME 4] or [NAME 3]']);
  expect(await filesWithDetails(app.folder)).toEqual(['ward.xlsx']);
});
