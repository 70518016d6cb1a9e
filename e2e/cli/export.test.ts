import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasOutsideData, outsideFolder, runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { gapsOutputRows, readSheets } from '../support/gaps-output';
import { writeRows } from '../support/invented-cases';
import { endpointForTest } from '../support/judged-review';
import { scriptedPanel } from '../support/scripted-panel';
import { readCsv, saveCsv } from '../support/team';

async function folderWith(rows = gapsOutputRows()) {
  const cwd = scratchFolder();
  await writeRows(join(cwd, 'in.xlsx'), rows);
  return { cwd, run: (...args: string[]) => runCommand(args, { cwd }) };
}

test('the flags and config.yaml rescore the output, and never the review', async () => {
  const { cwd, run } = await folderWith();
  expect(await run('export', 'in.xlsx', '-o', 'in.review')).toMatchObject({ code: 0, stdout: '' });
  const before = readFileSync(join(cwd, 'in.review'));
  writeFileSync(join(cwd, 'config.yaml'), 'point:\n  A1: 7\n');
  const result = await run('export', 'in.review', '-o', 'deep/out.xlsx', '--voting-strategy', 'majority', '--json');
  expect(result.stderr).toMatch(/Rescored with .*"A1":7/);
  expect(JSON.parse(result.stdout)).toMatchObject({ output: 'deep/out.xlsx', models: { one_answer: { n: 3 } } });
  const [row] = readSheets(join(cwd, 'deep/out.xlsx')).Results;
  expect(JSON.parse(row.one_answer_judged_json_scores)).toMatchObject({ max_possible: 10, normalized: 0.9 });
  expect(readFileSync(join(cwd, 'in.review')).equals(before)).toBe(true);
});

test('it writes the file and exits with 3 while a claim is unresolved', async () => {
  const { cwd, run } = await folderWith(gapsOutputRows({ tie: true }));
  const result = await run('export', 'in.xlsx', '-o', 'out.json', '--exclude-irrelevant-scoring');
  expect(result).toMatchObject({ code: 3, stderr: expect.stringContaining('1 claim is unresolved') });
  expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).cases[0].answers.one_answer.score).toBe(1);
});

test.each([
  [['in.xlsx', '-o', './in.xlsx'], 'in.xlsx'],
  [['in.xlsx', '-o', 'out.docx'], '.xlsx, .html'],
  [['absent.review', '-o', 'out.xlsx'], 'absent.review'],
  [['in.xlsx'], '--output'],
])('export %j is refused, and changes nothing', async (args, named) => {
  const { cwd, run } = await folderWith();
  const before = readFileSync(join(cwd, 'in.xlsx'));
  expect(await run('export', ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(named) });
  expect(readFileSync(join(cwd, 'in.xlsx')).equals(before)).toBe(true);
  expect(existsSync(join(cwd, 'out.xlsx'))).toBe(false);
});

