import type { Page } from '@playwright/test';
import { expect } from './support/app';
import { gate } from './support/gate';
import { decided, test } from './support/review-page';
import { claimRow, currentClaim, giveName, openQueue, queueButton, showScreen } from './support/reviewing';
import { routeCalls } from './support/route-calls';

const IGNORED = 'this claim was not on screen yet';
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const left = async (page: Page) => Number(/(\d+) left/.exec((await queueButton(page, 'All').textContent()) ?? '')?.[1]);

/** Holds back one call until the function that it returns is called. */
async function holdBack(page: Page, call: string) {
  const { opened: released, open: release } = gate();
  await routeCalls(page, async (route) => {
    if (route.request().postDataJSON().name === call) await released;
    await route.continue();
  });
  return release;
}

/** Sends the presses together, so that a busy machine cannot draw them apart. */
const pressTwice = (page: Page, key: string) =>
  Promise.all([page.keyboard.down(key), page.keyboard.up(key), page.keyboard.down(key), page.keyboard.up(key)]);

for (const [method, key] of ['n', '1', 'a'].entries()) {
  test(`a key pressed while the next answer loads does not decide it, in sample ${method + 1}`, async ({ app }) => {
    test.skip(app.kind === 'desktop', 'Only the browser host has requests to hold back.');
    const { page } = app;
    await showScreen(page, 'Settings');
    await page.getByLabel('Your name').fill('Reviewer A');
    await showScreen(page, 'Home');
    await page
      .getByRole('button', { name: /sample/i })
      .nth(method)
      .click();
    await showScreen(page, 'Review');
    await openQueue(page, 'All');
    const before = await left(page);
    const release = await holdBack(page, 'review.seek');
    // The sample of claim trees has one answer, so there it is another queue that loads.
    await (key === 'a' ? queueButton(page, 'Unsubstantiated').click() : page.keyboard.press('Shift+J'));
    for (const pressed of [key, 'Enter', 'Shift+Enter', 'f']) await page.keyboard.press(pressed);
    release();
    await expect(page.getByText(IGNORED)).toBeVisible();
    expect(await left(page)).toBe(before);
    await page.keyboard.press(key);
    await expect.poll(() => left(page)).toBe(before - 1);
  });
}

test('keys and clicks that run past the end of an answer leave the next one alone', async ({
  app,
  reviewPage: page,
}) => {
  test.skip(app.kind === 'desktop', 'Only the browser host has requests to hold back.');
  await openQueue(page, 'Major faults');
  let release = await holdBack(page, 'review.decide');
  await page.keyboard.type('mmmm');
  release();
  await expect(page.getByText(IGNORED)).toBeVisible();
  await expect(currentClaim(page)).toContainText('Claim two c');
  await expect(decided(page)).toHaveCount(0);

  // The flag belongs to the claim whose button was clicked, and the comment to the answer that she was reading.
  release = await holdBack(page, 'review.decide');
  await page.keyboard.press('m');
  await button(page, 'Flag for later').click();
  await page.keyboard.type('mcon the last\n');
  release();
  await expect(claimRow(page, 'Claim two c').getByRole('img', { name: 'Flagged' })).toBeVisible();
  await expect(claimRow(page, 'Claim two d').getByRole('img', { name: 'Comment' })).toBeVisible();

  release = await holdBack(page, 'review.confirmRest');
  await button(page, /^Confirm the rest/).click();
  await button(page, /^Confirm the rest/).click();
  release();
  await expect(currentClaim(page)).toContainText('Claim three c');
  await page.keyboard.press('j');
  await expect(currentClaim(page)).toContainText('Claim three d');
  await expect(decided(page)).toHaveCount(0);

  // A key too many at the end of the queue confirms nothing, but the button still does.
  await page.keyboard.type('kmm');
  await page.keyboard.press('Shift+Enter');
  await expect(page.getByText('Nothing more waits here')).toBeVisible();
  await button(page, 'Confirm the rest (2)').click();
  await expect(decided(page)).toHaveCount(4);
});

