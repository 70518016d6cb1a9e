import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { type FakeEndpoint, type FakeEndpointOptions, startFakeEndpoint } from './support/fake-endpoint';
import { inventedCases, writeRows } from './support/invented-cases';
import { addModels, showJudge } from './support/judges';
import { showScreen } from './support/reviewing';
import { scriptedPanel } from './support/scripted-panel';

let endpoint: FakeEndpoint | undefined;
test.afterEach(() => endpoint?.close());

async function serve() {
  const reply = scriptedPanel({ met: () => true, answer: () => 'An answer.' });
  const options: FakeEndpointOptions = { reply, models: ['alpha', 'beta'], key: 'right' };
  endpoint = await startFakeEndpoint(options);
  return { options, url: endpoint.url, requests: endpoint.requests };
}

const button = (page: Page, name: string | RegExp) => page.getByRole('main').getByRole('button', { name, exact: true });
const tick = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });
const shows = (page: Page, words: string | RegExp) => expect(page.getByText(words).first()).toBeVisible();
const state = (page: Page, name: string) => expect(page.getByRole('heading', { name, exact: true })).toBeVisible();

test("the sample's judges are listed, outlast a wrong key, and come back by Undo", async ({ app }) => {
  const { page } = app;
  const { options, url } = await serve();
  const own = ['Judge 1', 'Judge 2', 'Judge 3'];
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await showJudge(page);
  await addModels(page, url, ['alpha'], 'right');
  for (const name of own) await expect(tick(page, `Judge: ${name}`)).toBeChecked();
  for (const name of own) await tick(page, `Judge: ${name}`).uncheck();
  await shows(page, '36 of 36 scored answers will have no score');
  await app.checkAccessibility();

  options.key = 'changed';
  await button(page, 'Start the run').click();
  await state(page, 'Stopped');
  await shows(page, 'The scores are still those of the earlier judges');
  await expect(tick(page, 'Judge: alpha')).toBeChecked();
  options.key = 'right';
  await button(page, 'Resume').click();
  await state(page, 'Finished');
  await button(page, 'Undo the last change of models').click();
  await expect(tick(page, 'Judge: Judge 2')).toBeChecked();
  await expect(tick(page, 'Judge: alpha')).not.toBeChecked();
});

test('a key, a model under test and a provider can each be changed without harm', async ({ app }) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const { url } = await serve();
  await app.drop(await writeRows(join(app.folder, 'cases.xlsx'), inventedCases(1)));
  await button(page, 'Create the review').click();
  await addModels(page, url, ['alpha', 'beta'], 'right');

  await button(page, 'Add models').click();
  await dialog.getByLabel('Provider').selectOption('custom');
  await dialog.getByLabel('Address').fill(url);
  await dialog.getByLabel('API key').fill('wrong');
  await dialog.getByRole('button', { name: 'Connect' }).click();
  await expect(dialog.getByRole('alert')).toContainText('did not accept the API key');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await button(page, 'Test connection: alpha').click();
  await shows(page, 'Connected.');
  await button(page, /^Change the address or key/).click();
  await dialog.getByLabel('API key').fill('right');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Connected.')).toHaveCount(0);

  async function rename(from: string, to: string) {
    await button(page, `Edit: ${from}`).click();
    await dialog.getByLabel('Model name').fill(to);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(tick(page, `Under test: ${to}`)).toBeChecked();
  }
  await tick(page, 'Judge: beta').uncheck();
  await tick(page, 'Under test: beta').check();
  await rename('beta', 'btea');
  await button(page, 'Start the run').click();
  await state(page, 'Stopped');
  await rename('btea', 'beta');
  await shows(page, 'btea_answer has no answers, and will leave the review.');
  await button(page, 'Resume').click();
  await state(page, 'Finished');

  await button(page, /^Change the address or key/).click();
  await dialog.getByRole('button', { name: 'Remove with its models' }).click();
  await expect(dialog).toContainText('These models will be removed too: alpha, beta.');
  await dialog.getByRole('button', { name: 'Remove', exact: true }).click();
  await shows(page, 'Not set up here');
  await expect(tick(page, 'Judge: alpha')).toBeChecked();
  await shows(page, /Nothing is left|nothing left/i);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await tick(page, 'Under test: beta').uncheck();
  await shows(page, 'beta_answer will leave the results, with 1 answer and 1 score.');
  await button(page, 'Start the run').click();
  await button(page, 'Undo the last change of models').click();
  await expect(tick(page, 'Under test: beta')).toBeChecked();
});

test("other points and a claim's level say what they touch, and can be cancelled or undone", async ({ app }) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await page.getByRole('button', { name: 'Edit the claim' }).first().click();
  await expect(dialog).toContainText('If you retire it:');
  const isDefect = (await dialog.getByLabel('Level').inputValue()).startsWith('S');
  await dialog.getByLabel('Level').selectOption(isDefect ? 'A3' : 'S2');
  await expect(dialog).toContainText(/\d+ votes will stay in the file but stop counting/);
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await showScreen(page, 'Settings');
  const deduct = page.getByLabel('Deduct points for irrelevant content');
  await deduct.uncheck();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(deduct).toBeChecked();
  await page.getByLabel('S4', { exact: true }).fill('8');
  await button(page, 'Apply points').click();
  await expect(dialog).toContainText(/Did you mean -8\?.*This changes \d+ of 36 scores/);
  await app.checkAccessibility();
  await dialog.getByRole('button', { name: 'Apply', exact: true }).click();
  await button(page, 'Undo the last change of settings').click();
  await expect(page.getByLabel('S4', { exact: true })).toHaveValue('-4');
  await expect(page.getByText('Did you mean')).toHaveCount(0);
});
