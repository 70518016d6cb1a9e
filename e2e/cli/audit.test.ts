import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../shared/statistics/random';
import { hasOutsideData, outsideFolder, runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { startFakeEndpoint } from '../support/fake-endpoint';
import { scriptedPanel } from '../support/scripted-panel';
import { readCsv, saveCsv, TestReview } from '../support/team';

test('audit and merge, with their refusals', async () => {
  const study = await TestReview.withSample();
  const cwd = study.engine.folder;
  await study.engine.call('review.copy', { review: study.review, output: study.file('study.review') });
  const run = (...args: string[]) => runCommand(args, { cwd });

  for (const flags of [
    ['--share', '10'],
    ['-o', 'sheet.pdf'],
    ['-o', 'study.review'],
  ]) {
    expect((await run('audit', 'study.review', '-o', 'sheet.csv', ...flags)).code, flags.join(' ')).toBe(2);
  }
  expect(existsSync(study.file('sheet.csv'))).toBe(false);

  const drawn = await run('audit', 'study.review', '--share', '25%', '--seed', '3', '-o', 'sheet.csv', '--json');
  const rows = readCsv(study.file('sheet.csv'));
  expect(JSON.parse(drawn.stdout)).toMatchObject({ seed: 3, share: 0.25, drawn: rows.length });

  const filled = (name: string, decision: string) =>
    saveCsv(
      study.file(name),
      rows.map((row) => ({ ...row, decision })),
    );
  const refused = await run('merge', 'study.review', filled('good.csv', 'Y'), filled('bad.csv', 'perhaps'));
  expect(refused).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(/bad\.csv.*H2 “perhaps”/) });
  const merged = await run('merge', 'study.review', 'good.csv', '--reviewer', 'Reviewer B', '--json');
  expect(merged.code).toBe(0);
  expect(JSON.parse(merged.stdout)).toMatchObject({
    files: [{ name: 'good.csv', reviewers: ['Reviewer B'], added: rows.length }],
    conflicts: 0,
    audit: { state: 'complete' },
  });
});

interface InspectedCase {
  claims: { claim: string; level: string; points: number }[];
  answers: Record<string, string>;
}

const squeezed = (words: string) => words.replace(/[^\p{L}\p{N}]/gu, '');
const roll = (...key: string[]) => seededRandom(key.map(squeezed).join('|'))();

test.skipIf(!hasOutsideData)(
  'a 10% audit removes the bias of lenient judges (skipped without the real workbook)',
  { timeout: 600_000 },
  async () => {
    const cwd = scratchFolder();
    const run = async (...args: string[]) => {
      const { code, stdout, stderr } = await runCommand(args, { cwd });
      expect(code, stderr).toBe(0);
      return stdout;
    };
    const workbook = join(outsideFolder, 'data', 'gaps', 'GAPS-NSCLC-preview.xlsx');
    const cases: InspectedCase[] = JSON.parse(await run('inspect', workbook, '--json')).cases;
    const claims = cases.flatMap((found) => found.claims);
    const defects = new Set(claims.filter(({ points }) => points < 0).map(({ claim }) => squeezed(claim)));
    const truth = (claim: string, answer: string) =>
      roll(claim, answer.slice(0, 300)) < (defects.has(squeezed(claim)) ? 0.1 : 0.55);
    // The judges share most of their mistakes, so the majority does not cancel them.
    const lenient = (claim: string, answer: string, judge: string) => {
      const swayed = roll('all', claim, answer.slice(0, 300)) < 0.3 || roll(judge, claim, answer.slice(0, 300)) < 0.1;
      return swayed ? !defects.has(squeezed(claim)) : truth(claim, answer);
    };
    const endpoint = await startFakeEndpoint({ reply: scriptedPanel({ met: lenient }) });
    onTestFinished(() => endpoint.close());

    await run(
      ...['run', workbook, '--base-url', endpoint.url, '--judge-models', 'a', 'b', 'c', '--review', 'study.review'],
      ...['--disable-irrelevant', '--disable-data-analysis', '-o', 'out.xlsx'],
    );
    await run('audit', 'study.review', '--share', '0.1', '--seed', '1', '-o', 'sheet.csv');
    const rows = readCsv(join(cwd, 'sheet.csv')).map((row) => {
      const claim = cases[Number(row.case) - 1]?.claims[Number(row.claim_number) - 1]?.claim ?? '';
      return { ...row, decision: truth(claim, row.answer_text ?? '') ? 'Y' : 'N' };
    });
    expect(Math.abs(rows.length - 507)).toBeLessThan(70);
    await run('merge', 'study.review', saveCsv(join(cwd, 'filled.csv'), rows), '--reviewer', 'Reviewer A');
    const report = JSON.parse(await run('report', 'study.review', '--json'));

    expect(Object.keys(report.models)).toHaveLength(3);
    for (const column of Object.keys(report.models)) {
      const scores = cases.map(({ claims: rubric, answers }) => {
        const met = rubric.filter(({ claim }) => truth(claim, answers[column] ?? ''));
        const most = rubric.reduce((sum, { points }) => sum + Math.max(0, points), 0);
        return (
          Math.max(
            0,
            met.reduce((sum, { points }) => sum + points, 0),
          ) / most
        );
      });
      const trueScore = scores.reduce((sum, score) => sum + score) / scores.length;
      const { score, corrected } = report.models[column];
      expect(score - trueScore).toBeGreaterThan(0.1);
      expect(corrected.low).toBeLessThan(trueScore);
      expect(corrected.high).toBeGreaterThan(trueScore);
      expect(corrected.high).toBeLessThan(score);
    }
    expect(report.agreement.judges_against_reviewer.map(({ lean }: { lean: string }) => lean)).toEqual(
      Array(4).fill('lenient'),
    );
  },
);
