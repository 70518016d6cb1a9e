import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chatbotCases, errors, nextVersion } from '../support/chatbots';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { writeRows } from '../support/invented-cases';
import { endpointForTest } from '../support/judged-review';

test('add, run and compare find the new danger of a version that scores higher', async () => {
  const cwd = scratchFolder();
  const endpoint = await endpointForTest();
  const command = (line: string) => runCommand(line.split(' '), { cwd });
  const flags = `--base-url ${endpoint.url} --judge-models a --disable-irrelevant --disable-data-analysis -o out.json`;
  const compare = 'compare cases.review --baseline beta_answer --candidate beta_v2_answer';
  await writeRows(join(cwd, 'cases.xlsx'), chatbotCases);
  await writeRows(join(cwd, 'march.xlsx'), nextVersion);
  await writeRows(join(cwd, 'twice.xlsx'), [...nextVersion, nextVersion[0]]);
  await writeRows(join(cwd, 'more.xlsx'), [...nextVersion, { question: 'Another?', beta_answer: 'Yes.' }]);
  expect((await command(`run cases.xlsx ${flags}`)).code).toBe(0);

  const bytes = readFileSync(join(cwd, 'cases.review'));
  expect(await command('add cases.review twice.xlsx')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('A2 and A10'),
  });
  expect(await command('add cases.review more.xlsx --dry-run')).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('8 of 9 questions matched, 1 left out'),
  });
  expect(await command('add cases.review march.xlsx --follows gamma')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"alpha_answer"'),
  });
  expect(readFileSync(join(cwd, 'cases.review')).equals(bytes)).toBe(true);

  const add = 'add cases.review march.xlsx --name Beta2 --model-version 2.0 --date 2026-03-01 --json';
  expect(JSON.parse((await command(add)).stdout)).toMatchObject({
    changed: true,
    columns: [{ model: 'beta_v2_answer', follows: 'beta_answer', answers: 8, taken_over: 1 }],
  });
  expect(JSON.parse((await command(add)).stdout).changed).toBe(false);
  expect(await command(compare)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('7 answers of Beta2 are not scored yet'),
  });

  const before = endpoint.requests.length;
  expect((await command(`run cases.xlsx ${flags}`)).code).toBe(0);
  expect(endpoint.requests.length - before).toBe(7);

  const { code, stdout } = await command(compare);
  expect(code).toBe(0);
  expect(stdout.split('\n').slice(0, 4)).toEqual([
    expect.stringMatching(
      /^Beta2 makes 1 dangerous error that beta does not\. Beta2 scores higher than beta on 8 cases/,
    ),
    '',
    'New dangerous errors: 1',
    `  Case 3: ${errors.fresh}`,
  ]);
  const json = JSON.parse((await command(`${compare} --json`)).stdout);
  expect(json.dangers).toMatchObject({
    new: [{ case: 3, claim: errors.fresh }],
    fixed: [{ case: 1, claim: errors.fixed }],
    persisting: [{ case: 2, claim: errors.lasting }],
  });
  // By hand: seven more claims of 5 points, one defect gone and one more, out of 15 points in each of 8 cases.
  expect(json.difference.estimate).toBeCloseTo(35 / 120, 3);
  expect([json.claims.gained.length, json.claims.lost.length]).toEqual([8, 1]);
  expect((await command('compare cases.review --baseline beta --candidate beta_answer')).code).toBe(2);
});
