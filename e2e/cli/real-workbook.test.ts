import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hasOutsideData, runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { readRows } from '../support/invented-cases';
import { impliedScores, realWorkbook, scriptedJudges, startScriptedJudge } from '../support/scripted-judge';

test('the real workbook gets all 276 scores that the scripted majorities imply', async ({ skip }) => {
  skip(!hasOutsideData, 'the real workbook is not beside the project');
  const cwd = scratchFolder();
  const judge = await startScriptedJudge();
  onTestFinished(judge.stop);
  const flags = [
    '--judge-models',
    ...scriptedJudges,
    '--disable-irrelevant',
    '--disable-data-analysis',
    '-o',
    'out.xlsx',
  ];
  const { code, stderr } = await runCommand(['run', realWorkbook, '--base-url', judge.url, ...flags], { cwd });
  expect([code, stderr.match(/^Warning: .*A4.*$/gm)?.length]).toEqual([0, 3]);

  const implied = impliedScores();
  const scores = (await readRows(join(cwd, 'out.xlsx'))).map((row) =>
    Object.fromEntries(
      Object.keys(implied[0]).map((column) => [column, JSON.parse(row[`${column}_judged_json_scores`]).normalized]),
    ),
  );
  expect(implied.flatMap(Object.values)).toHaveLength(276);
  expect(scores).toEqual(implied);
  const { requests, prompt_chars } = await judge.stats();
  expect(requests).toBeLessThanOrEqual(1700);
  expect(prompt_chars).toBeLessThanOrEqual(9e6);
}, 300_000);
