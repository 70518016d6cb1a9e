import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/engine';
import { readCsv, saveCsv } from '../support/team';
import { measure } from './measure';
import { timeStep } from './steps';
import { benchWorkbook } from './workbook';

const DECISIONS = 20_000;
const LONGEST_WAIT_MS = 200;

test('merging leaves the engine free to answer', async () => {
  const workbook = await benchWorkbook(4);
  const figures = await measure(`Merging ${DECISIONS} decisions`, async (build) => {
    const [first, second] = [scratchFolder(), scratchFolder()];
    const [review, sheet] = [join(first, 'cases.review'), join(first, 'sheet.csv')];
    await timeStep(build, 'import', first, workbook);
    await timeStep(build, 'write a sheet', first, sheet);
    copyFileSync(review, join(second, 'cases.review'));
    const rows = readCsv(sheet).slice(0, DECISIONS);
    expect(rows).toHaveLength(DECISIONS);
    saveCsv(
      sheet,
      rows.map((row, place) => ({ ...row, question: '', answer_text: '', decision: place % 3 ? 'Y' : 'N' })),
    );
    const timed = {
      'a sheet': await timeStep(build, 'merge', first, sheet),
      'a review file': await timeStep(build, 'merge', second, review),
    };
    return Object.fromEntries(
      Object.entries(timed).flatMap(([name, { ms, longestWaitMs }]) => [
        [`${name}, ms`, ms],
        [`${name}, longest wait in ms`, longestWaitMs],
      ]),
    );
  });
  for (const name of ['a sheet', 'a review file']) {
    expect.soft(figures[`${name}, longest wait in ms`], name).toBeLessThan(LONGEST_WAIT_MS);
  }
});
