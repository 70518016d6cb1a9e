import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, expect, test } from './support/app';

/** Opens the sample and quits, which leaves a review that another laptop can be given. */
async function reviewMadeBy(app: App) {
  await app.page.getByRole('button', { name: 'Open the sample', exact: true }).click();
  const name = 'Sample (rubric).review';
  await expect(app.page.getByRole('contentinfo')).toContainText(name);
  await app.restart();
  return { name, path: join(app.reviewsFolder, name) };
}

test('a colleague’s review is dropped on the window, and its live path shows, also after a reload', async ({
  app,
  startApp,
}) => {
  const { name, path } = await reviewMadeBy(await startApp());
  const original = readFileSync(path);
  await expect(app.page.getByRole('button', { name: 'Open the sample', exact: true })).toBeVisible();
  await app.drop(path);

  const live = app.kind === 'browser' ? join(app.reviewsFolder, name) : path;
  await expect(app.page.getByRole('contentinfo')).toContainText(live);
  if (app.kind === 'browser') await expect(app.page.getByText(`it was copied to ${live}`).first()).toBeVisible();
  await app.page.reload();
  await expect(app.page.getByRole('contentinfo')).toContainText(live);
  if (app.kind === 'browser') expect(readFileSync(path).equals(original)).toBe(true);
});

test('a review named at launch opens where it is, and again after the process is killed', async ({ app, startApp }) => {
  const { path } = await reviewMadeBy(await startApp());
  await app.restart({ file: path });
  await expect(app.page.getByRole('contentinfo')).toContainText(path);
  await app.kill();
  await app.restart({ file: path });
  await expect(app.page.getByRole('contentinfo')).toContainText(path);
});

test('a file is saved and chosen again through the host’s own dialogs', async ({ app }) => {
  await app.checkAccessibility();
  const template = await app.save(app.page.getByRole('button', { name: 'Download a template' }));
  expect(template).toMatch(/\.xlsx$/);
  await app.choose(template, app.page.getByRole('button', { name: /^Open a file/ }));
  await expect(app.page.getByRole('heading', { level: 1 })).toContainText('Import');
});

test('a browser says why it cannot take a dropped folder', async ({ app }) => {
  test.skip(app.kind === 'desktop', 'The desktop window is given a folder’s path.');
  await expect(app.page.getByRole('button', { name: 'Open the sample', exact: true })).toBeVisible();
  await app.drop(app.dataFolder);
  await expect(app.page.getByText('If it is a folder, drop the files inside it').first()).toBeVisible();
});
