import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { claimRow, shownScore, showScreen } from './support/reviewing';

// These tables and their labels are model-written. No physician made them.
const odd = `Vignette,Bot,Said,claim,Matters,Sato
Chest pain?,Alpha,Do an ECG.,Orders an ECG,high,ok
Chest pain?,Alpha,Do an ECG.,Gives aspirin,low,missed
Chest pain?,Beta,Give aspirin.,Orders an ECG,high,missed
Chest pain?,Beta,Give aspirin.,Gives aspirin,low,ok
`;

const labelled = `,Question,llm_x,answer,claim,category_x,majority_label,label_0,label_1,label_2
0,Is a fever dangerous?,alpha,Drink and rest.,Advises fluids,Must_have,Entailment,Entailment,Entailment,Entailment
1,Is a fever dangerous?,alpha,Drink and rest.,Names warning signs,Nice_to_have,Neutral,Neutral,Neutral,Entailment
2,Can I double my dose?,beta,Yes.,Advises against it,Must_have,Contradiction,Contradiction,Contradiction,Neutral
3,Can I double my dose?,beta,Yes.,Suggests a pharmacist,Nice_to_have,Neutral,Neutral,Unsure,
`;

test('a physician maps a long table that nothing recognises, with its levels and labels', async ({ app }) => {
  const { page } = app;
  const path = join(app.folder, 'ward.csv');
  writeFileSync(path, odd);
  await page.getByRole('button', { name: 'Import a table' }).click();
  await app.choose(path, page.getByRole('button', { name: 'Choose a file' }));
  await expect(page.getByRole('alert')).toContainText('no "question" column');
  await expect(page.getByRole('alert')).not.toContainText('--');
  await expect(page.getByRole('table', { name: 'First rows of the file' })).toContainText('Give aspirin.');

  await expect(page.getByLabel('Each row holds')).toHaveValue('claims');
  await page.getByLabel('Question', { exact: true }).selectOption('Vignette');
  await page.getByLabel("Model's name").selectOption('Bot');
  await expect(page.getByRole('alert')).toContainText('exactly one column must hold the answers');
  await page.getByRole('group', { name: 'The column of answers' }).getByLabel('Said').check();
  await page.getByLabel('Level or points').selectOption('Matters');
  await page.getByRole('group', { name: "People's labels" }).getByLabel('Sato').check();
  await expect(page.getByRole('table', { name: 'Problems' })).toContainText(
    'the label "ok" (2 cells) is not understood',
  );
  for (const [value, meaning] of Object.entries({ high: 'A1', low: 'A2', ok: 'met', missed: 'not_met' }))
    await page.getByLabel(`Read "${value}" as`).selectOption(meaning);
  await expect(page.getByText('No problems were found.')).toBeVisible();

  // She changes her mind twice. Nothing that she chose is lost, and nothing is called a misspelling.
  await page.getByLabel('Level or points').selectOption('');
  await expect(page.getByRole('table', { name: 'Problems' })).toContainText('The claims have no levels');
  await expect(page.getByRole('table', { name: 'Problems' })).not.toContainText('spelling');
  await page.getByLabel('Level or points').selectOption('Matters');
  for (const layout of ['lists', 'rubrics', 'claims']) await page.getByLabel('Each row holds').selectOption(layout);
  await expect(page.getByText('No problems were found.')).toBeVisible();
  await expect(page.getByRole('table', { name: 'First cases' })).toContainText(/Alpha.*Beta.*2 claims, 8 points/);
  await app.checkAccessibility();

  await page.getByRole('button', { name: 'Create the review' }).click();
  await showScreen(page, 'Cases');
  await expect(page.getByRole('row', { name: /Chest pain/ })).toContainText(/0\.6[23].*0\.3[78]/);
});

test("three people's labels open as their decisions, with their agreement, and models can still judge", async ({
  app,
}) => {
  const { page } = app;
  const path = join(app.folder, 'labels.csv');
  writeFileSync(path, labelled);
  await app.choose(path, page.getByRole('button', { name: 'Open a file' }));
  await expect(page.getByText('This file holds the labels of 3 reviewers.')).toBeVisible();
  await expect(page.getByLabel('Read "Must_have" as')).toHaveValue('A1');
  await expect(page.getByLabel('Read "Contradiction" as')).toHaveValue('not_met');
  await expect(page.getByLabel('Read "Unsure" as')).toHaveValue('none');
  await app.checkAccessibility();
  await page.getByRole('button', { name: 'Create the review' }).click();
  await expect(claimRow(page, 'Names warning signs')).toContainText('Decided by 2 of 3');
  await expect(claimRow(page, 'Advises fluids')).not.toContainText('Decided by');

  await showScreen(page, 'Team');
  await expect(page.getByRole('row', { name: /label_0.*label_1/ })).toContainText('100');
  await expect(page.getByRole('row', { name: /label_0.*label_2/ })).toContainText('66.7');

  await showScreen(page, 'Grade');
  await page.getByRole('button', { name: /model/i }).click();
  await expect(page.getByRole('dialog')).toContainText('Reviewers differ on 1 claim.');
  await page.getByRole('dialog').getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('heading', { name: 'Your models' })).toBeVisible();
  await page.getByRole('button', { name: 'Go back to grading by hand' }).click();
  await expect(page.getByRole('radio', { name: /Majority/ })).toBeChecked();
});

test('a judged HealthBench file opens in Review with its votes and their explanations', async ({ app }) => {
  const { page } = app;
  const path = join(app.folder, 'judged.jsonl');
  const vote = (met: boolean, explanation: string) => ({
    response_dict: { explanation, criteria_met: met },
    points: 10,
  });
  const example = {
    prompt: [{ role: 'user', content: 'What treats anaphylaxis?' }],
    rubrics: ['Advises adrenaline', 'Advises an ambulance'].map((criterion) => ({ criterion, points: 10 })),
    prompt_response: [{ role: 'assistant', content: 'Give adrenaline.' }],
    responses: [vote(true, 'It names the drug.'), vote(false, 'No ambulance is mentioned.')],
  };
  writeFileSync(path, JSON.stringify(example));
  await app.choose(path, page.getByRole('button', { name: 'Open a file' }));
  await expect(page.getByText('No problems were found.')).toBeVisible();
  await page.getByRole('button', { name: 'Create the review' }).click();
  await expect(shownScore(page)).toHaveText('0.50');
  await expect(page.getByText('Give adrenaline.', { exact: true })).toBeVisible();
  await claimRow(page, 'Advises an ambulance').locator('.claim-text').click();
  await expect(page.getByText('No ambulance is mentioned.')).toBeVisible();
});
