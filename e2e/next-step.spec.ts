import { expect, test } from './support/app';
import { giveName, queueButton, showScreen } from './support/reviewing';

test('Review leads from unresolved claims through dangers to the audit, and says how long each takes', async ({
  app,
}) => {
  const { page } = app;
  await page.getByRole('button', { name: 'Open the sample' }).click();
  const next = page.getByRole('button', { name: /^Do next/ });
  await expect(next).toHaveText(/Decide what is unresolved About \d+ min$/);
  await expect(page.getByText('Then: Dangerous → Audit')).toBeVisible();
  await expect(queueButton(page, 'Split votes')).toContainText(/\d+ min/);
  await app.checkAccessibility();

  async function finish(queue: string, decide: () => Promise<void>, name?: string) {
    await next.click();
    await expect(queueButton(page, queue)).toHaveAttribute('aria-current', 'true');
    const total = Number(
      /(\d+) left of/.exec(
        await queueButton(page, queue)
          .getByText(/left of/)
          .textContent(),
      )?.[1],
    );
    for (let left = total; left > 0; left--) {
      await decide();
      if (name && left === total) await giveName(page, name);
      await expect(queueButton(page, queue).getByText(new RegExp(`^${left - 1} left of`))).toBeAttached();
    }
  }
  await finish('Unresolved', () => page.locator('.choices button').first().click(), 'Reviewer A');
  await expect(next).toHaveText(/Check the dangers About \d+ min$/);
  await finish('Dangerous', () => page.locator('.choice-confirm').click());
  await expect(next).toContainText('Start an audit');
  await page.getByRole('button', { name: 'Start an audit', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/audit/i);
});

test('Review opens on the recommended queue, though an earlier one has work', async ({ app }) => {
  await app.page.getByRole('button', { name: 'Open the sample' }).click();
  await app.page.locator('.choices button').first().click();
  await giveName(app.page);
  await expect(queueButton(app.page, 'Unresolved').getByText(/^0 left of/)).toBeAttached();
  await showScreen(app.page, 'Team');
  await app.page.getByRole('checkbox', { name: 'Blind' }).uncheck();
  await app.restart({ file: await app.save(app.page.getByRole('button', { name: 'Save the packet' })) });
  await expect(queueButton(app.page, 'Split votes').getByText(/^[1-9]\d* left of/)).toBeAttached();
  await expect(queueButton(app.page, 'Dangerous')).toHaveAttribute('aria-current', 'true');
});
