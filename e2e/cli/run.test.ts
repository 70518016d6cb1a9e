import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { holdsClaim, inventedCases, readRows, writeRows } from '../support/invented-cases';
import { endpointForTest, honestPanel } from '../support/judged-review';
import { scriptedPanel } from '../support/scripted-panel';

async function folderWith(rows = inventedCases(2), options = {}) {
  const cwd = scratchFolder();
  const endpoint = await endpointForTest(options);
  await writeRows(join(cwd, 'cases.xlsx'), rows);
  const plain = ['--base-url', endpoint.url, '--disable-irrelevant', '--disable-data-analysis', '-o', 'out.xlsx'];
  return {
    cwd,
    endpoint,
    write: (name, content) => writeFileSync(join(cwd, name), content),
    run: (...more) => runCommand(['run', 'cases.xlsx', '--judge-models', 'a', 'b', 'c', ...plain, ...more], { cwd }),
  };
}

test('run judges a workbook, prints one JSON value, and asks nothing the second time', async () => {
  const { cwd, run, endpoint } = await folderWith();
  const input = readFileSync(join(cwd, 'cases.xlsx'));
  const first = await run('--json');
  expect(first.code).toBe(0);
  expect(first.stderr).toContain(join(cwd, 'cases.review'));
  expect(JSON.parse(first.stdout).models).toMatchObject({
    one_answer: { score: 0.7778, n: 2, unjudged: 0, unresolved: 0, corrected: null },
    two_answer: { score: 0.6667 },
  });
  expect(JSON.parse((await readRows(join(cwd, 'out.xlsx')))[1].two_answer_judged_json_scores).final_total_score).toBe(
    6,
  );
  expect((await run('--json')).stdout).toBe(first.stdout);
  expect(endpoint.requests).toHaveLength(12);
  expect(readFileSync(join(cwd, 'cases.xlsx')).equals(input)).toBe(true);
});

test('--dry-run estimates, and neither asks nor writes', async () => {
  const { cwd, run, endpoint } = await folderWith();
  const { code, stdout } = await run('--dry-run', '--json', '--claims-per-request', '1', '-m', '1');
  expect([code, JSON.parse(stdout).requests, endpoint.requests.length]).toEqual([0, 24, 0]);
  expect(readdirSync(cwd).filter((name) => name !== '.app')).toEqual(['cases.xlsx']);
});

test('a scoring flag holds for its own run only', async () => {
  const reply = scriptedPanel({ met: holdsClaim, passages: (answer) => [answer.split('\n')[0]] });
  const { cwd, endpoint } = await folderWith(inventedCases(1), { reply });
  const score = async (...flags) => {
    const args = [
      'run',
      'cases.xlsx',
      '--base-url',
      endpoint.url,
      '--judge-models',
      'a',
      '--disable-data-analysis',
      '--json',
    ];
    return JSON.parse((await runCommand([...args, ...flags], { cwd })).stdout).models.one_answer.score;
  };
  expect([await score('--exclude-irrelevant-scoring'), await score(), await score('--disable-irrelevant')]).toEqual([
    0.7778, 0.6667, 0.7778,
  ]);
});

