import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasOutsideData } from '../support/command';
import { scratchFolder } from '../support/engine';
import { makeScaledReview, timeStep } from './steps';

/** What a single run may differ by. */
const NOISE = 1.15;
const sizes = (process.env.BENCH_SIZES ?? '1,10,100').split(',').map(Number);
const steps = ['first open', 'open', 'decide', 'list cases', 'search', 'rescore', 'report', 'export', 'draw an audit'];

test('time and memory by size', async ({ skip }) => {
  skip(!hasOutsideData, 'the real workbook is not beside the project');
  const results = [];
  for (const times of sizes) {
    const folder = scratchFolder();
    const { imported, votes } = await makeScaledReview(folder, times);
    const figures = { import: imported, ...Object.fromEntries(steps.map((step) => [step, timeStep(step, folder)])) };
    const megabytes = (name) => Math.round(statSync(join(folder, name)).size / 2 ** 20);
    console.log(
      `${times} times: ${votes} votes; review ${megabytes('cases.review')} MB, export ${megabytes('out.xlsx')} MB`,
    );
    console.table(
      Object.entries(figures).map(([step, { ms, megabytes: peak, longestWaitMs }]) => ({
        step,
        ms: Math.round(ms),
        'peak MB': Math.round(peak),
        'longest wait, ms': Math.round(longestWaitMs),
      })),
    );
    results.push({ times, figures });
  }

  // The two largest sizes, since at the smallest the start-up hides growth, and an export is kept in memory.
  const [small, large] = results.slice(-2);
  for (const [step, { ms, megabytes }] of Object.entries(large.figures)) {
    const allowed = step === 'open' || step === 'decide' ? 2 : (NOISE * large.times) / small.times;
    expect.soft(ms / small.figures[step].ms, `growth of ${step}`).toBeLessThanOrEqual(allowed);
    expect.soft(megabytes, `memory of ${step}`).toBeLessThan(1024);
  }
});
