import { expect, type Page } from '@playwright/test';
import { screenButton, showScreen } from './reviewing';

/** On the Judge screen, connects to an endpoint and adds the models that it lists under these names. */
export async function addModels(page: Page, url: string, models: string[], key = ''): Promise<void> {
  await page.getByRole('button', { name: 'Add models', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Provider').selectOption('custom');
  await dialog.getByLabel('Address').fill(url);
  await dialog.getByLabel('API key').fill(key);
  await dialog.getByRole('button', { name: 'Connect' }).click();
  for (const name of models) await dialog.getByRole('checkbox', { name, exact: true }).check();
  await dialog.getByRole('button', { name: /^Add \d+ model/ }).click();
  await expect(dialog.getByLabel('Address')).toBeHidden();
}

/** Judge can be opened with no review, so this first waits for the one that is being opened. */
export async function showJudge(page: Page): Promise<void> {
  await expect(screenButton(page, 'Review')).toBeEnabled();
  await showScreen(page, 'Judge');
}

export async function openRunOptions(page: Page): Promise<void> {
  const summary = page.getByText('Run options');
  if (!(await summary.evaluate((element) => element.closest('details')?.open))) await summary.click();
}
