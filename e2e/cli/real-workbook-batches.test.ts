import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { answerFile, joinLines, startBatchService } from '../support/batch-service';
import { hasOutsideData, runCommand, startCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { readRows } from '../support/invented-cases';
import { impliedScores, realWorkbook, scriptedJudges, startScriptedJudge } from '../support/scripted-judge';

const judging = ['--judge-models', ...scriptedJudges, '--disable-irrelevant', '--disable-data-analysis'];

async function expectScriptedScores(path: string) {
  const implied = impliedScores();
  const scores = (await readRows(path)).map((row) =>
    Object.fromEntries(
      Object.keys(implied[0]).map((column) => [column, JSON.parse(row[`${column}_judged_json_scores`]).normalized]),
    ),
  );
  expect(implied.flatMap(Object.values)).toHaveLength(276);
  expect(scores).toEqual(implied);
}

async function scriptedJudge() {
  const judge = await startScriptedJudge();
  onTestFinished(judge.stop);
  return judge;
}

test.skipIf(!hasOutsideData)(
  'the real workbook gets all 276 scripted scores through files alone',
  async () => {
    const [cwd, judge] = [scratchFolder(), await scriptedJudge()];
    const answerAll = (folder: string, spoil = joinLines) =>
      Promise.all(readdirSync(join(cwd, folder)).map((name) => answerFile(judge.url, join(cwd, folder, name), spoil)));
    const run = (...args: string[]) => runCommand(['run', ...args], { cwd });

    expect((await run(realWorkbook, '--review', 'a.review', ...judging, '--batch-out', 'one')).code).toBe(3);
    // Ten are missing, ten failed, twenty come twice, and the file breaks off in its last line.
    const spoiled = await answerAll('one', (lines) => {
      const failed = lines.slice(10, 20).map((line) => ({ ...line, response: null, error: 'The worker died.' }));
      return joinLines([...lines.slice(30, 50), ...failed, ...lines.slice(20)]).slice(0, -40);
    });
    const second = await run('a.review', ...judging, '--batch-in', ...spoiled, '--batch-out', 'two');
    expect([second.code, second.stderr.match(/Wrote 21 requests/g)?.length]).toEqual([3, 3]);

    const last = await run(
      'a.review',
      '--disable-data-analysis',
      '-o',
      'out.xlsx',
      '--batch-in',
      ...(await answerAll('two')),
    );
    expect(last.code, last.stderr).toBe(0);
    await expectScriptedScores(join(cwd, 'out.xlsx'));
  },
  300_000,
);

test.skipIf(!hasOutsideData)(
  'it gets them through a batch service, with kills, an expiry and a failed batch',
  async () => {
    const [cwd, judge, key] = [scratchFolder(), await scriptedJudge(), 'invented-key-0123456789'];
    const kills = [
      'after POST /files',
      'before POST /batches',
      'after POST /batches',
      'before GET /files/ID/content',
      'while saving',
      'after DELETE /files/ID',
    ];
    let child: ChildProcess;
    async function killAt(moment: string): Promise<undefined> {
      if (moment === 'after GET /files/ID/content' && kills[0] === 'while saving') {
        const reading = child;
        kills.shift();
        setTimeout(() => reading.kill('SIGKILL'), 150);
      }
      if (kills[0] !== moment) return;
      kills.shift();
      child.kill('SIGKILL');
      await once(child, 'close');
      throw new Error('Nobody is listening any more');
    }
    const service = await startBatchService({
      upstream: judge.url,
      key,
      fate: (_batch, index) => (['completed', 'expired', 'failed'] as const)[index] ?? 'completed',
      before: (route) => killAt(`before ${route}`),
      after: (route) => killAt(`after ${route}`),
    });
    onTestFinished(service.close);

    const env = { SECOND_OPINION_API_KEY: key, SECOND_OPINION_BATCH_POLL: '0.2' };
    const args = [...judging, '--batch', '--base-url', service.url, '-o', 'out.xlsx'];
    const codes: (number | null)[] = [];
    let said = '';
    while (codes.length === 0 || codes.at(-1) === null) {
      const input = codes.length === 0 ? [realWorkbook, '--review', 'a.review'] : ['a.review'];
      const started = startCommand(['run', ...input, ...args], { cwd, env });
      child = started.child;
      const { code, stderr } = await started.result;
      codes.push(code);
      said += stderr;
    }
    expect(codes, said).toEqual([null, null, null, null, null, null, 0]);
    await expectScriptedScores(join(cwd, 'out.xlsx'));

    const paidFor = [...service.live, ...service.billed.map(({ body }) => body)].map((body) => JSON.stringify(body));
    expect(new Set(paidFor).size).toBe(paidFor.length);
    expect(service.batches.map(({ status }) => status)).toEqual([
      'completed',
      'expired',
      'failed',
      'completed',
      'completed',
    ]);
    expect([service.live.length, service.files.size]).toEqual([3, 0]);
    expect(said).toMatch(/zero-retention/);
    expect(readFileSync(join(cwd, 'a.review'), 'latin1') + said).not.toContain(key);
  },
  300_000,
);
