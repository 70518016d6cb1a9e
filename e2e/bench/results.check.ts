import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureEach } from './measure';
import { otherIsFirstRelease, sizes } from './settings';
import { judgeWithEachBuild, timeStep } from './steps';
import { benchWorkbook } from './workbook';

test('Results of the largest review, at first and after one more decision', async () => {
  const times = sizes.at(-1);
  const { votes, copyFor } = await judgeWithEachBuild(await benchWorkbook(times));
  const [figures, other] = await measureEach(`Results at size ${times}, with ${votes} votes`, async (build) => {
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
  if (otherIsFirstRelease && times >= 100) expect.soft(figures.seconds / other.seconds).toBeLessThanOrEqual(1 / 3);
  expect.soft(figures['peak MB']).toBeLessThan(1024);
});
