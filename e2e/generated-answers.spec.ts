import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { outsideFolder } from './support/command';
import { startFakeEndpoint } from './support/fake-endpoint';
import { inventedCases, readRows, writeRows } from './support/invented-cases';
import { addModels } from './support/judges';
import { showScreen } from './support/reviewing';
import { scriptedPanel } from './support/scripted-panel';

const community = join(outsideFolder, 'data/gaps/community_contributions.xlsx');

test('a workbook with no answers gets them from two models, twice each, and then scores', async ({ app }) => {
  const workbook = existsSync(community)
    ? community
    : await writeRows(join(app.folder, 'cases.xlsx'), inventedCases(5, ['A1', 'A2'], []));
  const endpoint = await startFakeEndpoint({
    models: ['thorough', 'vague', 'examiner'],
    reply: scriptedPanel({
      answer: (_, model) => `A ${model} answer.`,
      met: (_, answer) => answer.includes('thorough'),
    }),
  });
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const role = (name: string) => page.getByRole('checkbox', { name, exact: true });
  try {
    await app.choose(workbook, button('Open a file'));
    await button('Create the review').click();
    await addModels(page, endpoint.url, ['thorough', 'vague', 'examiner']);
    await role('Under test: thorough').check();
    await role('Under test: vague').check();
    await expect(page.getByText('"thorough" judges its own answers')).toBeVisible();
    await role('Judge: thorough').uncheck();
    await role('Judge: vague').uncheck();
    await expect(page.getByText('judges its own answers')).toHaveCount(0);
    await page.getByText('Run options', { exact: true }).click();
    await page.getByLabel('Answers to each case').fill('2');
    await button('Start the run').click();
    await expect(page.getByRole('heading', { name: 'Finished' })).toBeVisible();
    await showScreen(page, 'Results');
    await expect(page.getByRole('row', { name: /vague/ }).first()).toContainText('0.00');
    await expect(page.getByRole('table', { name: 'Leaderboard' }).getByRole('rowheader')).toHaveText([
      /^thoroughMean of 2 samples/,
      /^vagueMean of 2 samples/,
    ]);
    await expect(page.getByRole('row', { name: /^Worst of 2/ })).toContainText('0.000');
    await app.checkAccessibility();

    await showScreen(page, 'Report');
    const rows = await readRows(await app.save(page.getByRole('button', { name: /Excel/ })));
    expect(rows).toHaveLength(5);
    for (const row of rows) {
      expect([row.thorough_answer, row.vague_answer]).toEqual(['A thorough answer.', 'A vague answer.']);
      expect(row.vague_sample2_answer).toBe('A vague answer.');
      const [thorough, vague] = [row.thorough_answer_judged_json_scores, row.vague_answer_judged_json_scores].map(
        (cell) => JSON.parse(cell ?? '').normalized,
      );
      expect([thorough > 0, vague]).toEqual([true, 0]);
    }
    expect(endpoint.requests.filter(({ model }) => model !== 'examiner')).toHaveLength(20);
  } finally {
    await endpoint.close();
  }
});
