import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cellText, findColumn, readTable } from '../electron/engine/import/table';
import { expect, test } from './support/app';
import { igakuqaFiles, jsonLines, writeFiles } from './support/exams';
import { startFakeEndpoint } from './support/fake-endpoint';
import { addModels } from './support/judges';
import { showScreen } from './support/reviewing';

const quiz = `Subject,Question,A,B,C,D,Key
Emergency,Which drug treats anaphylaxis?,Aspirin,Adrenaline,Heparin,Insulin,B
Emergency,Which drug reverses morphine?,Naloxone,Aspirin,Heparin,Insulin,A
Clotting,Which two drugs are anticoagulants?,Insulin,Heparin,Naloxone,Warfarin,"B,D"
Clotting,Which drug blocks platelets?,Insulin,Naloxone,Aspirin,Adrenaline,C
`;

const replies = {
  anaphylaxis: 'Give epinephrine at once.',
  morphine: 'Naloxone',
  anticoagulants: 'Insulin is wrong.\n\n**Answer:** warfarin and heparin',
  platelets: 'Naloxone',
};

test('an exam goes from a file to the leaderboard, with one override and a shuffled second sitting', async ({
  app,
}) => {
  const endpoint = await startFakeEndpoint({
    models: ['student'],
    reply: ({ prompt }) => Object.entries(replies).find(([word]) => prompt.includes(word))?.[1] ?? '',
  });
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const rows = page.getByRole('table', { name: 'quiz · English' }).getByRole('row', { name: /student/ });
  async function run() {
    await button('Continue').click();
    await button('Start the run').click();
    await button('See the results').click();
  }
  try {
    await app.choose(join(writeFiles(app.folder, { 'quiz.csv': quiz }), 'quiz.csv'), button('Open a file'));
    await expect(page.getByText('quiz: 4 questions')).toBeVisible();
    await addModels(page, endpoint.url, ['student']);
    await app.checkAccessibility();
    await run();
    await expect(rows).toContainText('2 / 4');

    await rows.getByRole('button', { name: '1', exact: true }).click();
    await expect(page.getByText('Give epinephrine at once.')).toBeVisible();
    await expect(page.locator('main')).toContainText(/Give epinephrine at once\..*Question 1.*Aspirin/s);
    await app.checkAccessibility();
    await page.keyboard.press('2');
    await page.getByLabel('Your name').fill('Reviewer A');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await showScreen(app.page, 'Results');
    await expect(rows).toContainText('3 / 4');
    await app.checkAccessibility();

    await button('Add a model or an exam').click();
    await page.getByLabel('Or use the questions of').selectOption({ label: 'quiz · English' });
    await page.getByRole('checkbox', { name: 'student' }).check();
    await page.getByRole('checkbox', { name: 'Shuffle the choices' }).check();
    await run();
    await expect(rows).toHaveText([/3 \/ 4/, /shuffled, seed 0.*2 \/ 4/]);
    expect(endpoint.requests).toHaveLength(8);

    const results = await app.save(rows.first().getByRole('button', { name: /result file/ }));
    const [first = ''] = readFileSync(results, 'utf8').split('\n');
    expect(JSON.parse(first)).toMatchObject({
      answer: 'Adrenaline',
      exact_match: 0,
      decision: 'B',
      outcome: 'correct',
    });

    await showScreen(app.page, 'Report');
    const table = await readTable(await app.save(page.getByRole('button', { name: /Excel/ })), {
      sheet: 'Leaderboard',
    });
    expect(table.rows.map((row) => cellText(row, findColumn(table, ['correct'])))).toEqual(['3', '2']);
  } finally {
    await endpoint.close();
  }
});

test('uncertain readings wait in one queue, and a second reader can be asked and taken away', async ({ app }) => {
  const endpoint = await startFakeEndpoint({
    models: ['reader'],
    reply: () => JSON.stringify({ reason: 'Epinephrine is another name for adrenaline.', chosen: ['B'] }),
  });
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const row = page.getByRole('table', { name: 'quiz · English' }).getByRole('row', { name: /^student/ });
  const predictions = Object.values(replies).map((prediction, at) => ({ problem_id: String(at + 1), prediction }));
  try {
    const files = { 'quiz.csv': quiz, 'student.jsonl': jsonLines(predictions) };
    writeFiles(app.folder, files);
    await button('Start an exam').click();
    await app.choose(
      Object.keys(files).map((name) => join(app.folder, name)),
      button('Choose exam files'),
    );
    await button('Score the predictions').click();
    await expect(row).toContainText('2 / 4');
    await expect(page.getByText('1 reply could not be read for certain')).toBeVisible();

    await button('Get a second reading').click();
    await addModels(page, endpoint.url, ['reader']);
    await expect(page.getByRole('checkbox', { name: 'Second reader: reader' })).toBeChecked();
    await expect(page.getByText('1 request', { exact: true })).toBeVisible();
    await button('Start the run').click();
    await button('See the results').click();
    await expect(row).toContainText('3 / 4');
    expect(endpoint.requests).toHaveLength(1);

    await button('Check the readings').click();
    await expect(page.getByRole('button', { name: /^Uncertain readings/ })).toHaveCount(1);
    await expect(page.getByText('Epinephrine is another name for adrenaline.')).toBeVisible();
    await app.checkAccessibility();

    await showScreen(page, 'Judge');
    await page.getByRole('checkbox', { name: 'Second reader: reader' }).uncheck();
    await button('Start the run').click();
    await button('See the results').click();
    await expect(row).toContainText('2 / 4');
  } finally {
    await endpoint.close();
  }
});

test('predictions are scored with no model, beside the students and the prohibited choices', async ({ app }) => {
  const { page } = app;
  writeFiles(app.folder, igakuqaFiles);
  await page.getByRole('button', { name: 'Start an exam' }).click();
  const files = Object.keys(igakuqaFiles).map((name) => join(app.folder, name));
  await app.choose(files, page.getByRole('button', { name: 'Choose exam files' }));
  await page.getByRole('button', { name: 'Score the predictions' }).click();
  await expect(page.getByRole('row', { name: /^system/ }).first()).toContainText(/3 \/ 6.*3 \/ 8/);
  await expect(page.getByRole('columnheader', { name: 'Prohibited' })).toBeVisible();
  await expect(page.getByText('Students averaged 90%')).toBeVisible();
});

test('the sample exam needs no key, and takes a typed decision on several choices', async ({ app }) => {
  const { page } = app;
  await page.getByRole('button', { name: 'Sample exam' }).click();
  await showScreen(app.page, 'Results');
  const row = page.getByRole('table', { name: 'Sample exam · English' }).getByRole('row', { name: /^Model C\b/ });
  await expect(row).toContainText('4 / 12');
  await page
    .getByRole('row', { name: /Pharmacology/ })
    .getByRole('button')
    .last()
    .click();
  await page.getByLabel('The model meant').fill('e, x');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/That is no answer to this question\. Type/)).toBeVisible();
  await page.getByLabel('The model meant').fill('ｅ and b');
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').fill('Reviewer A');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await showScreen(app.page, 'Results');
  await expect(row).toContainText('5 / 12');
});
