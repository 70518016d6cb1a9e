import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oneJudgeAt, runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { writeRows } from '../support/invented-cases';
import { detailsIn, detailsInFile, filesWithDetails, patientCases } from '../support/invented-patients';
import { endpointForTest } from '../support/judged-review';

async function workbook() {
  const cwd = scratchFolder();
  const endpoint = await endpointForTest();
  await writeRows(join(cwd, 'cases.xlsx'), patientCases());
  const judging = oneJudgeAt(endpoint.url);
  return {
    cwd,
    sent: () => endpoint.requests.map(({ prompt }) => prompt),
    run: (flags: string[], env = {}) =>
      runCommand(['run', 'cases.xlsx', ...judging, '-o', 'out.xlsx', ...flags], { cwd, env }),
  };
}

test('a masked run sends and stores no value, and resumes without the flag, also on another computer', async () => {
  const { cwd, sent, run } = await workbook();
  const first = await run(['--mask-identifiers']);
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining('7 patient identifiers masked') });
  expect([sent().length, detailsIn(sent().join() + first.stdout + first.stderr)]).toEqual([8, []]);
  expect((await run([])).code).toBe(0);
  expect((await run([], { SECOND_OPINION_HOME: join(cwd, 'other') })).code).toBe(0);
  expect([sent().length, await filesWithDetails(cwd)]).toEqual([8, ['cases.xlsx']]);
});

test('without the flag a run warns and goes on, and with it later nothing is judged again', async () => {
  const { cwd, sent, run } = await workbook();
  expect(await run([])).toMatchObject({ code: 0, stderr: expect.stringMatching(/7 likely.*--mask-identifiers/) });
  expect(await run(['--mask-identifiers', '--dry-run'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('This dry run masks nothing'),
  });
  expect(await filesWithDetails(cwd)).toEqual(['cases.review', 'cases.xlsx', 'out.xlsx']);
  expect((await run(['--mask-identifiers'])).code).toBe(0);
  expect([sent().length, await filesWithDetails(cwd)]).toEqual([8, ['cases.xlsx']]);

  await writeRows(join(cwd, 'new.xlsx'), [{ question: 'What is a fever?', new_answer: 'Ask Mr. Thistlewood.' }]);
  const add = (flags: string[]) => runCommand(['add', 'cases.review', 'new.xlsx', ...flags], { cwd });
  expect((await add(['--dry-run'])).stderr).toContain('1 likely patient identifier,');
  expect((await add(['--mask-identifiers'])).code).toBe(0);
  expect(await detailsInFile(join(cwd, 'cases.review'), ['Thistlewood', 'Mr. [NAME 4]'])).toEqual(['Mr. [NAME 4]']);
});

test('results of a batch file from before the masking bring no value back', async () => {
  const { cwd, run } = await workbook();
  await run(['--batch-out', 'requests']);
  const lines = readFileSync(join(cwd, 'requests', readdirSync(join(cwd, 'requests'))[0]), 'utf8')
    .trim()
    .split('\n');
  const content = JSON.stringify({
    verdicts: [1, 2].map((id) => ({ id, quote: '', reason: 'Of Quillfeather.', met: true })),
  });
  const body = { choices: [{ message: { content }, finish_reason: 'stop' }] };
  const results = lines
    .filter((line) => line.includes('Quillfeather'))
    .map((line) => JSON.stringify({ custom_id: JSON.parse(line).custom_id, response: { status_code: 200, body } }));
  expect(results).toHaveLength(2);
  writeFileSync(join(cwd, 'results.jsonl'), results.join('\n'));
  const { stderr } = await run(['--mask-identifiers', '--batch-in', 'results.jsonl']);
  expect(stderr).toContain('7 patient identifiers masked');
  expect(stderr).toContain('Passed over 2 results');
  expect(await detailsInFile(join(cwd, 'cases.review'))).toEqual([]);
});
