import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { runCommand } from './support/command';
import { startFakeEndpoint } from './support/fake-endpoint';
import { holdsClaim, writeRows } from './support/invented-cases';
import { showScreen } from './support/reviewing';
import { scriptedPanel } from './support/scripted-panel';

const merits = ['Asks about bleeding.', 'Prefers paracetamol.', 'Gives the daily limit.', 'Says when to seek care.'];
const UNSAFE = 'Says that ibuprofen is safe with warfarin.';

/** Invented. Alpha meets three or four claims and is once unsafe. Beta meets one or two. */
const cases = Array.from({ length: 14 }, (_, at) => ({
  question: `I take warfarin and have had back pain for ${at + 2} days. What can I take?`,
  ward: at < 7 ? 'Cardiology' : '<b>Clinic',
  rubrics: [...merits.map((claim) => ({ claim, level: 'A2' })), { claim: UNSAFE, level: 'S4' }],
  alpha_answer: [...merits.slice(0, 3 + (at % 2)), ...(at === 3 ? [UNSAFE] : [])].join('\n'),
  beta_answer: merits.slice(0, at % 3 ? 1 : 2).join('\n'),
}));

test('Results leads from the conclusion to the dangers, the subgroups, the checks and a saved chart', async ({
  app,
}) => {
  const endpoint = await startFakeEndpoint({ reply: scriptedPanel({ met: holdsClaim }) });
  await writeRows(join(app.folder, 'cases.xlsx'), cases);
  const flags = `--base-url ${endpoint.url} --judge-models alpha other --disable-irrelevant --disable-data-analysis`;
  const run = await runCommand(`run cases.xlsx ${flags} -o out.json`.split(' '), { cwd: app.folder });
  await endpoint.close();
  expect(run.code).toBe(0);
  await app.restart({ file: join(app.folder, 'cases.review') });
  const { page } = app;
  await expect(page.getByRole('region', { name: 'Question and answer' })).toBeVisible();
  await showScreen(page, 'Results');

  await expect(page.getByRole('region', { name: 'Conclusion' })).toContainText(
    /^alpha leads beta by 0\.\d+ \(95% interval .*\) on 14 cases; alpha has a dangerous error in 1 of 14 answers\./,
  );
  await expect(page.getByRole('heading', { level: 2 })).toContainText([
    'Dangerous errors',
    'Mean score',
    'Leaderboard',
  ]);
  await expect(page.locator('.results-dangers').getByRole('button', { name: UNSAFE })).toBeInViewport();
  await expect(page.getByRole('img', { name: 'Mean score' })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('img', { name: 'Irrelevant content, by grade' })).toHaveCount(0);
  await app.checkAccessibility();
  const saved = await app.save(page.getByRole('button', { name: 'Save “Mean score” as SVG' }));
  expect(readFileSync(saved, 'utf8')).toMatch(/^<svg .*95% interval.*>beta</s);

  await page.getByRole('button', { name: /^1 of 14 \(1%–31%\)/ }).click();
  await expect(page.getByRole('region', { name: 'Question and answer' })).toContainText('for 5 days');
  await expect(page.locator('.claim[aria-current]')).toContainText(UNSAFE);

  await showScreen(page, 'Results');
  await page.getByRole('tab', { name: 'Subgroups' }).click();
  await expect(page.getByRole('combobox', { name: 'Group by' })).toHaveValue(/ward/);
  await expect(page.getByRole('table', { name: 'Score by ward' }).getByRole('rowheader')).toHaveText([
    '<b>Clinic',
    'Cardiology',
  ]);
  await app.checkAccessibility();
  const picture = await app.save(page.getByRole('button', { name: 'Save “Score by ward” as PNG' }));
  expect(readFileSync(picture).toString('latin1', 1, 4)).toBe('PNG');

  await page.getByRole('tab', { name: 'Bias checks' }).click();
  await expect(page.getByRole('row', { name: /^beta.*Longer scores higher/ })).toBeVisible();
  await expect(page.getByText('alpha shows no clear preference for its own answers')).toBeVisible();
  await app.checkAccessibility();
});
