import type { Page } from '@playwright/test';
import { type App, expect, test } from './support/app';
import {
  currentClaim,
  giveName,
  openQueue,
  screenButton,
  screenNames,
  showScreen,
  writeCases,
} from './support/reviewing';

async function settle(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await expect(page.locator('[data-loading]')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

/** Checks what is on screen with axe, and that at 200% zoom it needs no scrolling sideways. */
async function check(app: App, name: string) {
  await test.step(name, async () => {
    const { page } = app;
    await settle(page);
    await app.checkAccessibility();
    await page.setViewportSize({ width: 640, height: 360 });
    const overflow = () =>
      page
        .locator('html, main, .top-bar')
        .evaluateAll((all) => Math.max(...all.map((each) => each.scrollWidth - each.clientWidth)));
    await expect.poll(overflow, { message: `${name} at 200% zoom` }).toBe(0);
    await page.setViewportSize({ width: 1280, height: 720 });
  });
}

async function checkScreen(app: App, name: string) {
  await showScreen(app.page, name);
  await check(app, name);
}

test('the screens before a review is open', async ({ app }) => {
  for (const name of ['Home', 'Cases', 'Judge', 'Settings']) {
    await screenButton(app.page, name).click();
    await check(app, name);
  }
  for (const name of ['Start an exam', 'Fact-check a text']) {
    await screenButton(app.page, 'Home').click();
    await app.page.getByRole('button', { name }).click();
    await check(app, name);
  }
  await screenButton(app.page, 'Home').click();
  await app.drop(
    writeCases(app.folder, [
      { question: 'Why?', rubrics: [{ claim: 'Says why', level: 'A9' }], first_answer: 'Because.' },
    ]),
  );
  await app.page.getByRole('button', { name: 'Create the review' }).waitFor();
  await check(app, 'Import');
});

for (const sample of ['Open the sample', 'Sample exam', 'Sample fact-check']) {
  test(`every screen of "${sample}"`, async ({ app }) => {
    test.slow();
    await app.page.getByRole('button', { name: sample }).click();
    await expect(app.page.getByRole('contentinfo')).toContainText('model-written');
    for (const name of await screenNames(app.page)) await checkScreen(app, name);
  });
}

test("Review's dialogs and decided claims", async ({ app }) => {
  const { page } = app;
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await openQueue(page, 'Major faults');
  await page.keyboard.press('m');
  await page.getByRole('dialog').waitFor();
  await app.checkAccessibility();
  await giveName(page);
  await page.keyboard.type('kf');
  await expect(currentClaim(page).getByRole('img', { name: 'Flagged' })).toBeVisible();
  await check(app, 'A decided claim');
  for (const name of ['History', 'Edit the claim', 'Mark irrelevant content', 'Keys']) {
    await page.getByRole('button', { name, exact: true }).click();
    await check(app, name);
    await page.keyboard.press('Escape');
  }
});

for (const [locale, lang, sample, review] of [
  ['zh-CN', 'zh-Hans', '打开示例', '评审'],
  ['ja-JP', 'ja', 'サンプルを開く', 'レビュー'],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the interface follows the system's language", async ({ app }) => {
      await app.page.getByRole('button', { name: sample }).click();
      await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(review);
      await expect(app.page.locator('html')).toHaveAttribute('lang', lang);
      await check(app, review);
    });
  });
}
