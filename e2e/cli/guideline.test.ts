import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { writeRows } from '../support/invented-cases';
import { endpointForTest } from '../support/judged-review';
import { isCheck, judgeAndChecker, warfarin, warfarinCase, writeGuideline } from '../support/warfarin';

test('run checks answers against a guideline, says what is unchecked, and asks only for that', async () => {
  const cwd = scratchFolder();
  const endpoint = await endpointForTest({ reply: judgeAndChecker() });
  const write = (row) => writeRows(join(cwd, 'cases.xlsx'), [row]);
  const usual = `run cases.xlsx --base-url ${endpoint.url} --judge-models a --disable-data-analysis -o out.json --json`;
  const run = (...flags: string[]) => runCommand([...usual.split(' '), ...flags], { cwd });
  await write(warfarinCase);
  writeGuideline(cwd);

  expect(await run('--check-guideline')).toMatchObject({ code: 2, stderr: expect.stringContaining('--corpus') });
  expect((await run('--corpus', 'absent.pdf')).code).toBe(2);
  const estimate = await run('--corpus', 'anticoagulation.md', '--check-model', 'b', '--dry-run');
  expect(JSON.parse(estimate.stdout).judges).toContainEqual(
    expect.objectContaining({ judge: 'b', roles: ['checker'] }),
  );
  expect(endpoint.requests).toEqual([]);

  const first = await run('--corpus', 'anticoagulation.md');
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining('1 contradicted statement waits') });
  expect(JSON.parse(first.stdout).guideline).toMatchObject({ answers: 2, checked: 2, waiting: 1, confirmed: 0 });

  await write({ ...warfarinCase, three_answer: warfarin.unsafe });
  expect(await run()).toMatchObject({ code: 0, stderr: expect.stringContaining('2 of 3 answers fully checked') });
  expect(JSON.parse((await run('--check-guideline')).stdout).guideline).toMatchObject({ checked: 3, waiting: 2 });
  expect(endpoint.requests.filter(isCheck)).toHaveLength(9);
});
