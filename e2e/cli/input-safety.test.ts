import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { startEngine } from '../support/engine';
import { gapsOutputRows } from '../support/gaps-output';
import { writeRows } from '../support/invented-cases';
import { endpointForTest } from '../support/judged-review';

test.each([
  ['export', [], 'import.create'],
  ['audit', [], 'import.create'],
  ['run', [], 'import.create'],
  ['verify', ['--model', 'm', '--base-url', 'URL'], 'claimTree.create'],
])('%s never writes over the workbook that its review was made from', async (command, flags, create) => {
  const { call, close, folder: cwd } = await startEngine();
  const endpoint = await endpointForTest();
  const rows = command === 'verify' ? [{ claim: 'Aspirin inhibits platelets.' }] : gapsOutputRows();
  const path = await writeRows(join(cwd, 'study.xlsx'), rows);
  await call(create, { path, output: join(cwd, 'study.review'), ...(command === 'verify' && { sources: [] }) });
  await close();
  const before = readFileSync(path);

  const args = [command, 'study.review', '-o', 'study.xlsx', ...flags.map((flag) => flag.replace('URL', endpoint.url))];
  expect(await runCommand(args, { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('never written over'),
  });
  expect([readFileSync(path).equals(before), endpoint.requests]).toEqual([true, []]);
});
