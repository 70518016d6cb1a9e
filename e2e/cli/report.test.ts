import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasOutsideData, outsideFolder, runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { gapsOutputRows, readSheets } from '../support/gaps-output';
import { writeRows } from '../support/invented-cases';

async function folderWith(yaml?: string, rows = gapsOutputRows()) {
  const cwd = scratchFolder();
  await writeRows(join(cwd, 'in.xlsx'), rows);
  if (yaml) writeFileSync(join(cwd, 'config_visualization.yaml'), yaml);
  return {
    cwd,
    run: (...args: string[]) => runCommand(['report', ...args], { cwd }),
    read: (name: string) => readFileSync(join(cwd, name)),
  };
}

test('it prints the leaderboard and the agreement, or one JSON value, and writes nothing', async () => {
  const { cwd, run } = await folderWith(undefined, gapsOutputRows({ tie: true }));
  const { stdout, code } = await run('in.xlsx');
  expect(code).toBe(3);
  expect(stdout).toMatch(/one_answer +0\.5000.*\ntwo_answer +0\.0625\* +0\.0625 to 0\.2500/);
  expect(stdout).toContain('m1 and m2');
  expect(JSON.parse((await run('in.xlsx', '--json')).stdout).models).toMatchObject({
    one_answer: { score: 0.5, score_low: 0.5, score_high: 0.5, n: 3, unjudged: 0, unresolved: 0, corrected: null },
    two_answer: { score: 0.0625, score_low: 0.0625, score_high: 0.25, n: 2, empty: 1, unresolved: 1 },
  });
  expect(readdirSync(cwd).filter((name) => name !== '.app')).toEqual(['in.xlsx']);
});

test('--analyse writes the three files under their usual names', async () => {
  const { cwd, run, read } = await folderWith('visualization: {style: {figure_size: [12, 8], dpi: 50}}');
  expect((await run('in.xlsx', '--analyse')).code).toBe(0);
  const names = readdirSync(join(cwd, 'data/output/analysis'));
  expect(names.map((name) => name.replace(/\d{8}_\d{6}/, 'TIME'))).toEqual([
    'medical_analysis_report_TIME.txt',
    'medical_evaluation_report_TIME.png',
    'model_performance_summary_TIME.csv',
  ]);
  const [text, png, csv] = names.map((name) => read(`data/output/analysis/${name}`));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 600, 400]);
  expect(text.toString()).toMatch(/Overall +one_answer +0\.5000 +0\.1250 +0\.5000 +3/);
  expect(csv.toString()).toContain('\r\n筛查,one_answer,0.5,,1,1,1,0,2,8,0,0,0,0,0,0,0,0,0,1,1\r\n');
});

test('the configuration names the input, the models, the columns, the outputs and the charts', async () => {
  const { cwd, run, read } = await folderWith(`
analysis:
  input_file: in.xlsx
  columns:
    model_scores: {模型一: one_answer_judged_json_scores}
    category_column: note
    score_field: final_total_score
  output: {visualization: out/charts.png, detailed_report: out/report.txt, csv_summary: out/summary.csv}
  visualization:
    charts: {radar_chart: no, pie: true}
    style: {colors: {模型一: "#123456"}, font_size: {title: 16}}
    output_format: {format: svg, quality: 95}
`);
  const { code, stderr } = await run();
  expect(code).toBe(0);
  expect(stderr.match(/^Warning.*/gm)).toEqual([
    expect.stringContaining('analysis.visualization.charts.pie'),
    expect.stringContaining('two_answer is empty'),
    expect.stringContaining('leaves out two_answer'),
  ]);
  const svg = read('out/charts.svg').toString();
  for (const part of ['id="heatmap_category"', 'fill="#123456"', '>模型一<', 'About 筛查']) expect(svg).toContain(part);
  expect(svg).not.toMatch(/radar_chart|two_answer/);
  expect(readSheets(join(cwd, 'out/summary.csv')).Sheet1[0]).toMatchObject({ Model: '模型一', 'Average Score': 4 });
  expect(existsSync(join(cwd, 'out/report.txt'))).toBe(true);
});

test('columns that the workbook lacks give way, and a label that no font has warns', async () => {
  const { run, read } = await folderWith(`
analysis:
  columns:
    model_scores: {"One \u{3fff0}": one_answer, Other: other_answer_judged_json_scores}
    category_column: category
  output: {visualization: charts.pdf, csv_summary: summary.csv}
  visualization: {style: {dpi: 20}}
`);
  const { stderr } = await run('in.xlsx', '--analyse');
  for (const words of ['“other_answer_judged_json_scores”', '“分类” is used', 'No font'])
    expect(stderr).toContain(words);
  expect(read('charts.pdf').toString('latin1', 0, 4)).toBe('%PDF');
  expect(read('summary.csv').toString()).toContain('筛查,two_answer');
});

test.each([
  ['analysis: {visualization: {style: {dpi: high}}}', 'config_visualization.yaml: analysis.visualization.style.dpi'],
  ['analysis: {columns: {score_field: normalised}}', 'config_visualization.yaml: analysis.columns.score_field'],
  ['analysis: {output: {visualization: in.xlsx}}', 'in.xlsx'],
])('%s is refused by name', async (yaml, named) => {
  const { run } = await folderWith(yaml);
  expect(await run('in.xlsx', '--analyse')).toMatchObject({ code: 2, stderr: expect.stringContaining(named) });
});

test.skipIf(!hasOutsideData)(
  "the summary has the columns and figures of GAPS's own (skipped where the data is absent)",
  async () => {
    const { run, read } = await folderWith(`
analysis:
  columns:
    model_scores:
      GPT-5: gpt_5_answer_judged_json_scores
      Gemini-2.5-Pro: gemini_2_5_pro_answer_judged_json_scores
      Claude-Opus-4: claude_opus_4_answer_judged_json_scores
  output: {csv_summary: summary.csv}
  visualization: {style: {dpi: 20}}
`);
    await run(join(outsideFolder, 'data/gaps/pipeline-output.xlsx'), '--analyse');
    const theirs = readFileSync(join(outsideFolder, 'data/gaps/pipeline-summary.csv'), 'utf8').trim().split(/\r?\n/);
    expect(read('summary.csv').toString().split('\r\n').slice(0, 4)).toEqual(theirs);
  },
  180_000,
);