test('Enter twice confirms one answer, however fast the next one loads', async ({ reviewPage: page }) => {
  await page.evaluate(() => {
    const press = () =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', shiftKey: true, bubbles: true }));
    // Both presses are given one time, so the second counts as quick on any machine.
    const now = performance.now();
    performance.now = () => now;
    press();
    const watch = () => (document.body.textContent.includes('Claim two a') ? press() : requestAnimationFrame(watch));
    watch();
  });
  await expect(page.getByText(IGNORED)).toBeVisible();
  await expect(currentClaim(page)).toContainText('Claim two a');
  await expect(decided(page)).toHaveCount(0);
});

test('Enter twice or held, in a dialog, a comment or on a button, acts once', async ({ app }) => {
  const { page } = app;
  await button(page, 'Open the sample').click();
  await openQueue(page, 'All');
  const before = await left(page);
  await page.keyboard.down('m');
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.down('m');
  await page.keyboard.up('m');
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await page.keyboard.type('Reviewer A');
  await pressTwice(page, 'Enter');
  await expect.poll(() => left(page)).toBe(before - 1);

  await page.keyboard.type('cA note');
  await pressTwice(page, 'Enter');
  await expect(page.getByText('Comment saved')).toBeVisible();

  await button(page, 'Flag for later').focus();
  await page.keyboard.press('Shift');
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');

  await button(page, 'Add a claim').click();
  await page.getByRole('textbox', { name: 'Claim' }).fill('An added claim');
  await button(page, 'Add').focus();
  await pressTwice(page, 'Enter');
  await expect(currentClaim(page)).toContainText('An added claim');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(claimRow(page, 'An added claim')).toHaveCount(1);
  await expect(decided(page)).toHaveCount(1);
  await expect(queueButton(page, 'Flagged')).toContainText('1 left of 1');
});

test('the second click of a double click does not choose the claim that moved under it', async ({
  reviewPage: page,
}) => {
  const box = await claimRow(page, 'Claim one b').boundingBox();
  await page.mouse.click(box.x + 100, box.y + 10);
  await expect(currentClaim(page)).toContainText('Claim one b');
  const moved = await claimRow(page, 'Claim one a').boundingBox();
  await page.mouse.move(moved.x + 100, moved.y + 10);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.keyboard.press('n');
  await expect(decided(page)).toHaveText([/Claim one b/]);
});

test('confirming the rest leaves out what was not on screen, and stays to show it', async ({
  app,
  reviewPage: page,
}) => {
  test.skip(app.kind === 'desktop', 'Only the browser host has requests to hold back.');
  // The answer is drawn as it stood before its last verdicts arrived.
  await routeCalls(page, async (route) => {
    if (route.request().postDataJSON().name !== 'review.seek') return route.continue();
    const json = await (await route.fetch()).json();
    for (const item of json.value.items.slice(2)) Object.assign(item, { votes: [], verdict: null, outcome: null });
    await route.fulfill({ json });
  });
  await page.keyboard.press('Shift+J');
  await button(page, 'Confirm the rest (2)').click();
  await expect(page.getByText('2 verdicts confirmed · 2 new verdicts left for you to read')).toBeVisible();
  await expect(decided(page)).toHaveText([/Claim two a/, /Claim two b/]);
  await expect(currentClaim(page)).toContainText('Claim two c');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a declined name is not asked for again until she saves, and her comment is kept', async ({ app }) => {
  const { page } = app;
  await button(page, 'Open the sample').click();
  await openQueue(page, 'All');
  await page.keyboard.type('cUnsigned so far\n');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.locator('.claim-summary').first().click();
  await page.keyboard.type('jj');
  await expect(currentClaim(page)).toContainText('#3');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('m');
  await giveName(page);
  await expect(page.locator('.claim').first().getByRole('img', { name: 'Comment' })).toBeVisible();
});