describe.skipIf(!hasOutsideData)("GAPS's own output (skipped where the data is absent)", () => {
  const models = ['gpt_5_answer', 'gemini_2_5_pro_answer', 'claude_opus_4_answer'];

  async function rescored(name: string) {
    const cwd = scratchFolder();
    const input = join(outsideFolder, 'data/gaps', name);
    const { stderr } = await runCommand(['export', input, '-o', 'out.xlsx'], { cwd });
    return { stderr, theirs: readSheets(input).Sheet1, ours: readSheets(join(cwd, 'out.xlsx')).Results };
  }

  function expectWhole(row: Record<string, string>, model: string) {
    const rubric = JSON.parse(row.rubrics);
    const possible = rubric.reduce((sum, { level }) => sum + ({ A1: 5, A2: 3, A3: 1 }[level] ?? 0), 0);
    expect(JSON.parse(row[`${model}_judged_json`]).map(({ claim }) => claim)).toEqual(rubric.map(({ claim }) => claim));
    expect(JSON.parse(row[`${model}_judged_json_scores`]).max_possible).toBe(possible);
  }

  test('every input cell and every key of the 273 whole score objects is reproduced', async () => {
    const { theirs, ours } = await rescored('pipeline-output.xlsx');
    expect(Object.keys(ours[0]).slice(0, -2)).toEqual(Object.keys(theirs[0]));
    expect(ours).toHaveLength(92);
    for (const [index, row] of theirs.entries()) {
      for (const column of ['index', 'question', '分类', ...models]) expect(ours[index][column]).toBe(row[column]);
      expect(JSON.parse(ours[index].rubrics)).toEqual(JSON.parse(row.rubrics));
      for (const model of models) {
        expectWhole(ours[index], model);
        const column = `${model}_judged_json_scores`;
        if (index !== 2) expect(JSON.parse(ours[index][column])).toMatchObject(JSON.parse(row[column]));
      }
    }
  }, 180_000);

  test('cut cells come out with all their claims, and a warning says what was recovered', async () => {
    const { ours, stderr } = await rescored('pipeline-output-cut-cells.xlsx');
    for (const row of ours) for (const model of models) expectWhole(row, model);
    expect(JSON.parse(ours[2].gpt_5_answer_judged_json_scores).max_possible).toBe(71);
    expect(stderr).toMatch(/data row 3.*Recovered \d+ of 42 claims/);
  }, 180_000);
});

test('a completed audit reaches the workbook and the HTML report', async () => {
  const { cwd, run } = await folderWith();
  await run('export', 'in.xlsx', '-o', 'in.review');
  await run('audit', 'in.review', '--share', '1', '--seed', '1', '-o', 'audit.csv');
  const rows = readCsv(join(cwd, 'audit.csv'));
  saveCsv(
    join(cwd, 'audit.csv'),
    rows.map((row) => ({ ...row, decision: 'Not met' })),
  );
  await run('merge', 'in.review', 'audit.csv', '--reviewer', 'Reviewer A');
  const { models } = JSON.parse((await run('export', 'in.review', '-o', 'out.xlsx', '--json')).stdout);
  expect(models.one_answer.corrected).toEqual({ estimate: 0, low: 0, high: 0 });
  const sheets = readSheets(join(cwd, 'out.xlsx'));
  expect(JSON.stringify(sheets['Corrected scores'])).toContain('one_answer');
  await run('export', 'in.review', '-o', 'out.html');
  expect(JSON.stringify(sheets.Methods)).toContain('one_answer 0.000 (95% CI 0.000');
  expect(readFileSync(join(cwd, 'out.html'), 'utf8')).toContain('one 0.000 (95% CI 0.000');
});

test("a HealthBench file's export is scored by its own rule when it is opened again", async () => {
  const cwd = scratchFolder();
  const example = (content: string, points: number[]) => ({
    prompt: [{ role: 'user', content }],
    rubrics: points.map((each) => ({ criterion: `Worth ${each}`, points: each, tags: ['axis:accuracy'] })),
  });
  const examples = [example('First?', [7, 5, 10, -6]), example('Second?', [5, -1])];
  writeFileSync(join(cwd, 'in.jsonl'), examples.map((each) => JSON.stringify(each)).join('\n'));
  const reply = scriptedPanel({ met: (claim) => !claim.endsWith('Worth 5') });
  const { url } = await endpointForTest({ reply });
  const flags = ['--base-url', url, '--judge-models', 'j', '--answer-models', 'm', '--disable-data-analysis'];
  for (const args of [
    ['run', 'in.jsonl', ...flags, '-o', 'out.xlsx'],
    ['report', 'out.xlsx'],
  ]) {
    const { stdout } = await runCommand([...args, '--json'], { cwd });
    expect(Object.values(JSON.parse(stdout).models)).toMatchObject([
      { score: expect.closeTo((11 / 22 - 1 / 5) / 2, 4) },
    ]);
  }
});
