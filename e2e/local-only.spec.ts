import { join } from 'node:path';
import { expect, test } from './support/app';
import { startFakeEndpoint } from './support/fake-endpoint';
import { writeRows } from './support/invented-cases';
import { addModels } from './support/judges';
import { claimRow, giveName, openQueue, showScreen } from './support/reviewing';
import { writeVeltrazine } from './support/scripted-drafter';
import { DRUG_CLAIM, teachableCases, teachableJudge } from './support/teachable';

test('in a locked review, no screen offers to send text elsewhere or says that it will', async ({ app }) => {
  // With the name of one of Ollama's cloud models, it counts as elsewhere though its server is the test's own.
  const endpoint = await startFakeEndpoint({ reply: teachableJudge, models: ['big:cloud'] });
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  async function expectBarred(name: string) {
    await expect(page.getByText('locked to this computer, and big:cloud runs at').last()).toBeVisible();
    await expect(button(name)).toBeDisabled();
    await expect(page.getByText(/will be sent to|Drafting sends/)).toHaveCount(0);
  }
  try {
    const rows = [...teachableCases(1), { question: 'What is the dose of veltrazine?' }];
    await app.drop(await writeRows(join(app.folder, 'cases.xlsx'), rows));
    await button('Create the review').click();
    await showScreen(page, 'Judge');
    // This notice comes a moment after the screen, and moves the buttons below it.
    await expect(page.getByRole('heading', { name: 'Your models' })).toBeVisible();
    await expect(page.getByText('1 case has no rubric yet')).toBeVisible();
    await addModels(page, endpoint.url, ['big:cloud']);
    await button('Start the run').click();
    await expect(button('See the results')).toBeVisible();
    await showScreen(page, 'Review');
    await openQueue(page, 'All');
    await page.keyboard.press('n');
    await giveName(page);
    await expect(claimRow(page, DRUG_CLAIM)).toContainText('Overridden');
    await button('Lock to this computer').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Lock to this computer' }).click();

    await showScreen(page, 'Judge');
    await button('Write guidance').click();
    await expectBarred('Draft from my corrections');
    await page.keyboard.press('Escape');
    await page.getByRole('checkbox', { name: 'Show the judges your rulings on other answers' }).check();
    await expectBarred('Start the run');

    await showScreen(page, 'Cases');
    await button('Draft from a guideline').click();
    await app.choose(writeVeltrazine(app.folder), button('Add documents'));
    await page.getByLabel('Model that drafts').selectOption('big:cloud');
    await expectBarred('Start drafting');
  } finally {
    await endpoint.close();
  }
});
