import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { gate } from './support/gate';
import { currentClaim, giveName, queueButton, screenButton, showScreen, writeCases } from './support/reviewing';
import { routeCalls } from './support/route-calls';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).last().click();

test('the steps say what is left, and Next leads to it', async ({ app }) => {
  const { page } = app;
  await expect(screenButton(page, 'Results')).toBeDisabled();
  await screenButton(page, 'Cases').click();
  await press(page, 'Open the sample');
  await expect(screenButton(page, 'Review')).toHaveAccessibleDescription('1 to decide');
  await expect(screenButton(page, 'Results')).toHaveAccessibleDescription('Not final');
  await expect(currentClaim(page)).toBeVisible();
  await page.keyboard.press('m');
  await giveName(page);
  await expect(screenButton(page, 'Results')).toHaveAccessibleDescription('Ready');
  await showScreen(page, 'Cases');
  await press(page, 'Next: Check the dangers');
  await expect(queueButton(page, 'Dangerous')).toHaveAttribute('aria-current', 'true');
  await showScreen(page, 'Team');
  await expect(screenButton(page, 'Review')).toHaveAttribute('aria-current', 'page');
});

test('a step that she presses while a review is opening is where it opens', async ({ app }) => {
  const { page } = app;
  test.skip(app.kind === 'desktop', 'Only calls over HTTP can be held back.');
  const pressed = gate();
  await routeCalls(page, async (route) => {
    if (route.request().postData()?.includes('review.openSample')) await pressed.opened;
    await route.continue();
  });
  await press(page, 'Open the sample');
  await screenButton(page, 'Judge').click();
  pressed.open();
  await expect(screenButton(page, 'Cases')).toHaveAccessibleDescription('12 cases');
  await expect(screenButton(page, 'Judge')).toHaveAttribute('aria-current', 'page');
});

test('Back returns to the screen as it was scrolled, and not into another review', async ({ app }) => {
  const { page } = app;
  const rubrics = [{ claim: 'Says why', level: 'A1' }];
  await press(page, 'Open the sample');
  await showScreen(page, 'Results');
  await expect(page.locator('[data-loading]')).toHaveCount(0);
  const main = page.locator('main');
  await expect.poll(() => main.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeGreaterThan(200);
  await main.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => main.evaluate((it) => it.scrollTop)).toBe(200);
  await showScreen(page, 'Settings');
  await screenButton(page, 'Back').click();
  await expect(screenButton(page, 'Results')).toHaveAttribute('aria-current', 'page');
  await expect.poll(() => main.evaluate((it) => it.scrollTop)).toBe(200);

  const cases = Array.from({ length: 200 }, (_, at) => ({ question: `Why ${at + 1}?`, rubrics, bot_answer: 'So.' }));
  await app.drop(writeCases(app.folder, cases));
  await expect(screenButton(page, 'Cases')).toHaveAccessibleDescription('Importing');
  await press(page, 'Create the review');
  await expect(screenButton(page, 'Judge')).toHaveAccessibleDescription('Not started');
  await showScreen(page, 'Cases');
  await page.getByText('Why 3?').hover();
  await page.mouse.wheel(0, 100_000);
  await page.getByText('Why 200?').click();
  await expect(page.getByRole('heading', { name: 'Case 200 of 200' })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Why 200?')).toBeInViewport();

  for (const step of ['Judge', 'Cases', 'Home']) {
    await page.goBack();
    await expect(screenButton(page, step)).toHaveAttribute('aria-current', 'page');
  }
  await expect(screenButton(page, 'Back')).toBeDisabled();
});

test('she names a model and the review, and then removes it', async ({ app }) => {
  const { page } = app;
  test.skip(app.kind === 'desktop', "The desktop app would use this computer's own bin.");
  await press(page, 'Open the sample');
  await showScreen(page, 'Cases');
  await press(page, 'Name the models');
  const name = page.getByRole('group', { name: 'Model B' }).getByLabel('Name');
  await name.fill('model a');
  await name.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Two models would both be called');
  await app.checkAccessibility();
  await name.fill('<b>Ward bot</b>');
  await press(page, 'Save');
  await expect(page.getByRole('columnheader', { name: '<b>Ward bot</b>' })).toBeVisible();
  await showScreen(page, 'Review');
  await expect(page.getByRole('option', { name: '<b>Ward bot</b>' })).toBeAttached();

  await showScreen(page, 'Home');
  await expect(page.getByRole('listitem')).toContainText('12 cases · Review: 1 to decide');
  await press(page, 'Rename');
  await page.getByLabel('Name of the review').fill('Spring trial');
  await press(page, 'Save');
  await expect(page.getByRole('banner')).toContainText('Spring trial');
  await expect(page.getByRole('listitem')).toContainText('Spring trial.review');
  await showScreen(page, 'Review');
  await expect(currentClaim(page)).toBeVisible();

  await showScreen(page, 'Home');
  await press(page, 'Remove');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('None yet.')).toBeVisible();
  await expect(screenButton(page, 'Review')).toBeDisabled();
  expect(readdirSync(join(app.reviewsFolder, 'Removed reviews'))).toEqual(['Spring trial.review']);
});
