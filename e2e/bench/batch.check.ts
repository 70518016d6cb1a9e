import { createReadStream, createWriteStream, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../shared/statistics/random';
import { scratchFolder } from '../support/engine';
import { verdictsFor } from './endpoint';
import { measure } from './measure';
import { builds } from './settings';
import { timeStep } from './steps';
import { benchWorkbook } from './workbook';

const TIMES = 32;
const megabytes = (folder: string): number =>
  readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 2 ** 20;

/** Answers a file of requests in a random order, and gives their number. */
async function answer(requests: string, results: string): Promise<number> {
  const lines: string[] = [];
  for await (const line of createInterface(createReadStream(requests))) {
    const { custom_id, body } = JSON.parse(line);
    const content = JSON.stringify({ verdicts: verdictsFor({ model: body.model, prompt: body.messages[1].content }) });
    const response = { status_code: 200, body: { choices: [{ message: { content }, finish_reason: 'stop' }] } };
    lines.push(`${JSON.stringify({ id: custom_id, custom_id, response, error: null })}\n`);
  }
  await pipeline(shuffled(lines, seededRandom('batch')), createWriteStream(results));
  return lines.length;
}

test.skipIf(builds.length > 1)('writing and reading 50,000 requests stays under 1 GB', async () => {
  const workbook = await benchWorkbook(TIMES);
  const figures = await measure('A batch through files', async (build) => {
    const folder = scratchFolder();
    const [requests, results] = [join(folder, 'requests'), join(folder, 'results')];
    const reviewSize = (): number => statSync(join(folder, 'cases.review')).size / 2 ** 20;
    await timeStep(build, 'import', folder, workbook);
    const imported = reviewSize();
    const writing = await timeStep(build, 'write a batch', folder, requests);
    const growth = reviewSize() - imported;
    mkdirSync(results);
    let count = 0;
    for (const name of readdirSync(requests)) count += await answer(join(requests, name), join(results, name));
    const reading = await timeStep(build, 'read a batch', folder, results);
    const timed = Object.entries({ writing, reading }).flatMap(([name, step]) => [
      [`${name}, ms`, step.ms],
      [`${name}, processor ms`, step.cpuMs],
      [`${name}, peak MB`, step.megabytes],
    ]);
    const sizes = { 'requests, MB': megabytes(requests), 'results, MB': megabytes(results) };
    return { requests: count, ...sizes, 'review grows while waiting, MB': growth, ...Object.fromEntries(timed) };
  });
  expect(figures.requests).toBeGreaterThanOrEqual(50_000);
  for (const name of ['writing', 'reading']) expect.soft(figures[`${name}, peak MB`], name).toBeLessThan(1024);
});
