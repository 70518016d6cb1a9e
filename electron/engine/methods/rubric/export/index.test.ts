import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { expect, test } from 'vitest';
import { startEngine } from '../../../../../e2e/support/engine';
import { ASIDE, gapsOutputRows, readSheets } from '../../../../../e2e/support/gaps-output';
import { inventedCases, writeRows } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';
import { askedEntries } from '../../../../../e2e/support/scripted-panel';
import { planCharts } from '../../../../../shared/methods/rubric/charts/plan';

async function opened(rows = gapsOutputRows()) {
  const engine = await startEngine();
  const path = await writeRows(join(engine.folder, 'in.xlsx'), rows);
  const { review } = await engine.call('import.create', { path });
  const { items } = await engine.call('review.answer', { review, answerId: 1 });
  const first = (kind: string, number = 1) => ({
    review,
    answerId: 1,
    claimId: items.find(({ claim }) => claim.kind === kind && claim.number === number).claim.id,
  });
  async function exported(name: string) {
    await engine.call('results.export', { review, output: join(engine.folder, name) });
    return join(engine.folder, name);
  }
  return { engine, review, first, exported };
}

test('the workbook keeps the input, and shows a decision in the scores, the claims and the history', async () => {
  const { engine, first, exported } = await opened();
  await engine.call('review.decide', { ...first('rubric', 2), value: 'not_met', comment: '=Too vague' });
  const path = await exported('out.xlsx');
  const sheets = readSheets(path);
  expect(Object.keys(sheets).slice(0, 7)).toEqual([
    'Results',
    'Summary',
    'Claims',
    'Votes',
    'History of decisions',
    'Settings',
    'Findings',
  ]);
  const [row, , last] = sheets.Results;
  expect(row).toMatchObject({
    question: '=肺结节如何处理？',
    分类: '筛查',
    note: 'About 筛查',
    one_answer_judge_summary: 'Total: 3, Met: 1, Not Met: 2, Error: 0',
  });
  expect(JSON.parse(row.rubrics)).toEqual(gapsOutputRows()[0].rubrics);
  expect(JSON.parse(row.one_answer_judged_json)[1].judge_results).toMatchObject({
    final_results: 'Not Met',
    panel_result: 'Met',
    decided_by: ['Reviewer A'],
  });
  expect(JSON.parse(row.one_answer_negative_items).map(({ id }) => id)).toEqual([3]);
  expect(JSON.parse(row.one_answer_judged_json_scores)).toMatchObject({
    max_possible: 8,
    final_total_score: 1,
    normalized: 0.125,
  });
  expect(last.two_answer_judged_json_scores).toBeUndefined();
  expect(sheets.Summary[0]).toMatchObject({
    category: 'Overall',
    model: 'one_answer',
    score: 0.375,
    judges_score: 0.5,
    overridden: 1,
  });
  expect(sheets.Summary[1]).toMatchObject({ model: 'two_answer', score: 0.0625, answers: 2, empty: 1 });
  expect(sheets.Claims).toHaveLength(5 * 3 + 1);
  expect(sheets.Claims[1]).toMatchObject({
    points: 3,
    votes: '2 Met, 1 Not Met',
    verdict: 'Met',
    decision: 'Not Met',
    reviewer: 'Reviewer A',
    comment: '=Too vague',
  });
  expect(sheets.Claims.slice(0, 4).map((claim) => claim.points_earned)).toEqual([5, 0, 0, -4]);
  expect(sheets['History of decisions']).toMatchObject([
    { action: 'Decision', decision: 'Not Met', status: 'Current' },
  ]);
  expect(sheets.Votes.filter(({ kind }) => kind === 'rubric')).toHaveLength(5 * 3 * 3);
  const claims = (await new ExcelJS.Workbook().xlsx.readFile(path)).getWorksheet('Claims');
  expect([2, 3].map((number) => claims.getCell(number, 1).fill?.pattern)).toEqual(['none', 'solid']);
});

test('an export opens again with its decisions, rubric edits and settings, and scores the same', async () => {
  const { engine, review, first, exported } = await opened(gapsOutputRows({ tie: true }));
  await engine.call('review.decide', { ...first('passage'), value: 'dismissed' });
  await engine.call('review.decide', { ...first('rubric'), value: 'not_met', comment: 'No contrast' });
  await engine.call('review.editClaim', { ...first('rubric', 2), level: 'A3' });
  await engine.call('review.editClaim', { ...first('rubric', 3), retired: true });
  await engine.call('review.addClaim', {
    review,
    answerId: 1,
    kind: 'rubric',
    text: 'Mentions smoking.',
    level: 'A2',
    value: 'met',
  });
  await engine.call('review.setSettings', { review, settings: { points: { A1: 7 } } });
  const path = await exported('out.xlsx');
  const [row] = readSheets(path).Results;
  expect(JSON.parse(row.rubrics).map(({ level }) => level)).toEqual(['A1', 'A3', 'A2']);
  expect(JSON.parse(row.one_answer_irrelevant_content)).toMatchObject({
    final_grades: [],
    dismissed_contents: [{ content: ASIDE }],
  });
  expect(JSON.parse(row.one_answer_judged_json_scores)).toMatchObject({ max_possible: 11, final_total_score: 4 });
  const again = await engine.call('import.create', { path });
  expect(again.notices.map(({ text }) => text.en)).toEqual(
    ['1 retired claim', 'record of those edits', 'two_answer is empty'].map((words) => expect.stringContaining(words)),
  );
  expect((await engine.call('results.report', { review: again.review })).models).toEqual(
    (await engine.call('results.report', { review })).models,
  );
});

