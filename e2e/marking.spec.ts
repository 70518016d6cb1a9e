import type { Page } from '@playwright/test';
import { expect } from './support/app';
import { ASIDE, decided, test } from './support/review-page';
import { claimRow, currentClaim, openQueue, shownScore } from './support/reviewing';

const bar = (page: Page) => page.getByRole('group', { name: 'Mark the selection' });

test('a drag at the bottom of the answer selects only the words dragged over', async ({ reviewPage: page }) => {
  const line = page.getByText('Line 30.', { exact: true });
  await line.evaluate((element) => {
    element.scrollIntoView({ block: 'end' });
    element.closest('.review-reading').scrollBy(0, 40);
  });
  const { x, y, width, height } = await line.boundingBox();
  await page.mouse.move(x, y + height / 2);
  await page.mouse.down();
  for (const share of [0.3, 0.6, 1]) {
    await page.mouse.move(x + Math.min(width, 80) * share, y + height / 2);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
  await page.mouse.up();
  await bar(page).getByRole('button', { name: /^S2/ }).click();
  await expect(page.locator('mark[data-label="S2"]')).toHaveText('Line 30.');
});

test('the claims stay where they are while a comment is typed and saved', async ({ reviewPage: page }) => {
  const next = claimRow(page, 'Claim one b');
  await page.keyboard.type('cA note');
  await expect(page.getByText('Not saved yet')).toBeVisible();
  const before = await next.boundingBox();
  await page.mouse.move(before.x + 100, before.y + before.height - 5);
  await page.mouse.down();
  await expect(page.getByText('Comment saved')).toBeVisible();
  await expect(page.getByText('Not saved yet')).toBeHidden();
  expect(await next.boundingBox()).toEqual(before);
  await page.mouse.up();
  await expect(currentClaim(page)).toContainText('Claim one b');
});

test('words that are marked already are regraded, and she is back at her claim', async ({ reviewPage: page }) => {
  const aside = page.locator('mark', { hasText: ASIDE });
  await aside.selectText();
  await expect(bar(page)).toBeVisible();
  await page.keyboard.press('2');
  await expect(page.getByText(/Already marked.*score 0.45 → 0.40/)).toBeVisible();
  await expect(page.locator('.claim')).toHaveCount(5);

  await claimRow(page, 'Claim one b').click();
  await aside.click();
  await page.keyboard.press('4');
  await expect(shownScore(page)).toHaveText('0.30');
  await expect(currentClaim(page)).toContainText('Claim one b');

  await claimRow(page, ASIDE).click();
  await page.keyboard.press('1');
  await expect(shownScore(page)).toHaveText('0.45');
  await expect(currentClaim(page)).toContainText('Claim one b');
});

test('an undone passage leaves nothing behind', async ({ reviewPage: page }) => {
  await page.getByText('Line 1.', { exact: true }).selectText();
  await bar(page).getByRole('button', { name: /^S2/ }).click();
  await expect(shownScore(page)).toHaveText('0.35');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(shownScore(page)).toHaveText('0.45');
  await expect(page.getByText(/retired/i)).toHaveCount(0);
});

test('her own overrides and comments are listed and searched', async ({ app, reviewPage: page }) => {
  const mine = page.getByRole('button', { name: 'My changes' });
  const listed = page.getByRole('list', { name: 'My changes' }).getByRole('listitem');
  await mine.click();
  await expect(page.getByText('You have not overridden a verdict')).toBeVisible();
  await openQueue(page, 'All');
  await page.keyboard.type('mn');
  await expect(decided(page)).toHaveCount(2);
  await page.keyboard.press('Shift+K');
  await expect(currentClaim(page)).toContainText('Claim three a');
  await page.keyboard.type('cCheck the ＤＯＳＥ against the label\n');
  await expect(page.getByText('Comment saved')).toBeVisible();

  await mine.click();
  await expect(listed).toHaveText([/Case 1 · Overridden Claim one b/, /Case 3 · Comment Check the/]);
  await listed.last().click();
  await expect(currentClaim(page)).toContainText('Claim three a');
  await app.checkAccessibility();
  const search = page.getByRole('searchbox');
  for (const [words, found] of [
    ['dose 肺癌', /Case 3/],
    ['one b', /Case 1/],
  ] as const) {
    await search.fill(words);
    await expect(listed).toHaveText([found]);
  }
  await expect(search).toBeFocused();
  await expect(currentClaim(page)).toContainText('Claim one b');
  await search.fill('absent');
  await expect(page.getByText('None of your overrides and comments')).toBeVisible();
});
