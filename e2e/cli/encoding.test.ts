import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { analyse, judge } from '../../electron/engine';
import { runCommand } from '../support/command';
import { scratchFolder, startEngine } from '../support/engine';
import { endpointForTest } from '../support/judged-review';
import { polish, polishFiles, writeEncoded } from '../support/older-encodings';
import { readCsv, TestReview } from '../support/team';

const chosen = ['--encoding', polish.encoding];
const assumed = /was read as Western European.*--encoding NAME/s;

test('inspect says what it assumed, also when it refuses the file, and takes a choice', async () => {
  const cwd = scratchFolder();
  writeEncoded(cwd, 'cases.csv', polishFiles.cases);
  writeEncoded(cwd, 'other.csv', `${polish.word},b\n1,2\n`);
  const inspect = (...args: string[]) => runCommand(['inspect', ...args], { cwd });
  expect(await inspect('cases.csv')).toMatchObject({ code: 0, stderr: expect.stringMatching(assumed) });
  expect(await inspect('other.csv')).toMatchObject({ code: 2, stderr: expect.stringMatching(assumed) });
  expect(await inspect('cases.csv', ...chosen)).toEqual({
    code: 0,
    stdout: expect.stringContaining(polish.word),
    stderr: '',
  });
  expect(await inspect('cases.csv', '--encoding', 'klingon')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/"klingon" is not a known text encoding.*gbk/),
  });
});

test('run and export read the chosen encoding, and settings files say what was assumed of them', async () => {
  const cwd = scratchFolder();
  const { url, requests } = await endpointForTest();
  writeEncoded(cwd, 'cases.csv', polishFiles.cases);
  for (const name of ['.env', 'config.yaml', 'config_model.yaml']) writeEncoded(cwd, name, '# 评分标准的设置\n', 'gbk');
  const flags = ['--base-url', url, '--judge-models', 'a', '--disable-irrelevant', '--disable-data-analysis'];
  const { stderr } = await runCommand(['run', 'cases.csv', ...chosen, ...flags, '-o', 'out.json'], { cwd });
  expect(requests[0].prompt).toContain(polish.word);
  expect(stderr.match(/\S+(?= does not state its encoding, and was read as Chinese)/g)).toEqual([
    '.env',
    'config.yaml',
    'config_model.yaml',
  ]);
  await runCommand(['export', 'cases.csv', ...chosen, '-o', 'again.json'], { cwd });
  expect(readFileSync(join(cwd, 'again.json'), 'utf8')).toContain(polish.word);
});

test('exam reads its questions and its template in the chosen encoding', async () => {
  const cwd = scratchFolder();
  const { url, requests } = await endpointForTest({ reply: () => 'B' });
  writeEncoded(cwd, 'quiz.csv', polishFiles.exam);
  writeEncoded(cwd, 'prompt.txt', 'Proszę: {question}\n{choices}');
  const args = ['exam', 'quiz.csv', '--model', 'a', '--base-url', url, '--prompt', 'prompt.txt'];
  const { stderr } = await runCommand([...args, '--dry-run'], { cwd });
  expect(stderr).toMatch(/prompt.txt does not state.*--encoding.*quiz.csv does not state.*--encoding/s);
  await runCommand([...args, ...chosen], { cwd });
  expect(requests[0].prompt).toMatch(new RegExp(`Proszę.*${polish.word}`, 's'));
});

test('verify takes one choice for its input and its library, and leaves their Unicode files alone', async () => {
  const cwd = scratchFolder();
  writeEncoded(cwd, 'claims.csv', polishFiles.claims);
  writeEncoded(cwd, 'old.txt', polishFiles.guide);
  writeFileSync(join(cwd, 'new.txt'), `Also: ${polishFiles.guide}`);
  const args = ['verify', 'claims.csv', '--corpus', 'old.txt', 'new.txt', '--retrieve-only', '--json', ...chosen];
  const named = expect.stringContaining(polish.word);
  expect(JSON.parse((await runCommand(args, { cwd })).stdout)).toMatchObject({
    claims: [{ claim: named, evidence: [{ text: named }, { text: named }] }],
    warnings: [],
  });
});

test('merge reads a sheet in the chosen encoding', async () => {
  const study = await TestReview.withSample();
  const cwd = study.engine.folder;
  const [row] = readCsv(await study.packet('packet.csv'));
  writeEncoded(cwd, 'filled.csv', Papa.unparse([{ ...row, decision: 'Y', reviewer: polish.word }]));
  const merge = async (name: string, ...flags: string[]) => {
    await study.engine.call('review.copy', { review: study.review, output: study.file(name) });
    return runCommand(['merge', name, 'filled.csv', ...flags], { cwd });
  };
  expect((await merge('a.review')).stderr).toMatch(assumed);
  expect(await merge('b.review', ...chosen)).toEqual({
    code: 0,
    stdout: expect.stringContaining(polish.word),
    stderr: '',
  });
});

test('the library takes an encoding, and refuses one that is unknown', async () => {
  const { host, folder } = await startEngine();
  const { url, requests } = await endpointForTest();
  const input = writeEncoded(folder, 'cases.csv', polishFiles.cases);
  const { encoding } = polish;
  const judges = [{ id: 'a', model: 'a', baseUrl: url }];
  await judge({ input, encoding, judges, review: join(folder, 'a.review'), host });
  expect(requests[0].prompt).toContain(polish.word);
  expect((await analyse({ input, host })).notices).toMatchObject([{ code: 'encoding.assumed' }]);
  expect((await analyse({ input, encoding, host })).notices).toEqual([]);
  await expect(analyse({ input, encoding: 'klingon', host })).rejects.toMatchObject({ code: 'encoding.unknown' });
});
