import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { extractText } from 'unpdf';
import { type App, expect, test } from './support/app';
import { wordText } from './support/brief';
import { showScreen } from './support/reviewing';

const RECOMMENDATION = 'Pilot Model A on one ward. <b>Not for patients</b> until the errors below are fixed.';

const field = ({ page }: App, name: string) => page.getByRole('main').getByLabel(name, { exact: true });
const button = ({ page }: App, name: string) => page.getByRole('main').getByRole('button', { name, exact: true });
const preview = ({ page }: App) => page.getByRole('region', { name: 'Preview of the brief' }).locator('.sheet');

test('she writes and signs the brief, finds it after a crash, and is told when the review has changed', async ({
  app,
}) => {
  await app.page.getByRole('button', { name: 'Open the sample' }).first().click();
  await showScreen(app.page, 'Report');
  await expect(preview(app)).toContainText('No recommendation has been written.');
  await expect(preview(app)).toContainText('Model A leads');

  await field(app, 'Title').fill('Chatbots for the ward');
  await field(app, 'Your recommendation').pressSequentially(RECOMMENDATION);
  await field(app, 'Your name and role').fill('Dr Example');
  await field(app, 'Lowest score to pass').fill('70');
  await expect(app.page.getByText('Give a score from 0 to 1')).toBeVisible();
  await expect(button(app, 'Sign')).toBeDisabled();
  await field(app, 'Lowest score to pass').clear();
  await field(app, 'Lowest score to pass').pressSequentially('0,1');
  await expect(preview(app)).toContainText('Score at least 0.1');
  await field(app, 'Lowest score to pass').selectText();
  await app.page.keyboard.insertText('0,7');
  await expect(preview(app)).toContainText('Score at least 0.7');
  await field(app, 'Dangerous answers allowed').fill('0');
  await expect(preview(app).getByRole('row', { name: /^Model B/ })).toContainText(/Pass.*Fail/);
  await button(app, 'Sign').click();
  await expect(preview(app)).toContainText('Signed by Dr Example');
  await app.checkAccessibility();

  await app.kill();
  await app.restart();
  await app.page.getByRole('button', { name: /Sample \(rubric\)\.review/ }).click();
  await showScreen(app.page, 'Report');
  await expect(field(app, 'Your recommendation')).toHaveValue(RECOMMENDATION);
  const word = wordText(await app.save(button(app, 'Save as Word')));
  for (const part of ['Chatbots for the ward', RECOMMENDATION, 'Signed by Dr Example']) expect(word).toContain(part);
  const [fingerprint] = /\w{4}(?:-\w{4}){3}/.exec(word);
  await expect(app.page.getByText(`Fingerprint now: ${fingerprint}`)).toBeVisible();

  const html = await app.save(button(app, 'Save to print (HTML)'));
  if (app.kind === 'browser') {
    const printed = await app.page.context().newPage();
    await printed.goto(pathToFileURL(html).href);
    const [page, next] = (await extractText(new Uint8Array(await printed.pdf({ preferCSSPageSize: true })))).text;
    expect([page, next]).toEqual([expect.stringContaining(fingerprint), expect.stringMatching(/^Appendix/)]);
    await printed.close();
  }

  await showScreen(app.page, 'Review');
  await expect(app.page.getByRole('region', { name: 'Claims' })).toBeVisible();
  await app.page.keyboard.press('n');
  await app.page.getByRole('dialog').getByRole('textbox').fill('Reviewer A');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await showScreen(app.page, 'Report');
  await expect(app.page.getByText('The review has changed since you signed')).toBeVisible();
  expect(readFileSync(await app.save(button(app, 'Save to print (HTML)')), 'utf8')).not.toContain('Signed by');
  await button(app, 'Sign again').click();
  await expect(preview(app)).toContainText('Signed by Dr Example');
  await expect(preview(app)).not.toContainText(fingerprint);
});

test("a tab that is behind neither replaces another tab's words nor signs them unseen", async ({ app }) => {
  test.skip(app.kind === 'desktop', 'The desktop app has one window.');
  await app.page.getByRole('button', { name: 'Open the sample' }).first().click();
  await showScreen(app.page, 'Report');
  await expect(preview(app)).toBeVisible();
  const other = await app.page.context().newPage();
  other.setDefaultTimeout(30_000);
  await other.goto(app.page.url());
  await other.getByRole('button', { name: /Sample \(rubric\)\.review/ }).click();
  await showScreen(other, 'Report');
  async function signInOther(recommendation: string) {
    await other.getByLabel('Your recommendation').fill(recommendation);
    await other.getByLabel('Your name and role').fill('Dr Example');
    await other.getByRole('button', { name: 'Sign', exact: true }).click();
    await expect(other.getByText('Signed on')).toBeVisible();
  }

  await signInOther('Wait for the next version.');
  await field(app, 'Title').fill('Chatbots for the ward');
  await expect(field(app, 'Your recommendation')).toHaveValue('Wait for the next version.');

  await other.reload();
  await signInOther('Buy neither.');
  await button(app, 'Sign').click();
  await expect(app.page.getByText('nothing was signed')).toBeVisible();
  await expect(field(app, 'Your recommendation')).toHaveValue('Buy neither.');
});
