import { join } from 'node:path';
import { expect, test } from './support/app';
import { startFakeEndpoint } from './support/fake-endpoint';
import { inventedCases, writeRows } from './support/invented-cases';
import { addModels, openRunOptions, showJudge } from './support/judges';
import { scriptedPanel } from './support/scripted-panel';

test('Resume keeps what was spent, and takes the budget and the judges that the screen shows now', async ({ app }) => {
  const panel = scriptedPanel({ met: () => true });
  const usage = { prompt_tokens: 90_000, completion_tokens: 10_000 };
  const endpoint = await startFakeEndpoint({
    reply: (request) => ({ content: panel(request), usage }),
    models: ['alpha', 'beta'],
  });
  const button = (name: string) => app.page.getByRole('main').getByRole('button', { name, exact: true });
  const shows = (words: string) =>
    expect(app.page.getByRole('main').getByText(words, { exact: true }).first()).toBeVisible();
  async function setBudget(tokens: string) {
    await openRunOptions(app.page);
    await app.page.getByLabel('Stop at this many tokens').fill(tokens);
  }
  try {
    await app.drop(await writeRows(join(app.folder, 'cases.xlsx'), inventedCases(3)));
    await button('Create the review').click();
    await addModels(app.page, endpoint.url, ['alpha']);
    await setBudget('150000');
    await app.page.getByRole('checkbox', { name: 'Look for irrelevant content' }).uncheck();
    await app.page.getByLabel('Requests at once').fill('1');
    await button('Start the run').click();
    await shows('Stopped');
    await shows('2 of 6');

    await app.restart({ file: join(app.reviewsFolder, 'cases.review') });
    await showJudge(app.page);
    await shows('200K');
    await expect(app.page.getByLabel('Stop at this many tokens')).toBeVisible();
    await app.page.getByLabel('Stop at this cost').fill('0');
    await expect(app.page.getByText('give a cost above 0')).toBeVisible();
    await app.page.getByLabel('Stop at this cost').fill('');
    await app.checkAccessibility();
    await button('Resume').click();
    await shows('Stopped');
    expect(endpoint.requests).toHaveLength(2);

    await setBudget('5000000');
    await addModels(app.page, endpoint.url, ['beta']);
    await button('Resume').click();
    await shows('Finished');
    await shows('12 of 12');
    await shows('1.2M');
  } finally {
    await endpoint.close();
  }
});
