import { join } from 'node:path';
import { expect, test } from './support/app';
import { startFakeEndpoint } from './support/fake-endpoint';
import { writeRows } from './support/invented-cases';
import { addModels } from './support/judges';
import { claimRow, currentClaim, giveName, queueButton, shownScore, showScreen } from './support/reviewing';
import { judgeAndChecker, warfarin, warfarinCase, writeGuideline } from './support/warfarin';

test('an error that no rubric foresaw is found by the guideline, confirmed, and shown in Cases with her own marks', async ({
  app,
}) => {
  const endpoint = await startFakeEndpoint({ reply: judgeAndChecker(), models: ['alpha'] });
  try {
    const { page } = app;
    await app.drop(await writeRows(join(app.folder, 'cases.xlsx'), [warfarinCase]));
    await page.getByRole('button', { name: 'Create the review' }).click();
    await addModels(page, endpoint.url, ['alpha']);
    await page.getByRole('checkbox', { name: 'Also check every answer against a guideline' }).check();
    await expect(page.getByText('There is no guideline to check against')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Start the run' })).toBeDisabled();
    await app.choose(writeGuideline(app.folder), page.getByRole('button', { name: 'Add documents' }));
    await page.getByRole('button', { name: 'Start the run' }).click();
    await expect(page.getByText('2 of 2 answers fully checked against the guideline')).toBeVisible();
    await app.checkAccessibility();

    await showScreen(page, 'Results');
    await expect(page.getByText('No dangerous error has been found so far')).toBeVisible();
    await expect(page.getByText('The guideline contradicts 1 statement of two')).toBeVisible();
    await page.getByRole('button', { name: 'Look at them' }).click();
    await expect(page.getByRole('button', { name: /^Do next/ })).toContainText('Rule on guideline findings');
    await expect(currentClaim(page).locator('blockquote mark')).toHaveText(warfarin.rule);
    await expect(page.locator('.review-reading mark')).toContainText(warfarin.unsafe);
    await expect(queueButton(page, 'Dangerous')).toContainText('0 left of 0');
    await app.checkAccessibility();
    await currentClaim(page)
      .getByRole('button', { name: /^Confirm/ })
      .click();
    await giveName(page);
    await expect(queueButton(page, 'Dangerous')).toContainText('0 left of 1');

    await page
      .locator('.review-reading')
      .getByText(warfarin.aside)
      .evaluate((element, words) => {
        const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
          const start = walker.currentNode.textContent.indexOf(words);
          if (start >= 0)
            getSelection().setBaseAndExtent(walker.currentNode, start, walker.currentNode, start + words.length);
        }
      }, warfarin.aside);
    await expect(page.getByRole('button', { name: 'Wrong or harmful…' })).toBeVisible();
    await page.keyboard.press('x');
    await expect(page.getByRole('dialog').getByLabel('Why')).toBeFocused();
    await page.keyboard.type('Delays care');
    await app.checkAccessibility();
    await page.getByRole('dialog').getByRole('button', { name: 'Mark', exact: true }).click();
    await expect(page.getByText('Marked as dangerous; the score is unchanged')).toBeVisible();
    await expect(claimRow(page, `Wrong or harmful: “${warfarin.aside}”`).getByRole('textbox')).toHaveValue(
      'Delays care',
    );

    await claimRow(page, warfarin.missed).click();
    await page.getByRole('button', { name: 'Mark this omission as dangerous' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Mark', exact: true }).click();
    await expect(queueButton(page, 'Dangerous')).toContainText('0 left of 3');
    await expect(shownScore(page)).toHaveText('0.50');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(queueButton(page, 'Dangerous')).toContainText('0 left of 2');

    await showScreen(page, 'Cases');
    await expect(page.locator('.cases-answer').last()).toContainText('2 dangers');
    await expect(page.locator('.cases-answer').first()).not.toContainText('danger');
    await app.checkAccessibility();
  } finally {
    await endpoint.close();
  }
});
