import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { type App, expect, test } from './support/app';
import { giveName, queueButton, showScreen } from './support/reviewing';

const button = (app: App, name: string) => app.page.getByRole('button', { name, exact: true });

async function drawQuarterHour(app: App) {
  await button(app, 'Open the sample').click();
  await showScreen(app.page, 'Audit');
  await expect(app.page.getByRole('radio', { name: /^Check all 204 claims: about \d+ minutes/ })).toBeChecked();
  await app.page.getByRole('radio', { name: /^15 minutes: about \d+ answers/ }).check();
  await app.page.getByLabel('Seed (optional)').fill('7');
  await button(app, 'Draw the sample').click();
  return claimsLeft(app, /about 1[45] minutes at a usual pace/);
}

async function claimsLeft(app: App, time: RegExp) {
  const left = app.page.getByText(/^\d+ of the drawn claims/);
  await expect(left).toContainText(time);
  return Number.parseInt(await left.innerText(), 10);
}

async function decideBlind(app: App, left: number, count: number) {
  for (let done = 0; done <= count; done++) {
    await expect(queueButton(app.page, 'Audit').getByText(new RegExp(`^${left - done} left of`))).toBeAttached();
    if (done < count) await app.page.keyboard.press(done % 3 ? 'm' : 'n');
  }
  await expect(app.page.getByRole('main')).not.toContainText(/Model [ABC]|Judge \d/);
}

async function answersCounted(app: App) {
  const note = await app.page.getByText(/^The corrected scores rest on the audit's first/).innerText();
  return Number(/first (\d+)/.exec(note)?.[1]);
}

test('a timed audit is stopped early, read, and extended on another day', async ({ app }) => {
  const drawn = await drawQuarterHour(app);
  await button(app, 'Start the blind audit').click();
  await giveName(app.page);
  await decideBlind(app, drawn, drawn - 3);

  await showScreen(app.page, 'Audit');
  expect(await claimsLeft(app, /at your pace/)).toBe(3);
  await expect(app.page.getByText(/^Each score is now known to ±0\.\d+/)).toBeVisible();
  await expect(app.page.getByText(/which model leads|clearly ahead/)).toBeVisible();
  const early = await answersCounted(app);
  await app.checkAccessibility();
  await button(app, 'See the corrected scores').click();
  const leaderboard = app.page.getByRole('table', { name: 'Leaderboard' });
  await expect(leaderboard.getByRole('columnheader').nth(1)).toHaveText('Audit-corrected (95%)');
  await expect(leaderboard.getByRole('button', { name: /^0\.\d{3} \(0\.\d{3}–[01]\.\d{3}\)$/ })).toHaveCount(3);
  await expect(app.page.getByRole('img', { name: 'Audit-corrected score' })).toBeVisible();

  await app.restart({ file: `${app.reviewsFolder}/Sample (rubric).review` });
  await showScreen(app.page, 'Audit');
  await button(app, 'Add time, or hand the next stretch to a colleague').click();
  await expect(app.page.getByRole('radio', { name: /^Check the remaining/ })).toBeChecked();
  await app.checkAccessibility();
  await button(app, 'Add this time').click();
  const left = 204 - drawn + 3;
  await expect(app.page.getByText(`${left} of the drawn claims`)).toBeVisible();
  await button(app, 'Continue the blind audit').click();
  await decideBlind(app, left, 15);
  await showScreen(app.page, 'Audit');
  await expect.poll(() => answersCounted(app)).toBeGreaterThan(early + 1);
});

test('the next stretch is handed to a colleague, and can be taken back', async ({ app }) => {
  const drawn = await drawQuarterHour(app);
  await showScreen(app.page, 'Results');
  await button(app, 'Audit under way').first().click();
  await button(app, 'Add time, or hand the next stretch to a colleague').click();
  await app.page.getByRole('radio', { name: /^15 minutes/ }).check();
  await app.page.getByLabel('Or for a colleague').selectOption({ label: 'An Excel sheet' });
  const book = read(readFileSync(await app.save(button(app, 'Save the next stretch'))));
  const rows = utils.sheet_to_json<{ answer: string }>(book.Sheets.Decisions ?? {});
  const answers = new Set(rows.map(({ answer }) => answer)).size;
  await expect(app.page.getByText(`${answers} answers are with a colleague`)).toBeVisible();
  expect(await claimsLeft(app, /usual pace/)).toBe(drawn);
  await button(app, 'Do them myself').click();
  await expect(app.page.getByText(`${drawn + rows.length} of the drawn claims`)).toBeVisible();
});
