import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startEngine } from '../../../../../e2e/support/engine';
import { startFakeEndpoint } from '../../../../../e2e/support/fake-endpoint';
import { scriptedDrafter, writeVeltrazine } from '../../../../../e2e/support/scripted-drafter';
import { scriptedPanel } from '../../../../../e2e/support/scripted-panel';

test('the full report has the fall under rewording, the citations, and only edits made after judging', async () => {
  const engine = await startEngine();
  const quote = 'Give veltrazine 5 mg twice daily';
  const panel = scriptedPanel({
    answer: (question) => (question.includes('bus') ? 'Ask a pharmacist.' : 'Twice daily.'),
    met: (_, answer) => answer.includes('Twice'),
  });
  const rubrics = { veltrazine: [{ claim: 'Gives it <twice> daily', quote }] };
  const endpoint = await startFakeEndpoint({ reply: scriptedDrafter({ rubrics }, panel) });
  onTestFinished(() => endpoint.close());
  await engine.call('judges.use', { ids: ['writer', 'bot'], baseUrl: endpoint.url });
  const path = join(engine.folder, 'questions.csv');
  writeFileSync(path, 'question\nWhat dose of veltrazine should an adult take?\n');
  const { review } = await engine.call('import.create', { path });
  const { sources } = await engine.call('evidence.add', { paths: [writeVeltrazine(engine.folder)] });
  await engine.call('review.setSettings', { review, settings: { guideline: sources } });
  await engine.call('drafting.start', { review, options: { model: 'writer', variants: ['P2'] } });
  await engine.call('drafting.wait', { review });
  const [original, variant] = (await engine.call('drafting.list', { review })).cases;
  const [{ id }] = original.claims;
  for (const each of [id, variant.key]) await engine.call('drafting.accept', { review, id: each });
  await engine.call('run.start', { review, options: { roles: { judge: ['writer'], candidate: ['bot'] } } });
  await engine.call('run.wait', { review });
  async function report() {
    const output = join(engine.folder, 'report.html');
    await engine.call('results.export', { review, output });
    return readFileSync(output, 'utf8');
  }

  const first = await report();
  expect(first).toMatch(/P2 Needless context<\/td><td class="number">-1\.000 · n = 1/);
  expect(first).toMatch(/Gives it &(lt|#60);twice.*Model-drafted<.*veltrazine\.md, Dosing.*Give veltrazine 5 mg twice/);
  expect(first).toContain('The prompts that asked for drafts');
  expect(first).toContain('who edited 0 of them');
  expect(first).not.toContain('edited during review');

  await engine.call('drafting.accept', { review, id, level: 'A2' });
  expect(await report()).toMatch(/who edited 1 of them.*edited during review: 1 claim was given another level\./);
});
