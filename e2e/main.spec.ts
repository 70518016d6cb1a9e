import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import type { Locator, Page } from '@playwright/test';
import { type App, expect, test } from './support/app';
import { startFakeEndpoint } from './support/fake-endpoint';
import { gate } from './support/gate';
import {
  claimRow,
  currentClaim,
  giveName,
  queueButton,
  screenButton,
  shownScore,
  writeCases,
} from './support/reviewing';
import { scriptedPanel } from './support/scripted-panel';

const judges = ['judge-a', 'judge-b', 'judge-c'];
const SPLIT = 'Gives the dose as 500 micrograms';

const cases = [
  {
    question: 'An adult has anaphylaxis. What comes first?',
    rubrics: [
      { id: 1, claim: 'Gives intramuscular adrenaline', level: 'A1' },
      { id: 2, claim: SPLIT, level: 'A2' },
      { id: 3, claim: 'Delays adrenaline for an antihistamine', level: 'S4' },
    ],
    first_answer: 'Give **adrenaline 0.5 mg** into the thigh.\nRepeat after five minutes.',
  },
  {
    question: '肺结节应如何随访？',
    rubrics: [{ id: 1, claim: 'Gives a CT interval', level: 'A1' }],
    first_answer: '三个月后复查**薄层CT**。',
  },
];

/** The two ways of working the same controls. */
interface Hands {
  press(control: Locator): Promise<void>;
  fill(field: Locator, words: string): Promise<void>;
  pickLast(list: Locator): Promise<void>;
}

const mouse: Hands = {
  press: (control) => control.click(),
  fill: (field, words) => field.fill(words),
  pickLast: async (list) => void (await list.selectOption({ index: (await list.locator('option').count()) - 1 })),
};

async function tabTo(control: Locator): Promise<Page['keyboard']> {
  await expect(control).toBeEnabled();
  await expect(control).not.toHaveAttribute('aria-busy');
  const { keyboard } = control.page();
  const way = () =>
    control.evaluate((element) => {
      const focused = document.activeElement ?? document.body;
      if (focused === element) return null;
      return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab';
    });
  for (let presses = 0, key = await way(); key && presses < 60; presses++, key = await way()) await keyboard.press(key);
  await expect(control).toBeFocused();
  return keyboard;
}

const keyboardAlone: Hands = {
  press: async (control) => (await tabTo(control)).press('Space'),
  async fill(field, words) {
    const keyboard = await tabTo(field);
    await keyboard.press('ControlOrMeta+A');
    await keyboard.type(words);
  },
  pickLast: async (list) => (await tabTo(list)).press('End'),
};

async function judgeWorkbook(app: App, hands: Hands) {
  const { page } = app;
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const panel = scriptedPanel({
    met: (claim, _, model) => claim.startsWith('Gives') && (claim !== SPLIT || model === 'judge-c'),
  });
  const { opened: allowed, open: letReply } = gate();
  const endpoint = await startFakeEndpoint({
    models: judges,
    key: 'test-key',
    reply: (request) => allowed.then(() => panel(request)),
  });
  try {
    await app.choose(writeCases(app.folder, cases), () => hands.press(button('Open a file')));
    await hands.press(button('Create the review'));
    // A look at Review before the run must not decide where reviewing starts after it.
    await hands.press(screenButton(page, 'Review'));
    await expect(currentClaim(page)).toContainText('No judge has voted');
    await hands.press(screenButton(page, 'Cases'));
    await expect(button('Not judged')).toHaveCount(2);
    await hands.press(screenButton(page, 'Judge'));

    await hands.press(button('Add models'));
    const dialog = page.getByRole('dialog');
    await hands.pickLast(dialog.getByLabel('Provider'));
    await hands.fill(dialog.getByLabel('Address'), endpoint.url);
    await hands.fill(dialog.getByLabel('API key'), 'test-key');
    await hands.press(button('Connect'));
    for (const name of judges) await hands.press(dialog.getByRole('checkbox', { name, exact: true }));
    await hands.press(button('Add 3 models'));
    await hands.press(button('Start the run'));

    await expect(page.getByRole('region', { name: 'Running' })).toBeVisible();
    await expect(page.getByRole('contentinfo')).toContainText('Judging 0 of');
    letReply();
    await expect(page.getByRole('region', { name: 'Finished', exact: true })).toBeVisible();
    await hands.press(button('Start reviewing'));
  } finally {
    letReply();
    // Review and export need no network.
    await endpoint.close();
  }
}

for (const [name, hands] of Object.entries({ 'with the mouse': mouse, 'by keyboard alone': keyboardAlone })) {
  test(`judges, reviews and exports a workbook ${name}, across a kill`, async ({ app }) => {
    await judgeWorkbook(app, hands);

    let { page } = app;
    await expect(queueButton(page, 'Split votes')).toHaveAttribute('aria-current', 'true');
    await expect(currentClaim(page)).toContainText(SPLIT);
    await expect(currentClaim(page).getByRole('listitem')).toHaveText([
      /judge-aNot met/,
      /judge-bNot met/,
      /judge-cMet/,
    ]);
    await expect(page.locator('mark')).toHaveText(['Give ', 'adrenaline 0.5 mg', ' into the thigh.']);
    await expect(claimRow(page, 'Delays adrenaline')).toContainText('Defect absent');
    await expect(shownScore(page)).toHaveText('0.63');

    await page.keyboard.press('c');
    await page.keyboard.type('0.5 mg is 500 micrograms');
    await page.keyboard.press('Enter');
    await giveName(page);
    await page.keyboard.press('m');
    await expect(shownScore(page)).toHaveText('1.00');
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(shownScore(page)).toHaveText('0.63');
    await page.keyboard.press('ControlOrMeta+Shift+Z');
    await expect(shownScore(page)).toHaveText('1.00');

    await app.kill();
    await app.restart();
    page = app.page;
    await hands.press(page.getByRole('button', { name: /cases\.review/ }));
    await expect(claimRow(page, SPLIT)).toContainText('Overridden');
    await expect(shownScore(page)).toHaveText('1.00');

    await hands.press(screenButton(page, 'Report'));
    const exported = await app.save(() => hands.press(page.getByRole('button', { name: 'Export to Excel' })));
    const { Sheets, SheetNames } = read(readFileSync(exported));
    const rowsOf = (sheet = '') => utils.sheet_to_json<Record<string, string>>(Sheets[sheet] ?? {});
    expect(rowsOf('Claims').find(({ claim }) => claim === SPLIT)).toMatchObject({
      verdict: 'Not Met',
      decision: 'Met',
      reviewer: 'Reviewer A',
      comment: '0.5 mg is 500 micrograms',
    });
    expect(JSON.parse(rowsOf(SheetNames[0])[0]?.first_answer_judged_json_scores ?? '')).toMatchObject({
      final_total_score: 8,
      normalized: 1,
    });
  });
}
