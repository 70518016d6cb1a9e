import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { bin, commandEnvironment, runCommand, startCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { gate } from '../support/gate';
import { holdsClaim, inventedCases, writeRows } from '../support/invented-cases';
import { endpointForTest } from '../support/judged-review';
import { scriptedPanel } from '../support/scripted-panel';

const CONCURRENCY = 4;
const panel = scriptedPanel({
  met: (claim, answer, model) => holdsClaim(claim, answer) !== (model !== 'a' && /[37]\.$/.test(claim)),
  passages: (answer) => (answer.includes('two') ? ['Opening of two.'] : []),
  grade: (_, model) => (model === 'a' ? 'S1' : 'S3'),
});

async function prepare(reply = panel) {
  const cwd = scratchFolder();
  const endpoint = await endpointForTest({ reply });
  await writeRows(join(cwd, 'cases.xlsx'), inventedCases(12));
  const flags = `--judge-models a b c --concurrency ${CONCURRENCY} --disable-data-analysis -o out.json --json`;
  return { cwd, endpoint, args: ['run', 'cases.xlsx', '--base-url', endpoint.url, ...flags.split(' ')] };
}

async function unbrokenRun() {
  const { cwd, endpoint, args } = await prepare();
  const { stdout } = await runCommand(args, { cwd });
  return { models: JSON.parse(stdout).models, requests: endpoint.requests.length };
}

test('a run that is killed four times repeats only what was in flight, and gives the same scores', async () => {
  const killAt = [1, 30, 65, 110];
  let running = null;
  const { cwd, endpoint, args } = await prepare((request) => {
    if (killAt.includes(request.index)) running.child.kill('SIGKILL');
    return panel(request);
  });
  for (const _ of killAt) {
    running = startCommand(args, { cwd });
    expect((await running.result).code).not.toBe(0);
  }
  const last = await runCommand(args, { cwd });
  const unbroken = await unbrokenRun();
  expect([last.code, JSON.parse(last.stdout).models]).toEqual([0, unbroken.models]);
  expect(endpoint.requests.length).toBeLessThanOrEqual(unbroken.requests + killAt.length * CONCURRENCY);
  expect(readdirSync(cwd).sort()).toEqual(['.app', 'cases.review', 'cases.xlsx', 'out.json']);
}, 180_000);

test('a second run on the same review is refused, and the first goes on unharmed', async () => {
  const { opened, open } = gate();
  const { cwd, endpoint, args } = await prepare((request) => opened.then(() => panel(request)));
  const first = startCommand(args, { cwd });
  await vi.waitFor(() => expect(endpoint.requests).toHaveLength(CONCURRENCY), { timeout: 50_000 });
  expect(await runCommand(args, { cwd })).toMatchObject({ code: 1, stderr: expect.stringMatching(/already open/) });
  open();
  expect((await first.result).code).toBe(0);
});

// A limit on the size of files makes writes fail as they do on a full disk.
test.skipIf(process.platform === 'win32')(
  'a full disk stops the run with a clear message, and no damage',
  async () => {
    const { cwd, args } = await prepare();
    await runCommand([...args, '--token-budget', '1'], { cwd });
    const blocks = Math.ceil(statSync(join(cwd, 'cases.review')).size / 512) + 60;
    const limited = spawn('sh', ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, bin, ...args], {
      cwd,
      env: commandEnvironment(cwd),
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const [[code], stderr] = await Promise.all([once(limited, 'close'), text(limited.stderr)]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/disk is full.*cases\.review/)]);

    const resumed = await runCommand(args, { cwd });
    expect([resumed.code, JSON.parse(resumed.stdout).models]).toEqual([0, (await unbrokenRun()).models]);
  },
  180_000,
);
