import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base, expect } from './app';
import { runCommand } from './command';
import { startFakeEndpoint } from './fake-endpoint';
import { openQueue, screenButton, writeCases } from './reviewing';
import { scriptedPanel } from './scripted-panel';

export const ASIDE = 'Aspirin comes from willow bark.';
export const UNSEARCHABLE = 'The search of this answer fails.';
const filler = Array.from({ length: 60 }, (_, index) => `Line ${index}.`).join('\r\n\r\n');

/** Three cases of four claims worth 5 points each. The judges find the first two of each met. */
const cases = ['one', 'two', 'three'].map((name, index) => ({
  question: index === 2 ? '肺癌如何分期？' : `Question ${name}`,
  category: index === 0 ? 'Heart' : 'Lung',
  rubrics: ['a', 'b', 'c', 'd'].map((letter, id) => ({ id, claim: `Claim ${name} ${letter}`, level: 'A1' })),
  only_answer: `Answer ${name}.\r\n\r\n${index === 0 ? ASIDE : ''} Take **two** tablets 💊 daily.\r\n\r\n${filler}\r\n\r\nThe 😀 **last** words.`,
}));

/** Has three scripted judges vote on the cases, and gives the review's path. */
export async function judge(folder: string, rows: Record<string, unknown>[], exitCode = 0): Promise<string> {
  const panel = scriptedPanel({
    met: (claim) => /[ab]$/.test(claim),
    passages: (answer) => (answer.includes(ASIDE) ? [ASIDE] : []),
  });
  const endpoint = await startFakeEndpoint({
    reply(request) {
      const reply = JSON.parse(panel(request));
      if (reply.passages && request.prompt.includes(UNSEARCHABLE)) return 'I cannot help with that.';
      for (const verdict of reply.verdicts ?? [])
        if (verdict.id === 2) verdict.quote = request.model === 'c' ? 'Invented words' : 'The 😀 last words.';
        else if (verdict.id === 1 && request.model === 'c') verdict.quote = 'Line 3.';
      return JSON.stringify(reply);
    },
  });
  const file = join(folder, 'judged.review');
  const flags = [
    '--base-url',
    endpoint.url,
    '--judge-models',
    'a',
    'b',
    'c',
    '--disable-data-analysis',
    '--review',
    file,
  ];
  const { code, stderr } = await runCommand(['run', writeCases(folder, rows), ...flags], {
    cwd: folder,
  }).finally(endpoint.close);
  expect(code, stderr).toBe(exitCode);
  return file;
}

export const test = base.extend<{ reviewPage: Page }, { judged: string }>({
  judged: [
    async ({ playwright: _ }, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'second-opinion-judged-'));
      await use(await judge(folder, cases));
      rmSync(folder, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  /** Review, on the first claim of all, with a named reviewer. */
  async reviewPage({ app, judged }, use) {
    const { page } = app;
    const copy = join(app.folder, 'judged.review');
    copyFileSync(judged, copy);
    await screenButton(page, 'Settings').click();
    await page.getByLabel('Your name').fill('Reviewer A');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('contentinfo')).toContainText('Reviewer A');
    await app.drop(copy);
    await openQueue(page, 'All');
    await use(page);
  },
});

export const decided = (page: Page) => page.locator('.claim').filter({ hasText: /Confirmed|Overridden|Decided/ });
