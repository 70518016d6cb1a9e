import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Database } from '../electron/engine/store/database';
import { expect, test } from './support/app';
import { currentClaim, giveName, openQueue, showScreen } from './support/reviewing';

const SAMPLE = 'Sample (rubric).review';

function reviewersIn(path: string) {
  const db = new Database(path, { readOnly: true });
  const rows = db.all<{ reviewer: string }>('SELECT reviewer FROM decisions ORDER BY id');
  db.close();
  return rows.map(({ reviewer }) => reviewer);
}

async function openSample(page: Page, place = 0) {
  await showScreen(page, 'Home');
  await page.locator('.home-method').nth(place).getByRole('button').first().click();
  await expect(currentClaim(page)).toBeVisible();
}

async function decide(page: Page, name?: string) {
  await openQueue(page, 'Split votes');
  await expect(currentClaim(page)).not.toContainText('Decided');
  await page.keyboard.press('m');
  if (name) await giveName(page, name);
}

test('a colleague’s copy overwrites the open review, and both sides’ decisions end up together', async ({
  app,
  startApp,
}) => {
  const { page } = app;
  const path = join(app.reviewsFolder, SAMPLE);
  await openSample(page);
  const sent = join(app.folder, 'sent.review');
  copyFileSync(path, sent);
  const colleague = await startApp({ file: sent });
  await decide(colleague.page, 'Reviewer B');
  await expect.poll(() => reviewersIn(sent)).toEqual(['Reviewer B']);
  await decide(page, 'Reviewer A');
  await expect.poll(() => reviewersIn(path)).toEqual(['Reviewer A']);

  const theirs = readFileSync(sent);
  writeFileSync(path, theirs);
  const recovered = join(app.reviewsFolder, 'Sample (rubric) (recovered).review');
  const banner = page.getByRole('alert').filter({ hasText: 'Your work has moved to a new file' });
  await expect(banner).toContainText(`All your decisions and votes are in ${recovered}`);
  await expect(page.locator('.status-path')).toHaveText(recovered);
  await app.checkAccessibility();
  await decide(page);
  await expect.poll(() => reviewersIn(recovered)).toEqual(['Reviewer A', 'Reviewer A']);

  await banner.getByRole('button', { name: "Merge the other file's decisions" }).click();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Merge', exact: true }).click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect.poll(() => reviewersIn(recovered)).toEqual(['Reviewer A', 'Reviewer A', 'Reviewer B']);
  await banner.getByRole('button', { name: 'Understood' }).click();
  await expect(banner).toBeHidden();
  expect(readFileSync(path).equals(theirs)).toBe(true);
});

test('a recovered file that is deleted too is written again, and is not said to have moved', async ({ app }) => {
  const { page } = app;
  const recovered = join(app.reviewsFolder, 'Sample (rubric) (recovered).review');
  await openSample(page);
  rmSync(join(app.reviewsFolder, SAMPLE));
  await expect(page.locator('.status-path')).toHaveText(recovered);
  rmSync(recovered);
  await expect(page.getByText('so it was written again')).toBeVisible();
  await expect(page.getByText('Your work has moved to a new file')).toBeHidden();
  expect(readdirSync(app.reviewsFolder)).toContain('Sample (rubric) (recovered).review');
});

test('eight tabs all save, and a review stays open until the last tab leaves it', async ({ app }) => {
  test.skip(app.kind !== 'browser', 'The desktop app has one window.');
  const first = app.page;
  const path = join(app.reviewsFolder, SAMPLE);
  await openSample(first);
  await decide(first, 'Reviewer A');
  const tabs: Page[] = [];
  for (let count = 0; count < 7; count++) {
    const tab = await first.context().newPage();
    await tab.goto(first.url());
    tabs.push(tab);
  }
  const last = tabs[6];
  await openSample(last);
  await decide(last);
  await expect.poll(() => reviewersIn(path)).toHaveLength(2);

  await openSample(first, 1);
  // The tab that connected first goes, and the others still hear from the engine.
  await first.close();
  await decide(last);
  await expect.poll(() => reviewersIn(path)).toHaveLength(3);
  writeFileSync(path, '');
  await expect(last.getByText('Your work has moved to a new file')).toBeVisible();

  const workingCopies = () => readdirSync(app.dataFolder).filter((name) => name.startsWith('second-opinion-'));
  expect(workingCopies()).toHaveLength(2);
  await openSample(last, 1);
  await expect.poll(workingCopies).toHaveLength(1);
});

test('Home says when the reviews folder cannot be listed', async ({ app }) => {
  const warning = app.page.getByText(`does not let this app look in ${app.reviewsFolder}`);
  await expect(app.page.getByText('None yet.')).toBeVisible();
  await expect(warning).toBeHidden();
  // Permissions do not stop the superuser, and a file in the folder's place stops everyone.
  writeFileSync(app.reviewsFolder, '');
  await app.page.reload();
  await expect(warning).toBeVisible();
});
