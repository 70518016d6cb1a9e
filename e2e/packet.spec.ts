import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { giveName, queueButton, showScreen } from './support/reviewing';

test('a colleague who opens the e-mailed packet again is back in her own copy', async ({ app, startApp }) => {
  await app.page.getByRole('button', { name: 'Open the sample' }).click();
  await showScreen(app.page, 'Team');
  await app.page.getByRole('radio', { name: 'A share of the cases' }).check();
  const sent = await app.save(app.page.getByRole('button', { name: 'Save the packet' }));
  const colleague = await startApp();
  /** A mail program saves the attachment anew each time. */
  async function openAttachment(name: string) {
    copyFileSync(sent, join(colleague.folder, name));
    await colleague.drop(join(colleague.folder, name));
  }

  await openAttachment('packet.review');
  await expect(colleague.page.getByRole('heading', { name: /^Case 1 of/ })).toBeVisible();
  await colleague.page.keyboard.press('n');
  await giveName(colleague.page, 'Reviewer B');
  await expect(colleague.page.getByText(/^Saved: /)).toBeVisible();
  const progress = await queueButton(colleague.page, 'All')
    .getByText(/left of/)
    .textContent();

  await colleague.restart();
  await openAttachment('packet (1).review');
  await expect(colleague.page.getByText(/your own copy was opened.*packet\.review/)).toBeVisible();
  await expect(queueButton(colleague.page, 'All')).toContainText(progress);
  await colleague.page.keyboard.press('Shift+K');
  await expect(colleague.page.getByRole('heading', { name: /^Case \d+ \((\d+) of \1\)$/ })).toBeVisible();
});
