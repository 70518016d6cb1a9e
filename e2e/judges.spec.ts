import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { type FakeEndpoint, type FakeEndpointOptions, startFakeEndpoint } from './support/fake-endpoint';
import { inventedCases, writeRows } from './support/invented-cases';
import { addModels, showJudge } from './support/judges';
import { showScreen } from './support/reviewing';
import { routeCalls } from './support/route-calls';
import { scriptedPanel } from './support/scripted-panel';

const models = ['alpha', 'beta', 'gamma'];
const panel = scriptedPanel({ met: () => true });
const endpoints: FakeEndpoint[] = [];

async function serve(options: Partial<FakeEndpointOptions> = {}) {
  const endpoint = await startFakeEndpoint({ reply: panel, models, ...options });
  endpoints.push(endpoint);
  return endpoint;
}

test.afterEach(() => Promise.all(endpoints.splice(0).map((endpoint) => endpoint.close())));

const button = (page: Page, name: string | RegExp) => page.getByRole('main').getByRole('button', { name, exact: true });

async function openSampleJudges(page: Page) {
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await showJudge(page);
}

test('a run is estimated, paused, killed and resumed without asking twice', async ({ app }) => {
  let admitted = 20;
  const endpoint = await serve({
    reply: (request) => (request.index < admitted ? panel(request) : { stall: 'headers' }),
  });
  await openSampleJudges(app.page);
  await addModels(app.page, endpoint.url, models);
  await expect(app.page.getByText('New votes by alpha, beta, gamma may change the 36 present scores')).toBeVisible();
  await app.page.getByText('Run options').click();
  await app.page.getByRole('checkbox', { name: 'Look for irrelevant content' }).uncheck();
  await app.page.getByLabel('Requests at once').fill('4');
  await expect(app.page.getByText('108 requests')).toBeVisible();
  await app.checkAccessibility();

  await button(app.page, 'Start the run').click();
  await expect(app.page.getByRole('main').getByText('20 of 108')).toBeVisible();
  await button(app.page, 'Pause').click();
  await expect(app.page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await app.checkAccessibility();

  await app.kill();
  admitted = Number.POSITIVE_INFINITY;
  await app.restart({ file: join(app.reviewsFolder, 'Sample (rubric).review') });
  await showJudge(app.page);
  await expect(app.page.getByText('88 requests')).toBeVisible();
  await button(app.page, 'Resume').click();
  await expect(app.page.getByRole('heading', { name: 'Finished', exact: true })).toBeVisible();
  expect(endpoint.requests).toHaveLength(108 + 4);
});

test('a wrong key and a wrong model name are each said once, and mended', async ({ app }) => {
  const options = { reply: panel, models, key: 'first-key' };
  const endpoint = await startFakeEndpoint(options);
  endpoints.push(endpoint);
  const { page } = app;
  await openSampleJudges(page);
  await addModels(page, endpoint.url, models, 'first-key');
  await button(page, 'Edit: gamma').click();
  await page.getByLabel('Model name').fill('delta');
  await page.getByLabel('Price of input').fill('2');
  await page.getByLabel('Price of output').fill('8');
  await page.getByRole('button', { name: 'Save' }).click();
  await button(page, 'Test connection: delta').click();
  await expect(page.getByText('has no model named "delta"')).toBeVisible();

  options.key = 'second-key';
  await button(page, 'Start the run').click();
  await expect(page.getByRole('heading', { name: 'Stopped' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText(/Paused: alpha, beta, delta.*did not accept the API key/);
  await app.checkAccessibility();

  await button(page, /^Change the address or key/).click();
  await page.getByLabel('API key').fill('second-key');
  await page.getByRole('button', { name: 'Save' }).click();
  await button(page, 'Edit: delta').click();
  await page.getByLabel('Model name').fill('gamma');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Resume').click();
  await expect(page.getByRole('heading', { name: 'Finished', exact: true })).toBeVisible();
});

test('a local server is found, and config_model.yaml is imported', async ({ app }) => {
  const ollama = await serve({ routes: { '/v1/models': { data: [{ id: 'alpha', owned_by: 'library' }] } } });
  await app.restart({ env: { SECOND_OPINION_LOCAL_SERVERS: ollama.url } });
  const { page } = app;
  await showScreen(page, 'Judge');
  await button(page, `Choose models: ${ollama.url}`).click();
  await page.getByRole('checkbox', { name: 'alpha' }).check();
  await app.checkAccessibility();
  await page.getByRole('button', { name: 'Add 1 model' }).click();

  const files = {
    'config_model.yaml': 'models:\n  mine: {model: beta, api_base_env: BASE}',
    '.env': `BASE=${ollama.url}`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(app.folder, name), content);
  await app.choose(
    Object.keys(files).map((name) => join(app.folder, name)),
    button(page, 'Import from GAPS'),
  );
  await button(page, 'Test connection: mine').click();
  await expect(page.getByText('Connected.')).toBeVisible();
  expect(ollama.requests.map(({ model }) => model)).toEqual(['beta']);
});

test('a wrong key is said beside its field, and an audit with nothing judged leads to the judges', async ({ app }) => {
  const endpoint = await serve({ reply: panel, models, key: 'right-key' });
  await app.restart({ file: await writeRows(join(app.folder, 'cases.xlsx'), inventedCases(1)) });
  const { page } = app;
  await button(page, 'Create the review').click();
  await showScreen(page, 'Audit');
  await expect(button(page, 'Choose judges')).toBeVisible();
  await button(page, 'Choose judges').click();

  await button(page, 'Add models').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Provider').selectOption('custom');
  await dialog.getByLabel('Address').fill(endpoint.url);
  await dialog.getByLabel('API key').fill('wrong-key');
  await dialog.getByRole('button', { name: 'Connect' }).click();
  await expect(dialog.getByRole('alert')).toContainText('did not accept the API key');
  await expect(dialog.getByRole('button', { name: "Type the model's name" })).toBeVisible();
  await dialog.getByLabel('API key').fill('right-key');
  await dialog.getByRole('button', { name: 'Connect' }).click();
  await expect(dialog.getByRole('checkbox', { name: 'gamma' })).toBeVisible();
});

test('a run that is started at once has every model that was just added', async ({ app }) => {
  test.skip(app.kind === 'desktop', 'Its calls are not requests that a journey can hold back.');
  const { page } = app;
  const endpoint = await serve();
  await openSampleJudges(page);
  await expect(button(page, 'Add models')).toBeVisible();
  // The list is read after each model is saved. Those that hold the last model come late, as on a busy machine.
  await routeCalls(page, async (route) => {
    if (!route.request().postData()?.includes('judges.list"')) return route.continue();
    const response = await route.fetch();
    if ((await response.text()).includes('gamma')) await new Promise((resolve) => setTimeout(resolve, 1500));
    await route.fulfill({ response });
  });
  await addModels(page, endpoint.url, models);
  expect(await page.getByRole('checkbox', { name: /gamma/, checked: true }).count()).toBe(1);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
