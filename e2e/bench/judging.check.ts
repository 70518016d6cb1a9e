import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { readRows } from '../support/invented-cases';
import { SLOTS, startBenchEndpoint } from './endpoint';
import { measure } from './measure';
import type { Build } from './settings';
import { benchWorkbook } from './workbook';

const reportUse = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error('USE ' + JSON.stringify(process.resourceUsage())));`;
const fixedFlags = `--judge-models judge-a judge-b judge-c --concurrency ${SLOTS} --disable-irrelevant --disable-data-analysis`;

/** The whole command, from its start-up to the end of its export. */
async function timeRun({ bin }: Build, input: string, url: string, flags = '') {
  const cwd = scratchFolder();
  const args = ['run', input, '--base-url', url, '-o', 'out.xlsx', ...`${fixedFlags} ${flags}`.trim().split(' ')];
  const env = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(reportUse)}` };
  const start = performance.now();
  const { code, stderr } = await runCommand(args, { cwd, env, bin });
  const seconds = (performance.now() - start) / 1000;
  expect(code, stderr).toBe(0);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/^USE (.*)$/m.exec(stderr)[1]);
  const figures = { seconds, 'processor seconds': (userCPUTime + systemCPUTime) / 1e6, 'peak MB': maxRSS / 1024 };
  return { figures, output: join(cwd, 'out.xlsx') };
}

async function scoresIn(output: string): Promise<number[]> {
  return (await readRows(output)).flatMap((row) =>
    Object.entries(row).flatMap(([column, cell]) =>
      column.endsWith('_judged_json_scores') && cell ? JSON.parse(cell).normalized : [],
    ),
  );
}

const scores: { run: string; values: number[] }[] = [];

/** Every run so far, of either build and with any flags, must have given the same scores. */
async function measureWith(flags: string) {
  const workbook = await benchWorkbook();
  const medians = await measure(`Judging with ${flags || 'no more flags'}`, async (build) => {
    const { url, totals } = await startBenchEndpoint({ requestMs: 250, verdictMs: 100 });
    const { figures, output } = await timeRun(build, workbook, url, flags);
    scores.push({ run: `${build.name} ${flags}`, values: await scoresIn(output) });
    const limit = totals.busyMs / 1000 / SLOTS;
    return {
      requests: totals.requests,
      'M characters': totals.characters / 1e6,
      ...figures,
      'limit in seconds': limit,
      'time over limit': figures.seconds / limit,
    };
  });
  const [{ values: first }] = scores;
  expect(new Set(first).size).toBeGreaterThan(1);
  for (const { run, values } of scores) expect(values, run).toEqual(first);
  console.log(`All ${scores.length} runs gave the same ${first.length} scores.`);
  return medians;
}

test("judging, against the endpoint's own limit", async () => {
  const plain = await measureWith('');
  expect.soft(plain['time over limit']).toBeLessThanOrEqual(1.08);
  expect.soft(plain.requests).toBeLessThanOrEqual(1700);
  expect.soft(plain['M characters']).toBeLessThanOrEqual(9);
});

test('judging with other flags gives the same scores', async () => {
  await measureWith('--tie-break');
  await measureWith('--claims-per-request 1');
});

test('judging ten times the cases, against an endpoint that answers at once', async () => {
  async function measureAt(times: number) {
    const workbook = await benchWorkbook(times);
    return measure(`Judging size ${times} with no delays`, async (build) => {
      const { url, totals } = await startBenchEndpoint();
      const { figures } = await timeRun(build, workbook, url);
      return { requests: totals.requests, ...figures };
    });
  }
  const [small, large] = [await measureAt(1), await measureAt(10)];
  for (const figure of Object.keys(small)) expect.soft(large[figure] / small[figure], figure).toBeLessThanOrEqual(10);
});
