import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import Papa from 'papaparse';
import { expect, test } from './support/app';
import { polish, polishFiles, writeEncoded } from './support/older-encodings';
import { showScreen } from './support/reviewing';

test('a garbled file is read again in the encoding that she chooses, and so is a returned sheet', async ({ app }) => {
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const choice = page.getByLabel('Text encoding');
  await app.choose(writeEncoded(app.folder, 'new.csv', polishFiles.cases, 'utf-8'), button('Open a file'));
  await expect(page.getByText(`Fever in ${polish.word}?`)).toBeVisible();
  await expect(choice).toHaveCount(0);

  await app.choose(writeEncoded(app.folder, 'old.csv', polishFiles.cases), button('Choose another file'));
  await expect(choice.locator('option:checked')).toHaveText('Western European (Windows-1252)');
  await app.checkAccessibility();
  await choice.selectOption({ label: 'Unicode (UTF-8)' });
  await expect(page.getByRole('alert')).toContainText('line 2: some of the text cannot be read as Unicode');
  await choice.selectOption({ label: polish.label });
  await expect(page.getByText(`Fever in ${polish.word}?`)).toBeVisible();
  await button('Create the review').click();
  await showScreen(page, 'Cases');
  await expect(page.getByText(`Fever in ${polish.word}?`)).toBeVisible();

  await showScreen(page, 'Team');
  await page.getByRole('radio', { name: /Excel/ }).check();
  const { Sheets } = read(readFileSync(await app.save(button('Save the packet'))));
  const row = Object.values(Sheets)
    .flatMap((sheet) => utils.sheet_to_json<object>(sheet, { defval: '' }))
    .find((cells) => 'decision' in cells);
  const filled = writeEncoded(app.folder, 'filled.csv', Papa.unparse([{ ...row, decision: 'Y', reviewer: 'Oddział' }]));
  await app.choose(filled, button('Choose files to merge'));
  await choice.selectOption({ label: polish.label });
  await button('Yes, go on').click();
  await expect(page.getByRole('dialog').getByText('filled.csv · Oddział')).toBeVisible();
  await expect(choice).toHaveCount(0);
});

test('the same choice serves an exam, a fact-check and its documents', async ({ app }) => {
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const choice = page.getByLabel('Text encoding');
  await app.choose(writeEncoded(app.folder, 'quiz.csv', polishFiles.exam), button('Open a file'));
  await choice.selectOption({ label: polish.label });
  await expect(page.getByText(`Which drug is kept in ${polish.word}?`, { exact: true })).toBeAttached();

  await app.drop(writeEncoded(app.folder, 'claims.csv', polishFiles.claims));
  await expect(page.getByRole('heading', { name: 'claims.csv' })).toBeVisible();
  await choice.selectOption({ label: polish.label });
  await expect(page.getByRole('cell', { name: polish.word })).toBeVisible();
  const guide = writeEncoded(app.folder, 'guide.txt', '肝素应存放在上锁的药柜中。', 'gbk');
  await app.choose(guide, button('Add documents'));
  await expect(page.getByText('肝素应存放在上锁的药柜中。')).toBeVisible();
  await button('Yes, go on').click();
  await expect(page.getByRole('checkbox', { name: 'guide.txt' })).toBeChecked();
});