test.each([40, 300])('with %i claims and long reasons, every JSON cell is valid and has every claim', async (count) => {
  const reason = `理由 "quoted" \u0001 _x000D_ ${'长'.repeat(400)}`;
  const reply = ({ prompt }) =>
    JSON.stringify({ verdicts: askedEntries(prompt).map(({ id }) => ({ id, quote: '', reason, met: true })) });
  const { engine, review, run } = await importedReview(inventedCases(1, Array(count).fill('A1'), ['one']), { reply });
  await run({ claimsPerRequest: 100 });
  const output = join(engine.folder, 'out.xlsx');
  await engine.call('results.export', { review, output });
  const { Results, Votes } = readSheets(output);
  for (const cell of [Results[0].one_answer_judged_json, Results[0].one_answer_positive_items]) {
    expect(cell.length).toBeLessThanOrEqual(32_767);
    expect(JSON.parse(cell).map((claim) => claim.judge_results.final_results)).toEqual(Array(count).fill('Met'));
    expect(JSON.parse(cell)[0].judge_results.shortened).toContain('Votes');
  }
  expect(Votes.map((vote) => vote.reason)).toEqual(Array(count * 3).fill(reason));
});

test('an unjudged answer has no score, also when it has deductions', async () => {
  const rows = gapsOutputRows().map(({ one_answer_judged_json: _, ...row }) => row);
  const { engine, review, exported } = await opened(rows);
  const score = JSON.parse(readSheets(await exported('out.xlsx')).Results[0].one_answer_judged_json_scores);
  expect(score).toMatchObject({ normalized: null, final_total_score: null, irrelevant_total_penalty: 4 });
  expect((await engine.call('results.report', { review })).models.one_answer).toMatchObject({
    score: null,
    n: 0,
    unjudged: 3,
  });
});

test('the CSV, JSON and HTML exports hold the same review, with its text as text', async () => {
  const { exported } = await opened(gapsOutputRows({ tie: true }));
  const csv = readFileSync(await exported('out.csv'), 'utf8');
  expect(csv).toMatch(/^\ufeffcase,answer,/);
  expect(csv).toContain("'=肺结节如何处理？");
  const json = JSON.parse(readFileSync(await exported('out.JSON'), 'utf8'));
  expect(json.models.two_answer).toMatchObject({ score: 0.0625, score_high: 0.25, provisional: true, unresolved: 1 });
  expect(json.cases[0].answers.two_answer.claims.slice(0, 3).map(({ outcome }) => outcome)).toEqual([
    'met',
    null,
    'met',
  ]);
  const html = readFileSync(await exported('out.html'), 'utf8');
  expect(html.match(/<svg /g)).toHaveLength(10);
  for (const words of ['m1, m2, m3', 'decided 0 of 16', '0.063*', '>筛查<', ASIDE, 'dose &lt;b&gt;'])
    expect(html).toContain(words);
  expect(html).not.toMatch(/<script|<link|<img|\bsrc=|href=/);
});

test("a finding is the reviewer's only where the judges did not find it", async () => {
  const { engine, first, exported } = await opened();
  const finders = async () =>
    readSheets(await exported('out.xlsx'))
      .Findings.filter((row) => Object.values(row).includes('one_answer'))
      .map((row) => Object.values(row).slice(-2));
  expect(await finders()).toEqual([[ASIDE, 'Judges']]);
  await engine.call('review.decide', { ...first('passage'), value: 'S4' });
  await engine.call('review.decide', { ...first('rubric', 3), value: 'met' });
  expect(await finders()).toEqual([
    ['Gives a contraindicated dose <b>', 'Reviewer'],
    [ASIDE, 'Judges, confirmed'],
  ]);
});

test.each(['xlsx', 'html', 'json', 'csv', 'review'])('an export to .%s can give the report as well', async (format) => {
  const { engine, review, first } = await opened();
  await engine.call('review.decide', { ...first('rubric', 3), value: 'met' });
  const output = join(engine.folder, `both.${format}`);
  const report = await engine.call('results.exportAndReport', { review, output });
  expect(report.analysis.dangerous.listed).not.toEqual([]);
  expect(report).toEqual(await engine.call('results.report', { review }));
  expect(readFileSync(output).length).toBeGreaterThan(1000);
});

test.each([
  ['out.json', 'is a JSON export'],
  ['out.csv', 'is a sheet of decisions'],
])('%s does not open again, and says what does', async (name, words) => {
  const { engine, exported } = await opened();
  await expect(engine.call('import.create', { path: await exported(name) })).rejects.toThrow(words);
});

test('an unknown format is refused, and leaves no file', async () => {
  const { engine, exported } = await opened();
  await expect(exported('out.docx')).rejects.toThrow(/out\.docx.*\.xlsx, \.html, \.csv, \.json, \.review/);
  expect(readdirSync(engine.folder).filter((name) => name.includes('docx'))).toEqual([]);
});

test('every count in the charts leads to just that many claims or answers', async () => {
  const engine = await startEngine();
  const { review } = await engine.call('review.openSample', {});
  const { analysis } = await engine.call('results.report', { review });
  const counts = planCharts(analysis).filter(({ unit }) => unit === 'count');
  expect(counts).toHaveLength(4);
  for (const { id, rows } of counts) {
    for (const { value, filter } of rows.flatMap(({ figures }) => figures)) {
      const selected = await engine.call('review.select', { review, filter });
      expect(id === 'score_bands' ? selected : selected.flatMap(({ claimIds }) => claimIds)).toHaveLength(value);
    }
  }
});
