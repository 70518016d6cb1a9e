import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { rubricSample } from '../../electron/engine/methods/rubric/sample';
import { readReview } from '../../electron/engine/review/reader';
import { claimKinds } from '../../shared/methods/rubric/model';
import { job, startEngine } from '../support/engine';
import { type ModelServer, startLlamaServer, startOllama } from './servers';
import { type LocalTools, setUpLocalTools } from './set-up';

// Real inference with a tiny model. It shows that each path works, not that the model judges well.

const casesAsked = 2;
const claimsAsked = 1;
let tools: LocalTools;

beforeAll(async () => {
  tools = await setUpLocalTools();
});

async function judgeSample(id: string, { server, padding = '' }: { server?: ModelServer; padding?: string } = {}) {
  if (server) onTestFinished(server.stop);
  const engine = await startEngine({
    env: { SECOND_OPINION_LOCAL_SERVERS: server?.url ?? '', SECOND_OPINION_THREADS: '1' },
  });
  const sample = [...(await rubricSample(resolve(__dirname, '../../assets'))).cases].slice(0, casesAsked);
  const rows = sample.map(({ question, claims, answers }) => ({
    question,
    rubrics: claims
      .filter(({ kind }) => kind === claimKinds.rubric)
      .slice(0, claimsAsked)
      .map(({ text, level }) => ({ claim: text, level })),
    model_answer: answers[0]?.text + padding,
  }));
  const input = join(engine.folder, 'cases.json');
  writeFileSync(input, JSON.stringify(rows));
  const { review, path } = await engine.call('import.create', { path: input });

  await engine.call('judges.use', { ids: [id], baseUrl: server?.url });
  const options = { roles: { judge: [id] }, findIrrelevant: false, concurrency: 1, maxRetries: 0 };
  await engine.call('run.start', { review, options });
  const status = await engine.call('run.wait', { review });
  const votes = await readReview(path, (reader) => [...reader.answers()].flatMap(({ record }) => record.votes), job);
  const cast = votes.filter((vote) => vote.value !== null);
  const reasons = status?.judges.flatMap((judge) => judge.failureReasons.map(({ reason }) => reason.en)).join(' ');
  console.log(`${cast.length} of ${casesAsked * claimsAsked} votes in ${status?.requests} requests. ${reasons}`);
  expect(status).toMatchObject({ state: 'finished', problem: null });
  for (const { value, reason } of cast) console.log(`${value}: ${reason}`);
  return { cast, reasons, found: await engine.call('judges.findLocal', {}) };
}

test('the built-in judge judges sample cases', async () => {
  expect((await judgeSample(tools.gguf)).cast.length).toBeGreaterThan(0);
});

test("llama.cpp's server is found and judges sample cases", async () => {
  const { cast, found } = await judgeSample('tiny', {
    server: await startLlamaServer(tools.llamaServer, tools.gguf, 8192),
  });
  expect(found).toMatchObject([{ preset: 'llamacpp', models: ['tiny'] }]);
  expect(cast.length).toBeGreaterThan(0);
});

test('Ollama is found and judges sample cases', async () => {
  const { cast, found } = await judgeSample('tiny', {
    server: await startOllama(tools.ollama, tools.ollamaHome, 8192),
  });
  expect(found).toMatchObject([{ preset: 'ollama', models: ['tiny:latest'] }]);
  expect(cast.length).toBeGreaterThan(0);
});

test('a prompt that Ollama cuts in silence gives no vote', async () => {
  const { cast, reasons } = await judgeSample('tiny', {
    server: await startOllama(tools.ollama, tools.ollamaHome, 512),
  });
  expect(cast).toEqual([]);
  expect(reasons).toMatch(/context window \(512\) is too small/);
});

test('a prompt that does not fit gives no vote from llama.cpp', async () => {
  const { cast, reasons } = await judgeSample('tiny', {
    server: await startLlamaServer(tools.llamaServer, tools.gguf, 512),
  });
  expect(cast).toEqual([]);
  expect(reasons).toMatch(/too long/);
});

test('a prompt that does not fit gives no vote from the built-in judge', async () => {
  const { cast, reasons } = await judgeSample(tools.gguf, { padding: ' And so on.'.repeat(2500) });
  expect(cast).toEqual([]);
  expect(reasons).toMatch(/too long/);
});
