import { join } from 'node:path';
import { expect, test } from './support/app';
import { startFakeEndpoint } from './support/fake-endpoint';
import { inventedCases, writeRows } from './support/invented-cases';
import { addModels, openRunOptions } from './support/judges';
import { scriptedPanel } from './support/scripted-panel';

test('votes of another set-up are reused with a word, and asked again only once she says so', async ({ app }) => {
  const endpoint = await startFakeEndpoint({ reply: scriptedPanel({ met: () => true }), models: ['alpha'] });
  try {
    const { page } = app;
    await app.drop(await writeRows(join(app.folder, 'cases.xlsx'), inventedCases(1)));
    await page.getByRole('button', { name: 'Create the review' }).click();
    await addModels(page, endpoint.url, ['alpha']);
    await page.getByRole('button', { name: 'Start the run' }).click();
    await expect.poll(() => endpoint.requests.length).toBe(4);

    const claimsPerRequest = async (count: string) => {
      await expect(page.getByRole('button', { name: 'See the results' })).toBeVisible();
      await openRunOptions(page);
      await page.getByLabel('Claims in one request').fill(count);
      await expect(
        page.getByText('8 earlier votes were given with another set-up (claims in a request)'),
      ).toBeVisible();
    };
    await claimsPerRequest('2');
    const again = page.getByRole('checkbox', { name: 'Ask again for those 8 votes' });
    await again.check();
    await expect(page.getByText('4 requests')).toBeVisible();
    await app.checkAccessibility();
    await page.getByRole('button', { name: 'Start the run' }).click();
    await expect.poll(() => endpoint.requests.length).toBe(8);

    await claimsPerRequest('1');
    await expect(again).not.toBeChecked();
  } finally {
    await endpoint.close();
  }
});
