import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measure } from './measure';
import { sizes } from './settings';
import { judgeWithEachBuild, timeStep } from './steps';
import { benchWorkbook } from './workbook';

test('Results of the largest review, at first and after one more decision', async () => {
  const times = sizes.at(-1);
  const { votes, copyFor } = await judgeWithEachBuild(await benchWorkbook(times));
  const figures = await measure(`Results at size ${times}, with ${votes} votes`, async (build) => {
    const folder = copyFor(build);
    const first = await timeStep(build, 'report', folder);
    const again = await timeStep(build, 'report after a decision', folder);
    rmSync(folder, { recursive: true });
    return {
      seconds: first.ms / 1000,
      'processor seconds': first.cpuMs / 1000,
      'seconds after a decision': again.ms / 1000,
      'peak MB': again.megabytes,
    };
  });
  expect.soft(figures['seconds after a decision']).toBeLessThanOrEqual(figures.seconds / 2);
  expect.soft(figures['peak MB']).toBeLessThan(1024);
});
