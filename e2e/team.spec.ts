import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { type App, expect, test } from './support/app';
import { runCommand } from './support/command';
import { giveName, showScreen } from './support/reviewing';

const button = (app: App, name: string | RegExp) => app.page.getByRole('button', { name, exact: true });
const auditQueue = (app: App) =>
  app.page.getByRole('navigation', { name: 'Queues' }).getByRole('button', { name: /^Audit/ });

/** An audit of a share is drawn by the command, and is then carried out in the app. */
async function drawFromSample(app: App) {
  await button(app, 'Open the sample').click();
  await showScreen(app.page, 'Audit');
  await app.kill();
  const file = `${app.reviewsFolder}/Sample (rubric).review`;
  await runCommand(['audit', file, '--share', '0.1', '--seed', '7', '-o', 'sheet.csv'], { cwd: app.folder });
  await app.restart({ file });
  await showScreen(app.page, 'Audit');
  const progress = await app.page.getByText(/^0 of the audit's \d+ claims decided/).innerText();
  return Number(/audit's (\d+)/.exec(progress)?.[1]);
}

/** Presses one key for each drawn claim, with nothing of the judges or the models in sight. */
async function decideBlind(app: App, keys: string[], name?: string) {
  for (const [done, key] of keys.entries()) {
    await expect(auditQueue(app)).toContainText(`${keys.length - done} left of ${keys.length}`);
    await expect(app.page.getByRole('main')).not.toContainText(/Model [ABC]|Judge \d/);
    await app.page.keyboard.press(key);
    if (done === 0 && name) await giveName(app.page, name);
  }
  await expect(app.page.getByText('Nothing more waits here')).toBeVisible();
}

test('two reviewers work blind on packets; their conflict is settled and the corrected scores are exported', async ({
  app,
  startApp,
}) => {
  test.slow();
  const drawn = await drawFromSample(app);
  await button(app, 'Send it to a colleague').click();
  await expect(app.page.getByRole('radio', { name: 'The audit' })).toBeChecked();

  const returned: string[] = [];
  for (const [name, firstKey] of [
    ['Reviewer B', 'm'],
    ['Reviewer C', 'n'],
  ] as const) {
    const colleague = await startApp({ file: await app.save(button(app, 'Save the packet')) });
    const keys = Array.from({ length: drawn }, (_, place) => (place === 0 ? firstKey : place % 3 ? 'm' : 'n'));
    await decideBlind(colleague, keys, name);
    await colleague.checkAccessibility();
    returned.push(await colleague.save(button(colleague, 'Send a copy')));
  }

  await app.choose(returned, button(app, 'Choose files to merge'));
  await button(app, 'Merge').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect(app.page.getByText(`${drawn} new decisions, 0 already here.`)).toHaveCount(2);
  await expect(app.page.getByText('Decisions differ on 1 claim.')).toBeVisible();
  await expect(app.page.getByRole('row', { name: /Reviewer B and Reviewer C/ })).toContainText(String(drawn));
  await app.checkAccessibility();

  await button(app, 'Settle blind').click();
  await giveName(app.page, 'Reviewer A');
  await expect(app.page.getByText('Your choice settles this as adjudicator')).toBeVisible();
  await expect(app.page.getByRole('main')).not.toContainText(/Model [ABC]|Judge \d/);
  await app.page.keyboard.press('n');
  await expect(app.page.getByText('Nothing more waits here')).toBeVisible();

  await showScreen(app.page, 'Audit');
  await button(app, 'See the corrected scores').click();
  await app.page.getByRole('tab').last().click();
  const scores = app.page.getByRole('table', { name: 'How far can the scores be trusted?' });
  await expect(app.page.getByRole('row', { name: /^Panel verdict/ }).first()).toBeVisible();
  await app.checkAccessibility();
  const shown = await scores.innerText();

  await showScreen(app.page, 'Report');
  const book = read(readFileSync(await app.save(button(app, 'Export to Excel'))));
  const rows = utils.sheet_to_json<Record<string, number>>(book.Sheets['Corrected scores'] ?? {});
  expect(rows).toHaveLength(3);
  for (const row of rows) {
    const [estimate, low, high] = [row.corrected, row.corrected_low, row.corrected_high].map((it) => it?.toFixed(3));
    expect(shown).toContain(`${estimate} (${low} to ${high})`);
  }
  expect(readFileSync(await app.save(button(app, 'Export the report')), 'utf8')).toContain(
    'Reviewers differed on 1 pair, and adjudication settled 1.',
  );
});

test('a reviewer audits her own review, which stays blind across a restart', async ({ app }) => {
  const drawn = await drawFromSample(app);
  await app.checkAccessibility();
  await button(app, 'Start the blind audit').click();
  await giveName(app.page, 'Reviewer A');
  await expect(auditQueue(app)).toBeVisible();

  await app.restart({ file: `${app.reviewsFolder}/Sample (rubric).review` });
  await decideBlind(app, Array(drawn).fill('m'));
  await button(app, 'Back to the audit').click();
  await expect(app.page.getByRole('heading', { name: 'Audit complete' })).toBeVisible();
  await app.checkAccessibility();
  await button(app, 'See the corrected scores').click();
  await app.page.getByRole('tab').last().click();
  await expect(app.page.getByText('all were decided with votes, scores and model names withheld')).toBeVisible();
});
