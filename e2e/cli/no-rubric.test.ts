import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { inventedCases, writeRows } from '../support/invented-cases';
import { endpointForTest } from '../support/judged-review';

test('questions with no rubric are inspected, cost no request, and wait beside cases that have one', async () => {
  const cwd = scratchFolder();
  const endpoint = await endpointForTest();
  const command = (...words: string[]) => runCommand(words, { cwd });
  const judging = ['--base-url', endpoint.url, '--judge-models', 'a', '--disable-data-analysis', '-o', 'out.xlsx'];
  await writeRows(join(cwd, 'questions.xlsx'), [{ question: 'Is it safe?', one_answer: 'Yes.', two_answer: 'No.' }]);

  const inspected = await command('inspect', 'questions.xlsx', '--json');
  expect([inspected.code, JSON.parse(inspected.stdout).cases]).toMatchObject([0, [{ claims: [] }]]);
  expect((await command('inspect', 'questions.xlsx', '--rubric-col', 'rubirc')).code).toBe(2);
  const refused = await command('run', 'questions.xlsx', ...judging);
  expect([refused.code, endpoint.requests.length]).toEqual([2, 0]);
  expect(refused.stderr).toMatch(/No case in .* has a rubric.*second-opinion draft/);

  await writeRows(join(cwd, 'more.xlsx'), inventedCases(1));
  await command('add', 'questions.review', 'more.xlsx');
  const partial = await command('run', 'questions.review', '--json', ...judging);
  expect([partial.code, JSON.parse(partial.stdout).models.one_answer]).toMatchObject([3, { n: 1, without_rubric: 1 }]);
  expect(partial.stderr).toContain('1 case has no rubric yet');
  expect(partial.stderr).not.toContain('Run again');
});
