import { expect, test } from 'vitest';
import { type Figures, measure } from './measure';
import { builds } from './settings';
import { judgeWithEachBuild, timeStep } from './steps';
import { benchWorkbook } from './workbook';

const steps = ['brief as Word', 'brief as HTML'];

async function measureSize(times: number): Promise<Figures> {
  const { votes, copyFor } = await judgeWithEachBuild(await benchWorkbook(times));
  return measure(`The brief at size ${times}, with ${votes} votes`, async (build) => {
    const [figures, folder]: [Figures, string] = [{}, copyFor(build)];
    for (const step of steps) {
      const { ms, megabytes, longestWaitMs } = await timeStep(build, step, folder);
      figures[`${step}, ms`] = ms;
      figures[`${step}, peak MB`] = megabytes;
      figures[`${step}, longest wait in ms`] = longestWaitMs;
    }
    return figures;
  });
}

// The other build may have no brief.
test.runIf(builds.length === 1)('writing the brief grows no faster than the data', async () => {
  const [small, large] = [await measureSize(1), await measureSize(10)];
  for (const figure of steps.flatMap((step) => [`${step}, ms`, `${step}, peak MB`]))
    expect.soft(large[figure] / small[figure], `growth of ${figure}`).toBeLessThanOrEqual(10);
});
