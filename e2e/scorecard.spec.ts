import { join } from 'node:path';
import { expect, test } from './support/app';
import { runCommand } from './support/command';
import { startFakeEndpoint } from './support/fake-endpoint';
import { addModels } from './support/judges';
import { labelledCasesJudge, writeLabelledCases } from './support/labelled-cases';
import { showScreen } from './support/reviewing';

test('she tries a judge on labelled cases with 12 claims a request and with 1, stopping once on the way', async ({
  app,
}) => {
  let admitted = 10;
  const endpoint = await startFakeEndpoint({
    models: ['hasty', 'kind'],
    reply: (request) => (request.index < admitted ? labelledCasesJudge(request) : { stall: 'headers' }),
  });
  try {
    const file = join(app.folder, 'labels.review');
    await runCommand(['export', writeLabelledCases(join(app.folder, 'labels.csv')), '-o', file], { cwd: app.folder });
    await app.restart({ file });
    const { page } = app;
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await showScreen(page, 'Grade');
    await button('Try AI models…').click();
    await addModels(page, endpoint.url, ['hasty', 'kind']);
    await page.getByRole('checkbox', { name: 'Also one claim a request' }).check();
    await expect(page.getByText('112 requests')).toBeVisible();
    await app.checkAccessibility();
    await button('Start the trial').click();

    await expect(page.getByRole('table', { name: 'By model' })).toBeVisible();
    await button('Stop the trial').click();
    await expect(page.getByText('The trial stopped.')).toBeVisible();
    admitted = Number.POSITIVE_INFINITY;
    await button('Try AI models…').click();
    await button('Start the trial').click();
    const finding = page.getByText('by 17.8 to 35.6 claims in 100');
    await expect(finding).toBeVisible();
    await app.checkAccessibility();

    await showScreen(page, 'Results');
    await page.getByRole('tab').last().click();
    const row = page
      .getByRole('table', { name: 'Against the people’s majority' })
      .getByRole('row', { name: 'kind, 12 claims' });
    await expect(row).toContainText('Lenient');
  } finally {
    await endpoint.close();
  }
});
