import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { expect, type Locator, type Page } from '@playwright/test';

const REVIEW_PARTS = ['Audit', 'Team'];

/** A button of the top bar: a step, Home or Settings. A step's state is its accessible description. */
export const screenButton = (page: Page, name: string): Locator =>
  page.getByRole('banner').getByRole('button', { name, exact: true });

const reviewParts = (page: Page): Locator => page.getByRole('navigation', { name: 'Parts of Review' });

/** Goes to Cases, Judge (or Grade), Review, Results, Report, Home or Settings, or to Audit or Team within Review. */
export async function showScreen(page: Page, name: string): Promise<void> {
  // Cases can be pressed before a new review has been made, and would then be left for its first step.
  if (name === 'Cases') await expect(screenButton(page, 'Review')).toBeEnabled();
  if (!REVIEW_PARTS.includes(name)) return screenButton(page, name).click();
  if (!(await reviewParts(page).isVisible())) await screenButton(page, 'Review').click();
  await reviewParts(page).getByRole('button', { name, exact: true }).click();
}

/** Every name that `showScreen` takes in the open review. It leaves Review on screen. */
export async function screenNames(page: Page): Promise<string[]> {
  await showScreen(page, 'Review');
  await reviewParts(page).waitFor();
  const parts = await reviewParts(page).getByRole('button').allInnerTexts();
  const steps = await page.locator('.step:enabled .step-name').allTextContents();
  return ['Home', ...steps, ...parts.filter((name) => REVIEW_PARTS.includes(name)), 'Settings'];
}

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
