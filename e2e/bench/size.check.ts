import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/engine';
import { type Figures, measure } from './measure';
import { builds, sizes } from './settings';
import { judgeWithEachBuild, type StepFigures, timeStep } from './steps';
import { benchWorkbook } from './workbook';

/** What a single run may differ by. */
const NOISE = 1.15;
const steps = ['first open', 'open', 'decide', 'list cases', 'search', 'rescore', 'report', 'export', 'draw an audit'];
const units = { ms: 'ms', megabytes: 'peak MB', longestWaitMs: 'longest wait in ms' } as const;

async function measureSize(times: number): Promise<Figures> {
  const workbook = await benchWorkbook(times);
  const { votes, copyFor } = await judgeWithEachBuild(workbook);
  return measure(`Size ${times}, with ${votes} votes`, async (build) => {
    const [empty, judged] = [scratchFolder(), copyFor(build)];
    const timed: Record<string, StepFigures> = { import: await timeStep(build, 'import', empty, workbook) };
    for (const step of steps) timed[step] = await timeStep(build, step, judged);
    // The other build may have no timed audit, so its audit of a share stands beside ours.
    const unaudited = copyFor(build);
    timed['draw 4 hours'] =
      build === builds[0] ? await timeStep(build, 'draw a timed audit', unaudited) : timed['draw an audit'];
    const files = ['cases.review', 'out.xlsx'].map((name) => [
      `${name}, MB`,
      statSync(join(judged, name)).size / 2 ** 20,
    ]);
    for (const folder of [empty, judged, unaudited]) rmSync(folder, { recursive: true });
    const figures = Object.entries(units).flatMap(([key, unit]) =>
      Object.entries(timed).map(([step, each]) => [`${step}, ${unit}`, each[key]]),
    );
    return Object.fromEntries([...figures, ...files]);
  });
}

test('time and memory by size', async () => {
  const results = [];
  for (const times of sizes) results.push({ times, figures: await measureSize(times) });

  // The two largest sizes, since at the smallest the start-up hides growth, and an export is kept in memory.
  const [large, small] = results.toReversed();
  expect.soft(large.figures['draw 4 hours, ms']).toBeLessThanOrEqual(large.figures['draw an audit, ms']);
  for (const step of ['import', ...steps]) {
    expect.soft(large.figures[`${step}, peak MB`], `memory of ${step}`).toBeLessThan(1024);
    if (!small) continue;
    const allowed = step === 'open' || step === 'decide' ? 2 : (NOISE * large.times) / small.times;
    const growth = large.figures[`${step}, ms`] / small.figures[`${step}, ms`];
    expect.soft(growth, `growth of ${step}`).toBeLessThanOrEqual(allowed);
  }
});
