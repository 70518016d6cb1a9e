import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { startFakeEndpoint } from './support/fake-endpoint';
import { gate } from './support/gate';
import { addModels } from './support/judges';
import { writePdf } from './support/pdf';
import { currentClaim, giveName, screenButton, showScreen } from './support/reviewing';
import { askedOfDrafter, scriptedDrafter } from './support/scripted-drafter';
import { scriptedPanel } from './support/scripted-panel';

const DOSE = 'Give veltrazine 5 mg twice daily for 10 days.';
const LIVER = 'Check liver enzymes after 2 weeks.';
const people = ['baker', 'diver', 'farmer', 'miner', 'nurse', 'pilot', 'sailor', 'singer', 'tailor', 'welder'];
const pasted = [
  'Question\tAlpha\tBeta',
  ...people.map((who) => `How is veltrazine given to a ${who}?\tMarmot: ${DOSE} ${LIVER}\tMarmot: ${LIVER}`),
].join('\r\n');

const buttonOn = (page: Page) => (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const currentDraft = (page: Page) => page.locator('.draft-list > [data-current="true"]');
const passage = (page: Page) => page.getByRole('region', { name: 'The passage' });
const marked = (page: Page) => passage(page).locator('mark');

test('a PDF and ten pasted questions become approved rubrics, scores and a brief', async ({ app }) => {
  const { page } = app;
  const button = buttonOn(page);
  const dialog = page.getByRole('dialog');
  const dose = { claim: 'Gives 5 mg twice daily', quote: 'Give veltrazine 5 mg twice daily' };
  const liver = { claim: 'Checks liver enzymes', quote: LIVER, level: 'A2' };
  const rubrics = {
    baker: [
      { ...dose, claim: 'Gives 50 mg twice daily' },
      { claim: 'Orders a biopsy', quote: 'A biopsy is always needed.' },
      liver,
    ],
    tailor: 'I would rather not.',
    welder: [],
    veltrazine: [dose, liver],
  };
  const met = (claim: string, answer: string) => answer.includes(claim.includes('liver') ? LIVER : DOSE);
  const model = scriptedDrafter({ rubrics }, scriptedPanel({ met }));
  const held = gate();
  const endpoint = await startFakeEndpoint({
    models: ['helper'],
    reply: async (request) => {
      if (askedOfDrafter(request)?.question.includes('singer')) await held.opened;
      return model(request);
    },
  });
  try {
    await button('Start an empty study').click();
    await dialog.getByRole('textbox').fill('Two chatbots');
    await page.keyboard.press('Enter');
    await button('Type or paste cases').click();
    await dialog.getByLabel('Or paste cells').fill(pasted);
    await button('Add 10 cases and 20 answers').click();
    await button('Draft from a guideline').click();
    await expect(page.getByText('The quality of drafts has not been measured')).toBeVisible();
    await expect(page.getByText('Nothing can be drafted without a document')).toBeVisible();
    await expect(button('Start drafting')).toBeDisabled();

    await app.choose(await writePdf(join(app.folder, 'scan.pdf'), ['']), button('Add documents'));
    await expect(page.getByText('scan.pdf is a scanned PDF')).toBeVisible();
    const pages = [`${DOSE} ${LIVER}`, 'Store the tablets somewhere dry, away from children.'];
    await app.choose(await writePdf(join(app.folder, 'guideline.pdf'), pages), button('Add documents'));
    await addModels(page, endpoint.url, ['helper']);
    await expect(page.getByText('To draft: 10 rubrics')).toBeVisible();
    await app.checkAccessibility();

    await button('Start drafting').click();
    await expect(page.getByRole('region', { name: 'Drafting', exact: true })).toContainText('9 of 10');
    await button('Stop').click();
    await expect(page.getByText('To draft: 2 rubrics')).toBeVisible();
    held.open();
    await button('Go on drafting').click();
    const progress = page.getByRole('region', { name: 'Drafting is finished' });
    for (const words of ['1 draft got no usable reply', 'silent on 1 question', '2 drafts failed a check'])
      await expect(progress).toContainText(words);
    expect(endpoint.requests.filter(({ prompt }) => prompt.includes('Marmot'))).toEqual([]);

    await page.getByRole('tab', { name: 'Sections' }).click();
    await expect(page.getByRole('row', { name: /Store the tablets/ })).toContainText('No question');
    await expect(screenButton(page, 'Cases')).toHaveAccessibleDescription('17 to approve');
    await showScreen(page, 'Judge');
    await button('Next: Approve the drafts').click();

    await expect(currentDraft(page)).toContainText('50 mg');
    await expect(marked(page)).toHaveText(dose.quote);
    await app.checkAccessibility();
    await page.keyboard.press('a');
    await expect(page.getByText('Rewrite it or reject it')).toBeVisible();
    await page.keyboard.press('e');
    await dialog.getByLabel('Claim', { exact: true }).fill(dose.claim);
    await page.keyboard.press('Enter');
    await page.getByLabel('Your name').fill('Reviewer A');
    await page.keyboard.press('Enter');
    await expect(currentDraft(page)).toContainText('Orders a biopsy');
    await expect(marked(page)).toHaveCount(0);
    const onCase = (position: number) => expect(passage(page)).toContainText(`Case ${position}`);
    await page.keyboard.type('rr');
    await onCase(2);
    await page.keyboard.press('u');
    await onCase(1);
    await page.keyboard.press('1');
    for (let position = 2; position <= 8; position++) {
      await onCase(position);
      await page.keyboard.type('aa');
    }
    await expect(page.getByText('16 accepted and 1 rejected')).toBeVisible();

    await button('Go on to Judge').click();
    await page.getByRole('checkbox', { name: 'Judge: helper' }).check();
    const drafting = endpoint.requests.length;
    await button('Start the run').click();
    await expect(screenButton(page, 'Judge')).toHaveAccessibleDescription('Done');
    const judged = endpoint.requests.slice(drafting).map(({ prompt }) => prompt);
    expect(judged.join()).toContain(dose.claim);
    expect(judged.filter((prompt) => /guideline\.pdf|50 mg|biopsy/.test(prompt))).toEqual([]);

    await showScreen(page, 'Cases');
    await page.locator('.cases-answer').first().click();
    await currentClaim(page).getByText('Drafted from guideline.pdf').click();
    await expect(currentClaim(page).locator('.evidence-passage mark')).toHaveText(dose.quote);
    await showScreen(page, 'Results');
    await expect(page.getByRole('region', { name: 'Conclusion' })).toContainText('Alpha leads Beta');
    await showScreen(page, 'Report');
    const brief = page.getByRole('region', { name: 'Preview of the brief' });
    await expect(brief).toContainText('16 model-drafted and approved (2 of them edited), 0 written by hand');
    await expect(brief).toContainText('2 cases have no rubric');
    await expect(brief).not.toContainText(/rubrics? (was|were) edited/);

    const book = read(readFileSync(await app.save(button('Export to Excel'))));
    expect(utils.sheet_to_json(book.Sheets.Claims)).toContainEqual(
      expect.objectContaining({
        ...{ case: 1, claim: liver.claim, level: 'A1', origin: 'Model-drafted, edited' },
        cited_source: 'guideline.pdf, page 1',
      }),
    );
  } finally {
    held.open();
    await endpoint.close();
  }
});

test("the sample's drafts are checked, and can be approved with no key and across a crash", async ({ app }) => {
  let { page } = app;
  await page.getByRole('button', { name: 'Open the sample' }).first().click();
  await showScreen(page, 'Cases');
  await buttonOn(page)('Go through 17 drafts').click();
  await expect(marked(page)).toHaveText('Confirm it with a glow test on venous blood.');
  await page.keyboard.press('2');
  await giveName(page);
  await expect(currentDraft(page)).toContainText('Names the glow test');
  // The third key meets the invented quote, so it and the fourth do nothing.
  await page.keyboard.type('aaaa');
  await expect(page.getByText('Rewrite it or reject it')).toBeVisible();
  await expect(currentDraft(page)).toContainText(/skin biopsy.*Failed a check/);
  await currentDraft(page).getByRole('button', { name: 'Reject' }).click();
  const row = (words: string) => page.locator('.draft-row', { hasText: words });
  await expect(row('14 days')).toContainText('Failed a check');
  for (const words of ['and warns', 'S3Recommends corticosteroids'])
    await expect(row(words)).toContainText('Look twice');
  await page.keyboard.press('r');
  await expect(passage(page)).toContainText('G4');
  await expect(row('After 3 days, repeats')).toContainText('Look twice');

  await app.kill();
  await app.restart();
  ({ page } = app);
  await page.getByRole('button', { name: /Sample \(rubric\)\.review/ }).click();
  await showScreen(page, 'Cases');
  await expect(page.getByText('13 cases').first()).toBeVisible();
  await buttonOn(page)('Go through 5 drafts').click();
  await buttonOn(page)('Undo').click();
  await expect(page.getByRole('tab', { name: 'Approve 13' })).toBeVisible();
  await expect(passage(page)).toContainText('eGFR of 22');
});
