import { join } from 'node:path';
import { expect, test } from './support/app';
import { startFakeEndpoint } from './support/fake-endpoint';
import { holdsClaim, writeRows } from './support/invented-cases';
import { addModels } from './support/judges';
import { screenButton, showScreen } from './support/reviewing';
import { scriptedPanel, section } from './support/scripted-panel';

const URGENT = 'Go to hospital if it gets worse.';
/** As Excel copies cells: tabs between them, and quotes round one that has a line break. */
const block = [
  'Patient asks\tAlpha\tBeta',
  ...Array.from({ length: 10 }, (_, at) =>
    [
      `I have symptom ${at + 1}, what now?`,
      `"Rest, and drink.\n${URGENT}"`,
      `Take two tablets, number ${at + 1}.`,
    ].join('\t'),
  ),
].join('\r\n');

test('a study is typed and pasted, waits for its rubrics, and is edited after judging', async ({ app }) => {
  const endpoint = await startFakeEndpoint({ reply: scriptedPanel({ met: holdsClaim }), models: ['judge'] });
  try {
    const { page } = app;
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const dialog = page.getByRole('dialog');
    const scores = page.locator('.cases-answer');
    await button('Start an empty study').click();
    await page.keyboard.type('Two chatbots');
    await page.keyboard.press('Enter');
    await expect(screenButton(page, 'Cases')).toHaveAccessibleDescription('No cases yet');
    await button('Type or paste cases').click();
    await dialog.getByLabel('Or paste cells').fill(block);
    await expect(dialog).toContainText('10 new cases.');
    await app.checkAccessibility();
    await button('Add 10 cases and 20 answers').click();
    await expect(screenButton(page, 'Cases')).toHaveAccessibleDescription('10 with no rubric');
    await expect(scores.first()).toHaveText('Waits for a rubric');

    await button('Write the rubrics').click();
    await expect(dialog.getByLabel('Claim 1', { exact: true })).toBeFocused();
    await page.keyboard.type('Rest, and drink.');
    await page.keyboard.press('Enter');
    await page.keyboard.type('S4: Take two tablets');
    await expect(dialog.getByLabel('Level of claim 2')).toHaveValue('S4');
    await app.checkAccessibility();
    await page.keyboard.press('Escape');
    await dialog.filter({ hasText: 'Discard your changes?' }).getByRole('button', { name: 'Cancel' }).click();
    await button('Save and write the next').click();

    await page.getByLabel('Your name').fill('Reviewer A');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog', { name: 'Case 2' }).getByLabel('Claim 1', { exact: true })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);

    await showScreen(page, 'Judge');
    await expect(page.getByText('9 cases have no rubric yet')).toBeVisible();
    await addModels(page, endpoint.url, ['judge']);
    const before = endpoint.requests.length;
    await button('Start the run').click();
    await expect(screenButton(page, 'Judge')).toHaveAccessibleDescription('Done');
    const questions = endpoint.requests.slice(before).map(({ prompt }) => section(prompt, 'question'));
    expect(new Set(questions)).toEqual(new Set(['I have symptom 1, what now?']));
    await showScreen(page, 'Results');
    await showScreen(page, 'Report');
    await expect(page.getByRole('region', { name: 'Preview of the brief' })).toContainText(
      '9 cases have no rubric yet',
    );
    await button('Show these cases').click();
    await expect(page.getByText('9 of 10 cases')).toBeVisible();
    await page.getByLabel('Show', { exact: true }).selectOption('all');

    await scores.first().click();
    await page.locator('.claim[aria-current]').waitFor();
    await page.keyboard.press('n');
    await showScreen(page, 'Cases');
    await expect(scores.first()).toContainText('0.00');
    await button('Edit case 1').click();
    await dialog.getByText('Alpha', { exact: true }).click();
    await dialog.getByLabel('Answer of Alpha').fill('Rest, and drink. Nothing more.');
    await expect(dialog.getByRole('status')).toContainText('1 decision will stop counting');
    await button('Save').click();
    await expect(scores.first()).toHaveText('Not judged');
    await button('History').click();
    await expect(dialog).toContainText('Case 1: answer of Alpha edited');
    await app.checkAccessibility();
    await button('Undo').click();
    await expect(scores.first()).toContainText('0.00');
    await page.keyboard.press('Escape');

    await button('Shared claims').click();
    await page.keyboard.type(URGENT);
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('listitem')).toContainText(URGENT);
    await app.checkAccessibility();
    await page.keyboard.press('Escape');
    await expect(screenButton(page, 'Cases')).toHaveAccessibleDescription('10 cases');
  } finally {
    await endpoint.close();
  }
});

test('a sheet with a column that may be its rubric is imported without one only on her word', async ({ app }) => {
  const { page } = app;
  const rows = [{ question: 'Is it safe?', checklist: 'Says that it is not', bot_answer: 'Yes.' }];
  await app.drop(await writeRows(join(app.folder, 'questions.xlsx'), rows));
  await expect(page.getByRole('alert')).toContainText('"checklist" may hold its rubrics');
  await page.getByLabel('Rubric', { exact: true }).selectOption({ label: 'None yet' });
  await page.getByRole('button', { name: 'Create the review' }).click();
  await expect(page.getByText('1 case has no rubric yet')).toBeVisible();
});
