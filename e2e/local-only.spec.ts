import { join } from 'node:path';
import { expect, test } from './support/app';
import { runCommand } from './support/command';
import { startFakeEndpoint } from './support/fake-endpoint';
import { inventedCases, writeRows } from './support/invented-cases';
import { addModels, showJudge } from './support/judges';
import { showScreen } from './support/reviewing';
import { scriptedPanel } from './support/scripted-panel';

test('she is told what is unmasked before it leaves, and locks the review to this computer', async ({ app }) => {
  // The patient is invented. A model with this name counts as elsewhere, though its server is the test's own.
  const rows = inventedCases(2).with(0, {
    ...inventedCases(1)[0],
    question: 'Mrs. Ada Quill, MRN 4419207, has a cough. Why?',
  });
  const endpoint = await startFakeEndpoint({ reply: () => '', models: ['big:cloud'] });
  const near = await startFakeEndpoint({ reply: scriptedPanel({ met: () => true }) });
  const path = await writeRows(join(app.folder, 'cases.xlsx'), rows);
  // The Import screen would mask her. A command only warns, and leaves the choice open.
  await runCommand(['run', path, '--judge-models', 'near', '--base-url', near.url], { cwd: app.folder });
  await near.close();
  await app.restart({ file: join(app.folder, 'cases.review') });
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');
  await showJudge(page);
  await addModels(page, endpoint.url, ['big:cloud']);
  await expect(page.getByText('Name: Ada Quill')).toBeVisible();

  await button('Send a copy').click();
  await expect(dialog.getByText('Record number: 4419207')).toBeVisible();
  await app.save(button('Save it anyway'));

  await button('Lock to this computer').click();
  await app.checkAccessibility();
  await dialog.getByRole('button', { name: 'Lock to this computer' }).click();
  await expect(page.getByText('big:cloud runs at ollama.com')).toBeVisible();
  await expect(button('Start the run')).toBeDisabled();
  await app.checkAccessibility();
  await showScreen(page, 'Team');
  await expect(button('Save the packet')).toBeDisabled();

  await button('This computer only').click();
  await button('Lift the lock').click();
  await expect(button('Save the packet')).toBeEnabled();
  await expect(page.getByText('Name: Ada Quill')).toBeVisible();
  await button('Go and mask them').click();
  await expect(button('Mask or keep')).toBeVisible();
  expect(endpoint.requests).toHaveLength(0);
  await endpoint.close();
});
