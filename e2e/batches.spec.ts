import { join } from 'node:path';
import { expect, test } from './support/app';
import { answerFile, type Fate, joinLines, startBatchService } from './support/batch-service';
import { startFakeEndpoint } from './support/fake-endpoint';
import { holdsClaim, inventedCases, writeRows } from './support/invented-cases';
import { addModels, openRunOptions, showJudge } from './support/judges';
import { screenButton } from './support/reviewing';
import { scriptedPanel } from './support/scripted-panel';

test('she carries some requests as files, sends the rest at half price, and finds them at the next launch', async ({
  app,
}) => {
  const endpoint = await startFakeEndpoint({ reply: scriptedPanel({ met: holdsClaim }), models: ['alpha'] });
  let fate: Fate = 'waits';
  const service = await startBatchService({ upstream: endpoint.url, fate: () => fate });
  const button = (name: string) => app.page.getByRole('button', { name, exact: true });
  const shows = (words: string | RegExp) => expect(app.page.getByText(words).first()).toBeVisible();
  try {
    await app.drop(await writeRows(join(app.folder, 'cases.xlsx'), inventedCases(4)));
    await button('Create the review').click();
    await addModels(app.page, service.url, ['alpha']);
    await openRunOptions(app.page);
    await app.page.getByRole('checkbox', { name: 'Look for irrelevant content' }).uncheck();
    await shows('8 requests');

    await button('Carry the requests as files').click();
    const requests = await app.save(button('Save for alpha'));
    await shows('Saved 8 requests');
    await expect(screenButton(app.page, 'Judge')).toContainText('Waiting for files');
    await expect(button('Bring back the results')).toBeAttached();
    await app.choose(requests, button('Choose result files'));
    await shows('holds requests, so nothing was taken in');
    const results = await answerFile(endpoint.url, requests, (lines) => joinLines(lines.slice(0, 4)).slice(0, -30));
    await app.choose(results, button('Choose result files'));
    await shows('Took in 3 replies. 5 requests are left for the next round.');
    await shows('It may have been cut off');
    await app.checkAccessibility();
    await app.page.keyboard.press('Escape');
    expect(service.live).toHaveLength(0);

    await button('Half price, ready within a day').click();
    await shows('outside any zero-retention agreement');
    await button('Send the batch').click();
    await shows('You can close this computer');
    await shows('0 of 4');
    await expect(button('Start the run')).toBeHidden();
    await expect(screenButton(app.page, 'Judge')).toContainText('Waiting for a batch');
    await shows('Cost so far');
    const note = app.page.getByText('keep the models and options with which it was sent');
    await expect(note).toBeHidden();
    await app.page.getByRole('checkbox', { name: 'Under test: alpha' }).check();
    await expect(note).toBeVisible();
    await app.checkAccessibility();

    await app.kill();
    fate = 'completed';
    await app.restart();
    await shows('cases: The batch is finished.');
    await app.restart({ file: join(app.reviewsFolder, 'cases.review') });
    await showJudge(app.page);
    await shows('The batch is finished');
    await expect(screenButton(app.page, 'Judge')).toContainText('Done');
    expect([service.live.length, service.batches.length, service.billed.length, service.files.size]).toEqual([
      1, 1, 4, 0,
    ]);
  } finally {
    await Promise.all([service.close(), endpoint.close()]);
  }
});
