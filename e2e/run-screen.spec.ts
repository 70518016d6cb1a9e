import { join } from 'node:path';
import { lockReview } from '../electron/engine/store/lock';
import { type App, expect, test } from './support/app';
import { type FakeEndpoint, type FakeEndpointOptions, startFakeEndpoint } from './support/fake-endpoint';
import { gate } from './support/gate';
import { inventedCases, writeRows } from './support/invented-cases';
import { addModels, openRunOptions, showJudge } from './support/judges';
import { showScreen } from './support/reviewing';
import { routeCalls } from './support/route-calls';
import { scriptedPanel } from './support/scripted-panel';

const panel = scriptedPanel({ met: () => true });
let endpoint: FakeEndpoint;
test.afterEach(() => endpoint.close());

const button = ({ page }: App, name: string) => page.getByRole('main').getByRole('button', { name, exact: true });
const card = ({ page }: App, name: string) => page.getByRole('region', { name, exact: true });

const expectClosed = (app: App) =>
  expect(() => lockReview(join(app.reviewsFolder, 'cases.review'))()).toPass({ timeout: 30_000 });

async function setUp(
  app: App,
  rows: Parameters<typeof writeRows>[1],
  models: string[],
  reply: FakeEndpointOptions['reply'],
) {
  endpoint = await startFakeEndpoint({ reply, models });
  await app.drop(await writeRows(join(app.folder, 'cases.xlsx'), rows));
  await button(app, 'Create the review').click();
  await addModels(app.page, endpoint.url, models);
  await openRunOptions(app.page);
  await app.page.getByRole('checkbox', { name: 'Look for irrelevant content' }).uncheck();
}

test('a run stays in sight from another review, goes on with other ticks, and starts again for a new claim', async ({
  app,
}) => {
  const { page } = app;
  const replies = gate();
  await setUp(app, inventedCases(2), ['alpha', 'beta'], async (request) => {
    if (request.index >= 2) await replies.opened;
    return panel(request);
  });
  await button(app, 'Start the run').click();
  await expect(card(app, 'Running')).toContainText('2 of 8');

  await showScreen(page, 'Home');
  await button(app, 'Open the sample').click();
  await expect(page.getByRole('contentinfo')).toContainText('model-written');
  await page.getByRole('contentinfo').getByRole('button', { name: 'cases · Judging 2 of 8' }).click();

  await button(app, 'Pause').click();
  await expect(card(app, 'Left to ask')).toContainText('6 requests');
  await page.getByRole('checkbox', { name: 'Judge: beta' }).uncheck();
  const left = 4 - endpoint.requests.slice(0, 2).filter(({ model }) => model === 'alpha').length;
  await expect(card(app, 'Left to ask')).toContainText(`${left} requests`);
  await expect(card(app, 'Paused')).toBeVisible();
  await button(app, 'Resume').click();
  await expect(button(app, 'Pause')).toBeVisible();
  await showScreen(page, 'Home');
  await button(app, 'Open the sample').click();
  await expect(page.getByRole('contentinfo')).toContainText('model-written');
  replies.open();
  await expect(page.getByText('The run of "cases" has finished.')).toBeVisible();
  // Its review is closed, so that a command or a colleague can open it.
  await expectClosed(app);

  await app.restart({ file: join(app.reviewsFolder, 'cases.review') });
  await button(app, 'Add a claim').click();
  const dialog = app.page.getByRole('dialog');
  await dialog.getByRole('textbox').first().fill('Arranges a follow-up visit');
  await dialog.getByRole('button', { name: 'Add', exact: true }).click();
  await app.page.getByLabel('Your name').fill('Reviewer A');
  await app.page.keyboard.press('Enter');
  await expect(dialog).toHaveCount(0);
  await showScreen(app.page, 'Judge');
  await expect(card(app, 'Finished')).toContainText(`${2 + left} of ${2 + left}`);
  await expect(card(app, 'Left to ask')).toContainText('2 requests');
  await button(app, 'Start the run').click();
  await expect(card(app, 'Finished')).toContainText('2 of 2');
  await expect(button(app, 'Start the run')).toBeHidden();
});

test('a review is closed when its run ends just as she leaves it', async ({ app }) => {
  const { page } = app;
  const [replies, closing] = [gate(), gate()];
  await setUp(app, inventedCases(1), ['alpha'], async (request) => {
    await replies.opened;
    return panel(request);
  });
  test.skip(app.kind === 'desktop', 'Only calls over HTTP can be held back.');
  await button(app, 'Start the run').click();
  await expect(card(app, 'Running')).toBeVisible();
  // The engine declines to close a review that is being judged, and the run ends before the tab hears so.
  await routeCalls(page, async (route) => {
    if (!route.request().postData()?.includes('review.close')) return route.continue();
    const response = await route.fetch();
    replies.open();
    await closing.opened;
    await route.fulfill({ response });
  });
  await showScreen(page, 'Home');
  await button(app, 'Open the sample').click();
  await expect(page.getByText('The run of "cases" has finished.')).toBeVisible();
  closing.open();
  await expectClosed(app);
});

test('an answer that a filter blocked says so, and offers nothing to decide', async ({ app }) => {
  const { page } = app;
  const rows = inventedCases(1).map(({ question, rubrics }) => ({ question, rubrics }));
  await setUp(app, rows, ['alpha', 'tested'], () => ({ content: null, finishReason: 'content_filter' }));
  await page.getByRole('checkbox', { name: 'Under test: tested' }).check();
  await page.getByRole('checkbox', { name: 'Judge: tested' }).uncheck();
  await button(app, 'Start the run').click();
  await expect(card(app, 'Finished')).toBeVisible();
  await expect(card(app, '1 answer could not be had')).toContainText('content filter');
  await expect(button(app, 'Decide them myself')).toBeHidden();
  await showScreen(page, 'Cases');
  await button(app, 'Asked, but no answer').click();
  await expect(page.getByText("The provider's content filter blocked this text.")).toBeVisible();
  await expect(page.getByText('has not been asked yet')).toBeHidden();
});

test('claims that a filter left without a vote can be decided', async ({ app }) => {
  await setUp(app, inventedCases(1), ['alpha'], () => ({ content: null, finishReason: 'content_filter' }));
  await button(app, 'Start the run').click();
  await expect(card(app, 'Finished')).toBeVisible();
  await button(app, 'Decide them myself').click();
  await expect(app.page.locator('.claim[aria-current]')).toContainText('content filter');
});

test('an address that is changed in one tab is the one that another tab shows', async ({ app }) => {
  test.skip(app.kind !== 'browser', 'The desktop app has one window.');
  await setUp(app, inventedCases(1), ['alpha'], panel);
  await expect(card(app, 'Before you start')).toContainText('This computer');
  const other = await app.page.context().newPage();
  await other.goto(app.page.url());
  await other.getByRole('main').getByText('cases.review').click();
  await showJudge(other);
  await other.getByRole('button', { name: /^Change the address or key/ }).click();
  // Nothing is sent to it, since no run is started.
  await other.getByRole('dialog').getByLabel('Address').fill('https://elsewhere.invalid/v1');
  await other.getByRole('button', { name: 'Save' }).click();
  await expect(card(app, 'Before you start')).toContainText('elsewhere.invalid');
  await expect(card(app, 'Before you start')).not.toContainText('This computer');
});
