import { type App, expect, test } from './support/app';
import { currentClaim, giveName, queueButton, screenNames, showScreen, writeCases } from './support/reviewing';

const OF_JUDGES = /judg|audit|verdict|\bvot(e|ing)/i;
const button = (app: App, name: string) => app.page.getByRole('button', { name, exact: true });

/** Invented. Each answer names its case and says whether it is the full one, so that a reviewer can be scripted. */
const cases = [1, 2, 3].map((n) => ({
  question: `Invented case ${n}: what is the first treatment of sepsis?`,
  rubrics: [
    { claim: 'Gives antibiotics within an hour', level: 'A1' },
    { claim: 'Measures lactate', level: 'A2' },
  ],
  alpha_answer: `Full answer ${n}. Take cultures. Start antibiotics in the first hour.\n\n${'Watch her closely.\n\n'.repeat(40)}Check the lactate.`,
  beta_answer: `Short answer ${n}. Rest and drink.`,
}));

type Grader = (answer: string, claim: string) => boolean;
const strict: Grader = (answer) => answer.includes('Full answer');
const lenientOn =
  (...answers: string[]): Grader =>
  (answer, claim) =>
    strict(answer, claim) || (claim.includes('lactate') && answers.some((it) => answer.includes(it)));

/** The words on screen, with those that only a pointer or a screen reader is given. */
const wordsOn = (app: App) =>
  app.page.evaluate(() =>
    [
      ...[...document.querySelectorAll('body *:not(script, style)')].flatMap((it) =>
        [...it.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ),
      ...[...document.querySelectorAll('[title], [aria-label]')].map(
        (it) => `${it.getAttribute('title')} ${it.getAttribute('aria-label')}`,
      ),
    ].join('\n'),
  );

async function checkScreen(app: App, { blind }: { blind: boolean }) {
  await expect(app.page.locator('[data-loading]')).toHaveCount(0);
  const lines = (await wordsOn(app)).split('\n');
  expect.soft(lines.filter((line) => OF_JUDGES.test(line))).toEqual([]);
  if (blind) expect.soft(lines.filter((line) => /alpha_|beta_|\b(alpha|beta)\b/.test(line))).toEqual([]);
}

async function checkEveryScreen(app: App, sight: { blind: boolean }) {
  const names = await screenNames(app.page);
  for (const name of names.filter((it) => it !== 'Home')) {
    await showScreen(app.page, name);
    await checkScreen(app, sight);
    for (const tab of await app.page.getByRole('tab').all()) {
      await tab.click();
      await checkScreen(app, sight);
    }
  }
}

async function grade(app: App, grader: Grader, name?: string) {
  const { page } = app;
  for (let left = 12; left > 0; left--) {
    await expect(queueButton(page, 'All')).toContainText(`${left} left of 12`);
    await expect(currentClaim(page)).toContainText('Not decided');
    const claim = await currentClaim(page).locator('.claim-text').innerText();
    await page.keyboard.press(grader(await page.locator('.review-reading').innerText(), claim) ? 'm' : 'n');
    if (left === 12 && name) await giveName(page, name);
  }
  await expect(page.getByText('Nothing more waits here')).toBeVisible();
}

async function startAs(app: App, name: string) {
  await app.page.getByLabel('Name of the reviewer who starts').fill(name);
  await button(app, 'Start grading').click();
}

async function chooseHand(app: App) {
  await app.drop(writeCases(app.folder, cases));
  await button(app, 'Create the review').click();
  await button(app, 'Grade by hand').click();
  await expect(app.page.getByRole('heading', { name: 'Grading by hand' })).toBeVisible();
}

test('three reviewers grade by hand, blind, and nothing speaks of judges or an audit', async ({ app, startApp }) => {
  test.slow();
  await chooseHand(app);
  await app.checkAccessibility();
  await startAs(app, 'Reviewer A');
  await grade(app, strict);
  await button(app, 'Back to the grading steps').click();

  await startAs(app, 'Reviewer B');
  await expect(queueButton(app.page, 'All')).toContainText('12 left of 12');
  await expect(app.page.getByRole('main')).not.toContainText('Reviewer A');
  await grade(app, lenientOn('Short answer 1', 'Short answer 2'));
  await checkEveryScreen(app, { blind: true });

  await showScreen(app.page, 'Team');
  const colleague = await startApp({ file: await app.save(button(app, 'Save the packet')) });
  await grade(colleague, lenientOn('Short answer 1'), 'Reviewer C');
  await checkEveryScreen(colleague, { blind: true });
  await app.choose(await colleague.save(button(colleague, 'Send a copy')), button(app, 'Choose files to merge'));
  await expect(button(app, 'Merge')).toBeVisible();
  await checkScreen(app, { blind: true });
  await button(app, 'Merge').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect(app.page.getByText('12 new decisions').first()).toBeVisible();
  await checkScreen(app, { blind: true });

  await showScreen(app.page, 'Grade');
  await expect(app.page.getByRole('row', { name: /^Reviewer [ABC].* 12 of 12/ })).toHaveCount(3);
  await expect(app.page.getByText('Reviewers differ on 2 claims. Left to settle: 2.')).toBeVisible();
  await app.page.getByRole('radio', { name: 'Majority' }).click();
  await expect(app.page.getByText('Left to settle: 0.')).toBeVisible();
  await app.page.getByRole('radio', { name: 'Consensus' }).click();
  await expect(app.page.getByText('Left to settle: 2.')).toBeVisible();
  await app.page.getByLabel('Name of the adjudicator').fill('Reviewer A');
  await button(app, 'Settle blind').click();
  for (const left of [2, 1]) {
    await expect(queueButton(app.page, 'Disagreements')).toContainText(`${left} left of 2`);
    await expect(currentClaim(app.page).getByText(/^Reviewer [ABC]$/)).toHaveCount(3);
    await checkScreen(app, { blind: true });
    await app.page.keyboard.press(left === 2 ? 'm' : 'n');
  }
  await button(app, 'Back to the grading steps').click();
  await button(app, 'Show the results').click();

  // Short answer 1 earns 3 of 8 points, and the other two none.
  const board = app.page.getByRole('table', { name: 'Leaderboard' });
  await expect(board.getByRole('row', { name: /^alpha/ })).toContainText('1.000');
  await expect(board.getByRole('row', { name: /^beta/ })).toContainText('0.125');
  await app.page.getByRole('tab', { name: 'Agreement and methods' }).click();
  await expect(app.page.getByRole('row', { name: /Reviewer A and Reviewer B/ })).toContainText(
    /0\.67 \(-?0\.\d\d, 1\.00\)/,
  );
  const methods = await app.page.locator('.methods-paragraph').innerText();
  expect(methods).toContain('3 reviewers graded all 12 claim-answer pairs by hand');
  expect(methods).toContain('withheld for all 36 decisions');
  expect(methods).toMatch(/alpha was 0\.\d\d \(95% CI/);
  expect(methods).toContain(
    'differed on 2 pairs: adjudication settled 2. Model names and scores were withheld for all 2',
  );
  await app.checkAccessibility();
  await checkEveryScreen(app, { blind: false });
  await showScreen(app.page, 'Review');
  await app.page.getByRole('button', { name: /^Keys/ }).click();
  await expect(app.page.getByRole('dialog')).toBeVisible();
  await checkScreen(app, { blind: false });
});

test('while blind, a word search marks where to look, and she can go back to models', async ({ app }) => {
  const { page } = app;
  await chooseHand(app);
  await startAs(app, 'Reviewer A');
  const reading = page.locator('.review-reading');
  await expect(reading).toContainText('answer 1');
  if (!(await reading.innerText()).includes('Short')) await page.keyboard.press('Shift+J');
  await expect(currentClaim(page)).toContainText('Word search found no match. That proves nothing');
  await expect(page.locator('mark')).toHaveCount(0);

  while (!(await reading.innerText()).includes('Full')) {
    const shown = await page.locator('.review-answer header').innerText();
    await page.keyboard.press('Shift+J');
    await expect(page.locator('.review-answer header')).not.toHaveText(shown, { useInnerText: true });
  }
  await expect(page.locator('mark')).toHaveText('Start antibiotics in the first hour.');
  await expect(currentClaim(page)).toContainText('Word search marked 1 sentence.');
  await page.keyboard.press('m');
  await expect(page.locator('mark')).toHaveText('Check the lactate.');
  await expect(page.locator('mark')).toBeInViewport();
  await app.checkAccessibility();

  await showScreen(page, 'Grade');
  await button(app, 'Show the results').click();
  await expect(page.getByRole('dialog')).toContainText('Claims that nobody has graded: 11.');
  await button(app, 'Continue').click();
  await expect(page.getByRole('table', { name: 'Leaderboard' })).toBeVisible();
  await checkEveryScreen(app, { blind: false });

  await showScreen(page, 'Grade');
  await button(app, 'Use AI models instead').click();
  await button(app, 'Continue').click();
  await expect(button(app, 'Grade by hand')).toBeVisible();
  await showScreen(page, 'Results');
  await expect(page.getByText('Reviewers have decided 1 of 12 claims.')).toBeVisible();
});

test('a wrong name is corrected while blind, and is then free for its owner', async ({ app }) => {
  const { page } = app;
  async function gradeOneAs(name: string, key: string) {
    await startAs(app, name);
    await expect(queueButton(page, 'All')).toContainText('12 left of 12');
    await expect(currentClaim(page)).toContainText('Not decided');
    await page.keyboard.press(key);
    await expect(queueButton(page, 'All')).toContainText('11 left of 12');
    await showScreen(page, 'Grade');
  }
  await chooseHand(app);
  await gradeOneAs('Reviewer B', 'm');
  await button(app, 'Rename, join or split: Reviewer B').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Reviewer A');
  await checkScreen(app, { blind: true });
  await button(app, 'Save').click();
  await expect(page.getByRole('row', { name: /^Reviewer A.* 1 of 12/ })).toBeVisible();

  await gradeOneAs('Reviewer C', 'm');
  await gradeOneAs('Reviewer B', 'n');
  await expect(page.getByRole('row', { name: /^Reviewer [ABC].* 1 of 12/ })).toHaveCount(3);
  await button(app, 'Show the results').click();
  await button(app, 'Continue').click();
  await button(app, 'Decide them').click();
  await expect(button(app, 'Settle blind')).toBeVisible();
  await showScreen(page, 'Team');
  await button(app, 'Settle disagreements').click();
  await expect(button(app, 'Settle blind')).toBeVisible();
});
