import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { type Figures, measure } from './measure';
import { builds } from './settings';
import { judgeWithEachBuild, timeStep } from './steps';
import { benchWorkbook } from './workbook';

const TIMES = 10;
const steps = ['compare', 'add answers'];

/** A next version that repeats every answer of the first model, so that all their votes are copied. */
async function nextVersionOf(workbook: string): Promise<string> {
  const folder = scratchFolder();
  const { cases } = JSON.parse((await runCommand(['inspect', workbook, '--json'], { cwd: folder })).stdout);
  const rows = cases.map(({ question, answers }) => ({ question, next_answer: Object.values(answers)[0] }));
  writeFileSync(join(folder, 'next.json'), JSON.stringify(rows));
  return join(folder, 'next.json');
}

async function measureSize(times: number): Promise<Figures> {
  const workbook = await benchWorkbook(times);
  const [next, { copyFor }] = [await nextVersionOf(workbook), await judgeWithEachBuild(workbook)];
  return measure(`Versions at size ${times}`, async (build) => {
    const folder = copyFor(build);
    const figures: Figures = {};
    for (const step of steps) {
      const { ms, cpuMs, megabytes } = await timeStep(build, step, folder, next);
      Object.assign(figures, {
        [`${step}, ms`]: ms,
        [`${step}, processor ms`]: cpuMs,
        [`${step}, peak MB`]: megabytes,
      });
    }
    return figures;
  });
}

// The other build may lack these calls.
test.skipIf(builds.length > 1)('comparing and adding grow no faster than the data', async () => {
  const [small, large] = [await measureSize(1), await measureSize(TIMES)];
  for (const figure of Object.keys(small))
    expect.soft(large[figure] / small[figure], figure).toBeLessThanOrEqual(TIMES);
});
