import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { answerFile, type Fate, startBatchService } from '../support/batch-service';
import { runCommand, startCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { writeFiles } from '../support/exams';
import { inventedCases, writeRows } from '../support/invented-cases';
import { endpointForTest, honestPanel } from '../support/judged-review';

const questions = ['First?', 'Second?', 'Third?'].map((question) => `${question},Aspirin,Heparin,Warfarin,B\n`);

async function room() {
  const cwd = writeFiles(scratchFolder(), { 'quiz.csv': `Question,A,B,C,Key\n${questions.join('')}` });
  const endpoint = await endpointForTest({
    reply: ({ prompt }) => (prompt.includes('Third?') ? 'Aspirin' : 'Heparin'),
  });
  const options = { cwd, env: { SECOND_OPINION_BATCH_POLL: '0.1' } };
  const args = ['exam', 'quiz.csv', '--model', 'org/model', '--json'];
  return {
    ...{ cwd, endpoint },
    exam: (...more: string[]) => runCommand([...args, ...more], options),
    start: (...more: string[]) => startCommand([...args, ...more], options),
  };
}

test('an exam is sat through files, by a model that is known only by its name', async () => {
  const { cwd, endpoint, exam } = await room();
  const written = await exam('--batch-out', 'out');
  expect([written.code, existsSync(join(cwd, 'result'))], written.stderr).toEqual([3, false]);
  const results = await answerFile(endpoint.url, join(cwd, 'out', readdirSync(join(cwd, 'out'))[0]));
  const { code, stdout } = await exam('--batch-in', results);
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { total: 3, correct: 2 }]);
  expect(endpoint.requests[0].model).toBe('org/model');
  expect((await exam('--batch', '--batch-out', 'out')).code).toBe(2);
});

test('Ctrl+C leaves a batch waiting, no live run pays for it again, and the same command collects it', async () => {
  const { endpoint, exam, start } = await room();
  let fate: Fate = 'waits';
  const after = (route: string) => route === 'GET /batches/ID' && fate === 'waits' && first.child.kill('SIGINT');
  const service = await startBatchService({ upstream: endpoint.url, fate: () => fate, after });
  onTestFinished(service.close);
  const first = start('--batch', '--base-url', service.url);
  expect((await first.result).code).not.toBe(0);

  const live = await exam('--base-url', service.url);
  expect([live.code, live.stderr]).toEqual([1, expect.stringContaining('--batch-cancel')]);
  fate = 'completed';
  const { code, stdout } = await exam('--batch', '--base-url', service.url);
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { total: 3, correct: 2 }]);
  expect(endpoint.requests).toHaveLength(3);
});

async function study() {
  const cwd = scratchFolder();
  await writeRows(join(cwd, 'cases.xlsx'), inventedCases(2));
  const endpoint = await endpointForTest({ reply: honestPanel });
  const args = ['--disable-irrelevant', '--disable-data-analysis'];
  const options = { cwd, env: { SECOND_OPINION_BATCH_POLL: '0.1' } };
  return { cwd, endpoint, run: (...more: string[]) => runCommand(['run', ...more, ...args], options) };
}

test('a later round keeps the model under test, and a folder may hold the requests beside their results', async () => {
  const { cwd, endpoint, run } = await study();
  await run('cases.xlsx', '--judge-models', 'judge', '--answer-models', 'writer', '--batch-out', 'out');
  const [forJudge] = readdirSync(join(cwd, 'out')).sort();
  await answerFile(endpoint.url, join(cwd, 'out', forJudge));
  const { code, stderr } = await run('cases.review', '--batch-in', 'out', '--batch-out', 'out');
  expect([code, stderr]).toEqual([3, expect.stringMatching(/Took in 4 replies.*Wrote 2 requests for writer/s)]);
});

test('a batch can be given up where its model is no longer set up', async () => {
  const { endpoint, run } = await study();
  const before = (route: string) => (route === 'GET /batches/ID' ? 404 : undefined);
  const service = await startBatchService({ upstream: endpoint.url, before });
  onTestFinished(service.close);
  expect((await run('cases.xlsx', '--judge-models', 'judge', '--batch', '--base-url', service.url)).code).toBe(1);
  const { code, stderr } = await run('cases.review', '--batch-forget');
  expect([code, stderr]).toEqual([3, expect.stringContaining('no longer waited for')]);
});

test('a judge’s id is not taken for the name of its model where its definition is missing', async () => {
  const { cwd, run } = await study();
  writeFiles(cwd, { 'config_model.yaml': 'models:\n  first:\n    model: org/model\n' });
  expect((await run('cases.xlsx', '--judge-models', 'first', '--batch-out', 'out')).code).toBe(3);
  rmSync(join(cwd, 'config_model.yaml'));
  const { code, stderr } = await run('cases.review', '--batch-out', 'out');
  expect([code, stderr]).toEqual([2, expect.stringContaining('"first" is the model org/model')]);
});
