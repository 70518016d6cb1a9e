import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oneJudgeAt, runCommand } from '../support/command';
import { scratchFolder, startEngine } from '../support/engine';
import { writeRows } from '../support/invented-cases';
import { endpointForTest } from '../support/judged-review';
import { COMMENT, teachableCases, teachableJudge } from '../support/teachable';

test('--learn asks only where a ruling changes the prompt, and --ask-again goes back for nothing', async () => {
  const cwd = scratchFolder();
  const endpoint = await endpointForTest({ reply: teachableJudge });
  const input = await writeRows(join(cwd, 'cases.xlsx'), teachableCases(1));
  async function run(...flags: string[]) {
    const before = endpoint.requests.length;
    const common = oneJudgeAt(endpoint.url);
    const { code, stdout, stderr } = await runCommand(['run', input, ...common, '-o', 'out.xlsx', '--json', ...flags], {
      cwd,
    });
    expect(code, stderr).toBe(0);
    const json = JSON.parse(stdout);
    const scores = Object.values(json.models).map(({ score }) => score);
    return { stderr, scores, learning: json.learning, requests: endpoint.requests.length - before };
  }
  await run();
  const engine = await startEngine();
  const { review } = await engine.call('review.open', { path: join(cwd, 'cases.review') });
  const claimId = (await engine.call('review.answer', { review, answerId: 1 })).items[0].claim.id;
  await engine.call('review.decide', { review, answerId: 1, claimId, value: 'not_met', comment: COMMENT });
  await engine.call('review.close', { review });

  expect(await run('--learn')).toMatchObject({
    requests: 2,
    scores: [0.5, 0.5, 0.5],
    learning: { claims: 2, change: null },
    stderr: expect.stringContaining('comments'),
  });
  expect(await run()).toMatchObject({
    requests: 0,
    scores: [0.5, 0.5, 0.5],
    stderr: expect.stringContaining('--learn'),
  });
  expect(await run('--ask-again')).toMatchObject({ requests: 0, scores: [0.5, 1, 1], learning: undefined });
});
