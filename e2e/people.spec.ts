import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils, write } from '@e965/xlsx';
import { type App, expect, test } from './support/app';
import { giveName, showScreen } from './support/reviewing';

const button = (app: App, name: string) => app.page.getByRole('button', { name, exact: true });
const dialog = (app: App) => app.page.getByRole('dialog');
const reviewers = (app: App) => app.page.getByRole('table', { name: 'Reviewers', exact: true }).locator('tbody tr');

async function confirm(app: App, name: string) {
  await dialog(app).getByRole('button', { name, exact: true }).dblclick();
  await expect(dialog(app)).toBeHidden();
}

test('unsigned sheets are previewed, asked about, split, joined and taken back', async ({ app }) => {
  test.slow();
  await button(app, 'Open the sample').click();
  await showScreen(app.page, 'Team');
  await app.page.getByRole('radio', { name: 'An Excel sheet' }).check();
  const sent = await app.save(button(app, 'Save the packet'));
  function filled(name: string, decisions: string[]) {
    const book = read(readFileSync(sent));
    utils.sheet_add_aoa(
      book.Sheets.Decisions ?? {},
      decisions.map((it) => [it]),
      { origin: 'H2' },
    );
    writeFileSync(join(app.folder, name), write(book, { type: 'buffer' }));
    return join(app.folder, name);
  }

  await app.drop(filled('audit.xlsx', ['Y', 'Y', 'N']), button(app, 'Choose files to merge'));
  await expect(dialog(app)).toContainText('3 new decisions, 0 already here.');
  await expect(dialog(app)).toContainText('No decision was given in 201 of its 204 rows.');
  await dialog(app).getByLabel('Who filled in this sheet?').fill('Reviewer B');
  await confirm(app, 'Merge');
  await expect(reviewers(app)).toHaveText([/^Reviewer B3/]);

  await app.choose(filled('audit (1).xlsx', ['Y', 'N']), button(app, 'Choose files to merge'));
  await expect(dialog(app).getByRole('radio', { name: 'Someone else' })).toBeVisible();
  await expect(button(app, 'Merge')).toBeDisabled();
  await dialog(app).getByRole('radio', { name: 'Reviewer B' }).check();
  await expect(dialog(app)).toContainText('0 new decisions, 1 changed, 1 withdrawn, 1 already here.');
  await app.checkAccessibility();
  await confirm(app, 'Merge');
  await expect(reviewers(app)).toHaveText([/^Reviewer B2/]);

  await button(app, 'Rename, join or split').click();
  await dialog(app).getByRole('radio', { name: 'Someone else did some of this work' }).check();
  await dialog(app)
    .getByRole('checkbox', { name: /^audit \(1\)/ })
    .check();
  await dialog(app).getByLabel('The ticked work was done by').fill('Reviewer C');
  await confirm(app, 'Save');
  await expect(reviewers(app)).toHaveText([/^Reviewer B3/, /^Reviewer C2/]);

  await button(app, 'Rename, join or split').last().click();
  await dialog(app).getByRole('radio', { name: 'This is the same person as' }).check();
  await expect(button(app, 'Save')).toBeDisabled();
  await dialog(app).getByRole('combobox').selectOption('Reviewer B');
  await dialog(app).getByRole('radio', { name: 'Keep the one made as “Reviewer C”' }).check();
  await confirm(app, 'Save');
  await expect(reviewers(app)).toHaveText([/^Reviewer B2/]);
  await expect(button(app, 'Settle disagreements')).toBeHidden();

  await app.restart({ file: `${app.reviewsFolder}/Sample (rubric).review` });
  await showScreen(app.page, 'Team');
  for (const left of [[/^Reviewer B3/, /^Reviewer C2/], [/^Reviewer B2/], [/^Reviewer B3/]]) {
    await button(app, 'Take back').first().click();
    await confirm(app, 'Take back');
    await expect(reviewers(app)).toHaveText(left);
  }
});

test('a new name in Settings is a correction or a handover, as she says', async ({ app }) => {
  await button(app, 'Open the sample').click();
  await expect(app.page.getByRole('navigation', { name: 'Queues' })).toBeVisible();
  await app.page.getByRole('button', { name: /^Met/ }).first().click();
  await giveName(app.page, 'Reveiwer A');
  for (const [name, who] of [
    ['Reviewer A', 'It is still me'],
    ['Reviewer B', 'A colleague is taking over'],
  ]) {
    await showScreen(app.page, 'Settings');
    await app.page.getByRole('textbox', { name: 'Your name' }).fill(name);
    await app.page.keyboard.press('Enter');
    await dialog(app).getByRole('radio', { name: who }).check();
    await confirm(app, 'Continue');
    await expect(app.page.getByRole('contentinfo')).toContainText(name);
    await showScreen(app.page, 'Team');
    await expect(reviewers(app)).toHaveText([/^Reviewer A1/]);
  }
});
