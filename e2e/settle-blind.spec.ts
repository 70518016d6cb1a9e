import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from './support/app';
import { runCommand } from './support/command';
import { currentClaim, giveName, showScreen } from './support/reviewing';

test("an audit's disagreement is settled blind, and the methods statement says so", async ({ app }) => {
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  await button('Open the sample').click();
  const file = await app.save(button('Send a copy'));
  const command = async (...args: string[]) => expect((await runCommand(args, { cwd: app.folder })).code).toBe(0);
  await command('audit', file, '--share', '0.2', '--seed', '7', '-o', 'audit.csv');
  const sheet = readFileSync(join(app.folder, 'audit.csv'), 'utf8');
  const rows = Papa.parse<object>(sheet, { header: true, skipEmptyLines: true }).data;
  for (const [reviewer, first] of [
    ['Reviewer B', 'Met'],
    ['Reviewer C', 'Not Met'],
  ]) {
    const filled = rows.map((row, place) => ({ ...row, reviewer, decision: place === 0 ? first : 'Met' }));
    writeFileSync(join(app.folder, `${reviewer}.csv`), Papa.unparse(filled));
  }
  await command('merge', file, 'Reviewer B.csv', 'Reviewer C.csv');

  await app.restart({ file });
  await showScreen(app.page, 'Audit');
  await button('Settle blind').click();
  await giveName(app.page);
  await expect(currentClaim(app.page).getByText(/^Reviewer [BC]$/)).toHaveCount(2);
  await expect(app.page.getByRole('main')).not.toContainText(/Model [ABC]|Judge \d/);
  await app.page.keyboard.press('n');
  await button('Back to the audit').click();
  await button('See the corrected scores').click();
  await app.page.getByRole('tab').last().click();
  await expect(app.page.getByText('1 disagreement was settled blind')).toBeVisible();
});
