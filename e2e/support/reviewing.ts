import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { expect, type Locator, type Page } from '@playwright/test';

export const screenButton = (page: Page, name: string): Locator =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name, exact: true });

export const showScreen = (page: Page, name: string): Promise<void> => screenButton(page, name).click();

export const queueButton = (page: Page, name: string): Locator =>
  page.getByRole('navigation', { name: 'Queues' }).getByRole('button', { name: new RegExp(`^${name}`) });

export const currentClaim = (page: Page): Locator => page.locator('.claim[aria-current]');

export const claimRow = (page: Page, words: string): Locator =>
  page.locator('.claim').filter({ has: page.locator('.claim-text', { hasText: words }) });

export const shownScore = (page: Page): Locator => page.getByRole('status', { name: 'Score' }).locator('strong');

export async function openQueue(page: Page, name: string): Promise<void> {
  await queueButton(page, name).click();
  await expect(queueButton(page, name)).toHaveAttribute('aria-current', 'true');
}

/** Types a name into the dialog that the first decision opens. */
export async function giveName(page: Page, name = 'Reviewer A'): Promise<void> {
  await expect(page.getByRole('dialog').getByLabel('Your name')).toBeFocused();
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Writes cases as a workbook. A `rubrics` list becomes the JSON that GAPS keeps in a cell. */
export function writeCases(folder: string, cases: Record<string, unknown>[]): string {
  const rows = cases.map((row) => ({ ...row, rubrics: JSON.stringify(row.rubrics) }));
  const path = join(folder, 'cases.xlsx');
  const book = utils.book_new();
  utils.book_append_sheet(book, utils.json_to_sheet(rows), 'Cases');
  writeFileSync(path, write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true }));
  return path;
}
