import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasOutsideData, runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { endpointForTest } from '../support/judged-review';
import { realWorkbook, scriptedJudges, startScriptedJudge } from '../support/scripted-judge';
import { scriptedPanel } from '../support/scripted-panel';
import { writeScaledWorkbook } from './scaled-data';

const SLOTS = 48;
const reportUse = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error('USE ' + JSON.stringify(process.resourceUsage())));`;

/** The whole command, from its start-up to the end of its export. */
async function timeRun(input, url, flags, cwd = scratchFolder()) {
  const fixed = `--disable-irrelevant --disable-data-analysis --concurrency ${SLOTS} -o out.xlsx --json`.split(' ');
  const env = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(reportUse)}` };
  const start = performance.now();
  const { code, stdout, stderr } = await runCommand(
    ['run', input, '--base-url', url, '--judge-models', ...scriptedJudges, ...fixed, ...flags],
    { cwd, env },
  );
  const seconds = (performance.now() - start) / 1000;
  expect(code, stderr).toBe(0);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/^USE (.*)$/m.exec(stderr)[1]);
  const scores = Object.values(JSON.parse(stdout).models).map(({ score }) => score);
  return { seconds, scores, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

const rounded = (rows) =>
  rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([key, value]) => [key, typeof value === 'number' ? Number(value.toFixed(2)) : value]),
    ),
  );

describe.skipIf(!hasOutsideData)('judging the real workbook (skipped where it is not beside the project)', () => {
  test("against the endpoint's own limit", async () => {
    const rows = [];
    const scores = [];
    for (const flags of [[], ['--tie-break'], ['--claims-per-request', '1']]) {
      const judge = await startScriptedJudge(['--latency', '0.25', '--per-verdict', '0.1', '--slots', `${SLOTS}`]);
      onTestFinished(judge.stop);
      const run = await timeRun(realWorkbook, judge.url, flags);
      const { requests, prompt_chars, busy_s } = await judge.stats();
      const limit = busy_s / SLOTS;
      rows.push({
        flags: flags.join(' '),
        requests,
        'M characters': prompt_chars / 1e6,
        seconds: run.seconds,
        limit,
        ratio: run.seconds / limit,
      });
      scores.push(run.scores);
    }
    console.table(rounded(rows));
    expect(scores).toEqual(Array(3).fill(scores[0]));
    expect.soft(rows[0].ratio).toBeLessThanOrEqual(1.15);
    expect.soft(rows[0].requests).toBeLessThanOrEqual(1700);
    expect.soft(rows[0]['M characters']).toBeLessThanOrEqual(9);
  });

  test('at ten times the cases, against an endpoint that answers at once', async () => {
    const rows = [];
    for (const times of [1, 10]) {
      const cwd = scratchFolder();
      await writeScaledWorkbook(join(cwd, 'cases.xlsx'), times, cwd);
      const endpoint = await endpointForTest({
        reply: scriptedPanel({ met: (claim, answer) => (claim.length + answer.length) % 3 > 0 }),
      });
      const { seconds, cpuSeconds, megabytes } = await timeRun('cases.xlsx', endpoint.url, [], cwd);
      rows.push({ times, requests: endpoint.requests.length, seconds, cpuSeconds, megabytes });
    }
    console.table(rounded(rows));
    for (const figure of ['seconds', 'cpuSeconds', 'megabytes'])
      expect.soft(rows[1][figure] / rows[0][figure], figure).toBeLessThanOrEqual(10);
  });
});
