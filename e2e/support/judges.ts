import { expect, type Page } from '@playwright/test';

/** On the Judges screen, connects to an endpoint and adds the models that it lists under these names. */
export async function addModels(page: Page, url: string, models: string[], key = ''): Promise<void> {
  await page.getByRole('button', { name: 'Add models', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Provider').selectOption('custom');
  await dialog.getByLabel('Address').fill(url);
  await dialog.getByLabel('API key').fill(key);
  await dialog.getByRole('button', { name: 'Connect' }).click();
  for (const name of models) await dialog.getByRole('checkbox', { name, exact: true }).check();
  await dialog.getByRole('button', { name: /^Add \d+ model/ }).click();
  await expect(dialog).toBeHidden();
}
