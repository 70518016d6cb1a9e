import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { inputFile, workbookFixtures } from '../support/input-files';

const inspect = (...args: string[]) => runCommand(['inspect', ...args], { cwd: scratchFolder() });

test('prints every case as one JSON value, and warnings to standard error too', async () => {
  const { code, stdout, stderr } = await inspect(join(workbookFixtures, 'formula-uncached.xlsx'), '--json');
  const { cases, warnings } = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(cases).toHaveLength(3);
  expect(cases[1]).toEqual({
    row: 2,
    question: '虚构药物“维拉替尼”引起皮疹时应如何处理？',
    category: '',
    claims: [
      { claim: '先评估皮疹分级', level: 'A1', points: 5 },
      { claim: '建议自行加倍剂量', level: 'S3', points: -3 },
    ],
    answers: { model_a_answer: '先评估分级。\n轻度者外用药物，重度者（≥3级）暂停用药。' },
  });
  expect(warnings).toEqual([expect.stringContaining('C2')]);
  expect(stderr).toContain(warnings[0]);
});

test('takes points and columns from config.yaml, and columns from flags', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'config.yaml'), 'point:\n  A4: 2\ncolumns:\n  rubric_col: final_merged_json\n');
  writeFileSync(join(cwd, 'a.csv'), 'Case,rubrics,GPT\nQ,A4: x,Yes\n');
  const { stdout } = await runCommand(
    ['inspect', 'a.csv', '--json', '--question-col', 'Case', '--answer-columns', 'GPT'],
    { cwd },
  );
  expect(JSON.parse(stdout)).toMatchObject({
    cases: [{ claims: [{ points: 2 }], answers: { GPT: 'Yes' } }],
    warnings: [expect.stringContaining('final_merged_json')],
  });
});

test('exits with 3 when a row was skipped, and with 2 when nothing can be read', async () => {
  const skipped = await inspect(inputFile('a.csv', 'question,rubrics\nQ1,[{\nQ2,A1: x\n'));
  expect(skipped).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('1 case, 1 claim'),
    stderr: expect.stringContaining('B2'),
  });
  const refused = await inspect(inputFile('a.xlsx', 'no workbook'), '--json');
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('not a workbook') });
});
