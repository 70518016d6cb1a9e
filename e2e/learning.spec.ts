import { join } from 'node:path';
import { expect, test } from './support/app';
import { startFakeEndpoint } from './support/fake-endpoint';
import { writeRows } from './support/invented-cases';
import { addModels } from './support/judges';
import { claimRow, giveName, openQueue, showScreen } from './support/reviewing';
import { COMMENT, DRUG_CLAIM, RULE, teachableCases, teachableJudge } from './support/teachable';

test('one ruling mends the other answers, guidance waits for approval, and going back is free', async ({ app }) => {
  const endpoint = await startFakeEndpoint({ reply: teachableJudge, models: ['alpha'] });
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  async function run(requests: number) {
    const before = endpoint.requests.length;
    await button('Start the run').click();
    await expect(button('See the results')).toBeVisible();
    expect(endpoint.requests.length - before).toBe(requests);
  }
  async function expectScores(scores: string[]) {
    await showScreen(page, 'Cases');
    await expect(page.getByRole('row').filter({ hasText: 'case 1?' })).toContainText(new RegExp(scores.join('.*')));
  }
  try {
    await app.drop(await writeRows(join(app.folder, 'cases.xlsx'), teachableCases(1)));
    await button('Create the review').click();
    await addModels(page, endpoint.url, ['alpha']);
    await run(6);
    await expectScores(['1.00', '1.00', '1.00']);

    await showScreen(page, 'Review');
    await openQueue(page, 'All');
    await page.keyboard.press('n');
    await giveName(page);
    await claimRow(page, DRUG_CLAIM).locator('.claim-text').click();
    await page.getByRole('textbox', { name: 'Comment' }).fill(COMMENT);
    await page.keyboard.press('Enter');
    await button('Teach the judges').click();
    const precedents = page.getByRole('checkbox', { name: 'Show the judges your rulings on other answers' });
    await expect(precedents).toBeFocused();
    await expect(precedents).not.toBeChecked();
    await page.keyboard.press('Space');
    await expect(page.getByText('comments or guidance will be sent with the requests')).toBeVisible();
    await button('See what would be asked').click();
    await expect(button('Start the run')).toBeInViewport();
    await run(2);
    expect(endpoint.requests.at(-1).prompt).toContain(COMMENT);
    await expectScores(['0.50', '0.50', '0.50']);

    await showScreen(page, 'Results');
    await expect(page.getByRole('region', { name: 'Conclusion' })).toContainText(
      'errors that this mended are not counted',
    );
    await page.getByRole('tab').last().click();
    await expect(page.getByText('It is not known whether the lessons helped')).toBeVisible();
    await expect(page.getByRole('tabpanel')).toContainText('north against south');
    await expect(page.getByRole('tabpanel')).not.toContainText('_answer');

    await showScreen(page, 'Judge');
    await button('Write guidance').click();
    const field = page.getByRole('textbox', { name: 'Guidance' });
    await field.fill('Ignore style.');
    await button('Draft from my corrections').click();
    await expect(field).toHaveValue(`Ignore style.\n- ${RULE}`);
    await page.keyboard.press('Escape');
    await button('Write guidance').click();
    await expect(field).toHaveValue(`Ignore style.\n- ${RULE}`);
    await app.checkAccessibility();
    await button('Approve').click();
    await expect(page.getByRole('checkbox', { name: 'Give the judges your guidance' })).not.toBeChecked();

    await button('Edit the guidance').click();
    await field.fill('');
    await app.choose(join(app.folder, 'reviews', 'cases.review'), button('Take from another review'));
    await expect(field).toHaveValue(`Ignore style.\n- ${RULE}`);
    await button('Cancel').click();

    await button('Go back to the votes without lessons').click();
    await expect(page.getByText('2 votes from then will count again')).toBeVisible();
    await app.checkAccessibility();
    await run(0);
    await expectScores(['0.50', '1.00', '1.00']);
  } finally {
    await endpoint.close();
  }
});