describe('the exit code', () => {
  test('is 3, with the export written, when a row could not be read', async () => {
    const rows = inventedCases(3);
    const { cwd, run } = await folderWith(rows.with(1, { ...rows[1], rubrics: '[{"claim": ' }));
    const { code, stderr, stdout } = await run('--json');
    expect([code, JSON.parse(stdout).models.one_answer.n]).toEqual([3, 2]);
    expect(stderr).toContain('C3');
    expect(existsSync(join(cwd, 'out.xlsx'))).toBe(true);
  });

  test('is 3 when a claim is unresolved, and the score has a range', async () => {
    const reply = (request) =>
      /\[1\] \S+ Point 1 of case 1/.test(request.prompt) ? { finishReason: 'content_filter' } : honestPanel(request);
    const { code, stdout } = await (await folderWith(inventedCases(1), { reply })).run('--json');
    expect(code).toBe(3);
    expect(JSON.parse(stdout).models.one_answer).toMatchObject({
      unresolved: 1,
      score_low: 0.2222,
      score_high: 0.7778,
    });
  });

  test('is 1 for a wrong key, which is said once and never shown', async () => {
    const { cwd, run, write } = await folderWith(undefined, { key: 'sk-right' });
    write('.env', 'SECOND_OPINION_API_KEY=sk-wrong-key');
    const { code, stderr } = await run();
    expect([code, existsSync(join(cwd, 'out.xlsx'))]).toEqual([1, false]);
    expect(stderr.match(/^Warning: .*key.*$/gm)).toHaveLength(1);
    expect(stderr + readFileSync(join(cwd, 'cases.review'), 'latin1')).not.toContain('sk-wrong-key');
    write('.env', 'SECOND_OPINION_API_KEY=sk-right');
    expect((await run()).code).toBe(0);
  });

  test('is 1 for an endpoint that is down', async () => {
    const { run, endpoint } = await folderWith();
    await endpoint.close();
    const { code, stderr } = await run('--max-retries', '0');
    expect([code, stderr]).toEqual([1, expect.stringContaining(new URL(endpoint.url).host)]);
  });

  test.each([
    [['-o', './cases.xlsx'], /never written over/],
    [['-o', 'out.docx'], /out\.docx/],
    [['--question-col', 'prompt_text'], /prompt_text/],
    [['--concurrency', '0'], /whole number from 1/],
    [['--voting-strategy', 'kind'], /conservative, majority, average/],
    [['--review', 'cases.xlsx'], /must not be the input/],
  ])('is 2 for %s, before any request', async (flags, message) => {
    const { run, endpoint } = await folderWith();
    expect(await run(...flags)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
    expect(endpoint.requests).toEqual([]);
  });
});

describe("a folder of GAPS's settings", () => {
  const config = `
files: { input_file: cases.xlsx, output_file: results/scored.xlsx }
pipeline: { disable_met_nomet: no, exclude_irrelevant_scoring: false, analysis_config_file: }
models: { judge_models: [m1, m2], extract_model: m3, grade_models: [m1], voting_strategy: majority, colour: blue }
columns: { rubric_col: final_merged_json }
point: { A1: 6 }
processing: { batch_size: 2 }
request_control: { base_delay: 0.3 }
`;
  const models = `models:\n${['m1', 'm2', 'm3', 'unused'].map((id) => `  ${id}: { model: real-${id}, api_key_env: ${id === 'unused' ? 'UNSET' : 'KEY'}, api_base_env: BASE }`).join('\n')}`;

  test('needs no flag to write the workbook and the analysis', async () => {
    const reply = scriptedPanel({ met: holdsClaim, passages: (answer) => [answer.split('\n')[0]] });
    const { cwd, write, endpoint } = await folderWith(undefined, { reply, key: 'sk-test' });
    write('config.yaml', config);
    write('config_model.yaml', models);
    write('.env', `KEY=sk-test\r\nBASE="${endpoint.url}"\r\n`);
    const { code, stderr } = await runCommand(['run'], { cwd });
    expect(code).toBe(0);
    expect(stderr).toMatch(/config\.yaml: the key models\.colour is not known/);
    expect(stderr).toMatch(/final_merged_json/);
    expect(stderr.match(/Pacing is automatic/g)).toHaveLength(1);
    expect(new Set(endpoint.requests.map(({ model }) => model))).toEqual(new Set(['real-m1', 'real-m2', 'real-m3']));
    const [row] = await readRows(join(cwd, 'results', 'scored.xlsx'));
    expect(JSON.parse(row.one_answer_judged_json_scores)).toMatchObject({ max_possible: 10, final_total_score: 7 });
    expect(
      readdirSync(join(cwd, 'data', 'output', 'analysis'))
        .map((name) => name.slice(-3))
        .sort(),
    ).toEqual(['csv', 'png', 'txt']);
  });

  test.each([
    ['vote: { min_valid: two }', /config\.yaml: vote\.min_valid has a wrong value/],
    ['point: { A1: five }', /config\.yaml: point\.A1/],
    ['models: [m1', /config\.yaml cannot be read as YAML.*line/],
  ])('with %s is refused by file and key', async (content, message) => {
    const { run, write } = await folderWith();
    write('config.yaml', content);
    expect(await run()).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });
});

test('--answer-models takes a workbook with no answers to scores', async () => {
  const reply = scriptedPanel({ met: holdsClaim, answer: () => 'Point 1 of case 1.' });
  const { cwd, run } = await folderWith(inventedCases(1, ['A1', 'A2'], []), { reply });
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('--answer-models') });
  const { code, stderr, stdout } = await run('--answer-models', 'a', 'new', '--json');
  expect([code, JSON.parse(stdout).models.new_answer.score]).toEqual([0, 0.625]);
  expect(stderr).toContain('"a" judges its own answers');
  expect((await readRows(join(cwd, 'out.xlsx')))[0].new_answer).toBe('Point 1 of case 1.');
});

test('run says what other judges and points do to the scores, and a judge that never votes loses none', async () => {
  const { cwd, run, write, endpoint } = await folderWith(inventedCases(2), { models: ['a', 'b', 'c'] });
  const { models } = JSON.parse((await run('--json')).stdout);
  const again = (...flags) =>
    runCommand(['run', 'cases.review', '--disable-irrelevant', '--disable-data-analysis', '--json', ...flags], { cwd });

  const mistyped = await again('--judge-models', 'x', '--base-url', endpoint.url);
  expect(mistyped.stderr).toMatch(/4 of 4 scored answers will have no score.*No vote came from x/s);
  expect([mistyped.code, JSON.parse(mistyped.stdout).models]).toEqual([1, models]);

  write('config.yaml', 'point: {A1: 9, S4: 8}');
  const kept = await again('--judge-models', 'a', 'b');
  expect(kept.stderr).toMatch(/This changes \d of 4 scores.*Did you mean -8\?.*without c\./s);
  expect(kept.code).toBe(0);
});

test('--drop-answer-models takes a model under test out of the results', async () => {
  const reply = scriptedPanel({ met: holdsClaim, answer: () => 'An answer.' });
  const { run } = await folderWith(inventedCases(1), { reply });
  await run('--answer-models', 'd');
  const { stdout, stderr } = await run('--drop-answer-models', 'd', 'typo', '--json');
  expect(stderr).toMatch(/d_answer will leave the results.*"typo" is not a model under test/s);
  expect(Object.keys(JSON.parse(stdout).models)).toEqual(['one_answer', 'two_answer']);
});
