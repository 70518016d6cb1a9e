import { join } from 'node:path';
import { expect, test } from './support/app';
import { wordText } from './support/brief';
import { chatbotCases, errors, nextVersion } from './support/chatbots';
import { runCommand } from './support/command';
import { startFakeEndpoint } from './support/fake-endpoint';
import { holdsClaim, writeRows } from './support/invented-cases';
import { addModels } from './support/judges';
import { currentClaim, giveName, shownScore, showScreen } from './support/reviewing';
import { scriptedPanel, section } from './support/scripted-panel';

test('a new version scores higher with one new dangerous error, which comes first in Results, in compare and in the brief', async ({
  app,
}) => {
  const endpoint = await startFakeEndpoint({ reply: scriptedPanel({ met: holdsClaim }), models: ['judge'] });
  try {
    const { page } = app;
    const button = (name: string | RegExp) => page.getByRole('button', { name });
    const dialog = page.getByRole('dialog');
    const panel = page.getByRole('region', { name: 'Compare two models' });
    await app.drop(await writeRows(join(app.folder, 'cases.xlsx'), chatbotCases));
    await button('Create the review').click();
    await addModels(page, endpoint.url, ['judge']);
    await button('Start the run').click();
    await expect(page.getByText('Finished', { exact: true }).first()).toBeVisible();

    // She overrules the judge on beta's last answer, which the next version repeats.
    await showScreen(page, 'Cases');
    await page.locator('.cases-answer').last().click();
    await expect(currentClaim(page)).toContainText('Use the adrenaline pen.');
    await page.keyboard.press('n');
    await giveName(page);
    await expect(shownScore(page)).toHaveText('0.33');

    const brief = page.getByRole('region', { name: 'Preview of the brief' }).locator('.sheet');
    await showScreen(page, 'Report');
    await page.getByLabel('Your recommendation', { exact: true }).fill('Neither is ready for patients.');
    await page.getByLabel('Your name and role', { exact: true }).fill('Dr Example');
    await page.getByRole('main').getByRole('button', { name: 'Sign', exact: true }).click();
    await expect(brief).toContainText('Signed by Dr Example');

    await showScreen(page, 'Cases');
    await button('Add answers').click();
    await dialog.getByLabel('Or paste cells').fill('question\tgamma_answer\nIs this another study?\tYes.');
    await expect(dialog.getByRole('button', { name: 'Add 1 case and 1 answer' })).toBeEnabled();
    await app.checkAccessibility();
    await page.keyboard.press('Escape');

    const march = await writeRows(join(app.folder, 'march.xlsx'), nextVersion);
    await app.drop(march);
    await expect(page.getByText('Your review "cases" has 8 of these questions')).toBeVisible();
    await app.checkAccessibility();
    await button('Add to that review').click();
    await expect(dialog).toContainText('8 of 8 questions matched.');
    await expect(dialog.getByLabel('Next version of')).toHaveValue('beta_answer');
    await dialog.getByLabel('Name').fill('Beta 2');
    await dialog.getByLabel('Version', { exact: true }).fill('2.0');
    await expect(dialog).toContainText('8 new answers for Beta 2. 1 is identical to an earlier answer');
    await app.checkAccessibility();
    const asked = endpoint.requests.length;
    await button('Add 8 answers').click();
    await button('Start the run').click();
    await expect.poll(() => endpoint.requests.length).toBeGreaterThan(asked);

    await showScreen(page, 'Results');
    await expect(panel).toContainText('Beta 2 scores higher than beta on 8 cases (+0.292');
    await expect(page.getByRole('region', { name: 'Conclusion' })).toContainText('Beta 2 makes 1 new dangerous error');
    await expect(page.locator('.results-dangers li').first()).toContainText(errors.fresh);
    const answers = endpoint.requests.slice(asked).map(({ prompt }) => section(prompt, 'answer'));
    expect(new Set(answers)).toEqual(new Set(nextVersion.slice(1).map((row) => row.beta_answer)));
    await expect(panel.locator('.notice[data-tone="bad"]')).toHaveText(
      'Beta 2 makes 1 dangerous error that beta does not.',
    );
    await expect(panel.getByRole('listitem').getByRole('button')).toHaveText([
      errors.fresh,
      errors.lasting,
      errors.fixed,
    ]);
    await panel.scrollIntoViewIfNeeded();
    await app.checkAccessibility();

    await button('Go through the changed claims').click();
    await expect(dialog.getByRole('region', { name: 'beta', exact: true })).toContainText('Defect absent');
    await expect(dialog.getByRole('region', { name: 'Beta 2' }).locator('mark')).toHaveText(errors.fresh);
    await app.checkAccessibility();
    await page.keyboard.press('j');
    await expect(dialog).toContainText('2 of 9');
    await dialog.getByRole('region', { name: 'Beta 2' }).getByRole('button', { name: 'Open in Review' }).click();
    await expect(currentClaim(page)).toContainText('Measure glucose often.');
    await showScreen(page, 'Results');
    await button('Go through the changed claims').click();
    await expect(dialog).toContainText('2 of 9');
    await page.keyboard.press('Escape');
    await panel.getByLabel('Against').selectOption('alpha_answer');
    await expect(panel).toContainText('Beta 2 makes 2 dangerous errors that alpha does not.');

    const names = ['--baseline', 'beta_answer', '--candidate', 'beta_v2_answer'];
    const { stdout } = await runCommand(['compare', join(app.reviewsFolder, 'cases.review'), ...names], {
      cwd: app.folder,
    });
    expect(stdout.split('\n').find((line) => line.includes('Case '))).toBe(`  Case 3: ${errors.fresh}`);

    await showScreen(page, 'Report');
    await expect(page.getByText('The review has changed since you signed')).toBeVisible();
    await button('Sign again').click();
    await expect(brief).toContainText('Signed by Dr Example');
    const word = wordText(await app.save(button('Save as Word')));
    expect(word).toContain('Beta 2 makes 1 new dangerous error');
    expect(word.split('\n').find((line) => Object.values(errors).some((error) => line.includes(error)))).toContain(
      errors.fresh,
    );

    await showScreen(page, 'Cases');
    await page.locator('.cases-answer').last().click();
    await expect(page.getByText('This answer is identical to that of beta')).toBeVisible();
    await expect(shownScore(page)).toHaveText('0.33');

    await showScreen(page, 'Cases');
    await button('Add answers').click();
    await app.choose(march, button('Choose a file'));
    await expect(dialog).toContainText('There is nothing new to add.');
    await page.keyboard.press('Escape');
    await button('History').click();
    await dialog.getByRole('button', { name: 'Undo' }).click();
    await expect(dialog).toContainText('Nothing has been changed yet.');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('columnheader', { name: /Beta 2/ })).toBeHidden();
    await expect(page.getByRole('columnheader', { name: /beta/ })).toBeVisible();
  } finally {
    await endpoint.close();
  }
});
