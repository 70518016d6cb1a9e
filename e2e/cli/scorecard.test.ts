import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { endpointForTest } from '../support/judged-review';
import { labelledCasesJudge, writeLabelledCases } from '../support/labelled-cases';

test('scorecard estimates, tries two set-ups, and reads them again without asking or writing', async () => {
  const cwd = scratchFolder();
  const endpoint = await endpointForTest({ reply: labelledCasesJudge });
  writeLabelledCases(join(cwd, 'labels.csv'));
  const review = join(cwd, 'labels.review');
  const scorecard = (...args: string[]) => runCommand(['scorecard', ...args], { cwd });
  const trial = [
    'labels.csv',
    '--base-url',
    endpoint.url,
    '--judge-models',
    'hasty',
    '--claims-per-request',
    '12',
    '1',
  ];

  expect(JSON.parse((await scorecard(...trial, '--dry-run', '--json')).stdout).requests).toBe(8 + 48);
  expect([existsSync(review), endpoint.requests.length]).toEqual([false, 0]);

  const tried = await scorecard(...trial);
  expect(tried.code).toBe(3);
  expect(tried.stdout).toMatch(/hasty, 12 claims a request +45 +1 +64\.4% \(49\.8%, 76\.8%\) +0\.29 \(0\.00, 0\.54\)/);
  expect(tried.stdout).toMatch(/The people, with one another +48 +79\.2%/);

  const saved = readFileSync(review);
  const read = await scorecard('labels.review', '--json');
  expect(read.code).toBe(0);
  expect(JSON.parse(read.stdout)).toMatchObject({
    judges: [{ name: 'hasty, 12 claims a request' }, { name: 'hasty, 1 claim a request' }],
    findings: [expect.stringContaining('by 17.8 to 35.6 claims in 100')],
  });
  expect(readFileSync(review).equals(saved)).toBe(true);
  expect(await scorecard('labels.review', '--claims-per-request', '1')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--judge-models'),
  });
});
