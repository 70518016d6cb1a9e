import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { chromiumArguments, installedChromium } from '../../electron/scripts/programs.mjs';
import { launchInBrowser } from '../support/browser';
import { commandEnvironment } from '../support/command';
import { measure } from './measure';
import { judgeWithEachBuild, timeStep } from './steps';
import { benchWorkbook } from './workbook';

const WARM_UP = 20;
const PRESSES = 200;

/** In the page: the time from the next key press until the frame that shows another claim has been painted. */
function watchNextPress() {
  const place = () =>
    ['.review-reading', '.claim[aria-current] .claim-text']
      .map((part) => document.querySelector(part)?.textContent)
      .join();
  const before = place();
  window.painted = new Promise((resolve) => {
    const pressed = ({ timeStamp }) => {
      const frame = () => {
        if (place() === before) return requestAnimationFrame(frame);
        // A message posted from a frame's callback arrives after that frame's paint.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(null);
      };
      requestAnimationFrame(frame);
    };
    window.addEventListener('keydown', pressed, { capture: true, once: true });
  });
}

async function timePresses(browser, build, folder) {
  await timeStep(build, 'first open', folder);
  const env = { ...commandEnvironment(folder), SECOND_OPINION_HOME: join(folder, 'data') };
  const launch = { env, folder, file: 'cases.review', locale: 'en-US', watch() {} };
  const { page, stop } = await launchInBrowser(browser, launch, build.bin);
  onTestFinished(() => stop('quit'));
  await page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name: 'Review', exact: true }).click();
  await page.getByRole('button', { name: /^Split/ }).click();
  await page.locator('.claim[aria-current]').waitFor();
  const delays = [];
  for (let press = 0; press < WARM_UP + PRESSES; press++) {
    await page.waitForTimeout(250);
    await page.evaluate(watchNextPress);
    await page.keyboard.press(press % 2 ? 'm' : 'n');
    delays.push(await page.evaluate(() => window.painted));
  }
  await stop('quit');
  const sorted = delays.slice(WARM_UP).sort((a, b) => a - b);
  return { 'median ms': sorted[PRESSES / 2], '95th percentile ms': sorted[PRESSES * 0.95] };
}

test('from a deciding key press to the next claim painted', async () => {
  const browser = await chromium.launch({ executablePath: installedChromium() ?? undefined, args: chromiumArguments });
  onTestFinished(() => browser.close());
  async function measureAt(times) {
    const { copyFor } = await judgeWithEachBuild(await benchWorkbook(times));
    return measure(`A key press at size ${times}`, (build) => timePresses(browser, build, copyFor(build)));
  }
  const [small, large] = [await measureAt(1), await measureAt(10)];
  expect.soft(small['median ms']).toBeLessThanOrEqual(50);
  expect.soft(large['median ms'] / small['median ms']).toBeLessThanOrEqual(1.5);
});
