import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { TimedFrame } from '../../shared/methods/rubric/audit/timed-draw';
import { TimedPlan } from '../../shared/methods/rubric/audit/timed-plan';
import { rubricSettingsSchema } from '../../shared/methods/rubric/model';
import { DEFAULT_PACE } from '../../shared/reading-time';
import { seededRandom } from '../../shared/statistics/random';
import { sampledInterval, sampledScores } from '../../shared/statistics/timed-estimate';
import { hasOutsideData, outsideFolder, runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { startFakeEndpoint } from '../support/fake-endpoint';
import { scriptedPanel } from '../support/scripted-panel';
import { answersIn, readCsv, saveCsv, TestReview } from '../support/team';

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
  'a timed audit and a 10% audit each remove the bias of lenient judges (skipped without the real workbook)',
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
    const trueScore = (column: string) => {
      const scores = cases.map(({ claims: rubric, answers }) => {
        const met = rubric.filter(({ claim }) => truth(claim, answers[column] ?? ''));
        const earned = met.reduce((sum, { points }) => sum + points, 0);
        return Math.max(0, earned) / rubric.reduce((sum, { points }) => sum + Math.max(0, points), 0);
      });
      return scores.reduce((sum, score) => sum + score) / scores.length;
    };
    /** Draws on a copy of the judged review, and fills in the sheet. */
    const drawn = async (review: string, ...size: string[]) => {
      copyFileSync(join(cwd, 'study.review'), join(cwd, review));
      await run('audit', review, ...size, '--seed', '1', '-o', 'sheet.csv');
      return readCsv(join(cwd, 'sheet.csv')).map((row) => {
        const claim = cases[Number(row.case) - 1]?.claims[Number(row.claim_number) - 1]?.claim ?? '';
        return { ...row, decision: truth(claim, row.answer_text ?? '') ? 'Y' : 'N' };
      });
    };
    /** Merges the rows, and checks that each model's interval is no wider than `margin`. */
    const merged = async (review: string, rows, margin: number) => {
      await run('merge', review, saveCsv(join(cwd, 'filled.csv'), rows), '--reviewer', 'Reviewer A');
      const report = JSON.parse(await run('report', review, '--json'));
      expect(Object.keys(report.models)).toHaveLength(3);
      for (const [column, { score, corrected }] of Object.entries(report.models)) {
        expect(score - trueScore(column)).toBeGreaterThan(0.1);
        expect((corrected.high - corrected.low) / 2).toBeLessThanOrEqual(margin);
      }
      return report;
    };

    const fourHours = await drawn('240.review', '--minutes', '240');
    await merged('240.review', fourHours.slice(0, fourHours.length / 2), 0.15);
    await merged('240.review', fourHours, 0.09);

    // One draw can miss the truth by chance, so coverage is counted over many.
    const answers = await answersIn(join(cwd, 'study.review'));
    const frame = new TimedFrame(answers, rubricSettingsSchema.parse({}));
    const decided = frame.answers.map((answer) => {
      const { record } = answers.find(({ record }) => record.answer.id === answer.answerId);
      const decisionOn = (id) => Number(truth(record.claims.find((claim) => claim.id === id).text, record.answer.text));
      return { ...answer, claims: answer.claims.map((claim) => ({ ...claim, decision: decisionOn(claim.claimId) })) };
    });
    const truths = new Map(answers.slice(0, 3).map(({ record: { model } }) => [model.id, trueScore(model.name)]));
    for (const minutes of [120, 240]) {
      const intervals = Array.from({ length: 200 }, (_, seed) => {
        const { timed } = frame.draw(seed, false);
        const { to } = new TimedPlan(frame.answers, timed).stretch(0, minutes, DEFAULT_PACE);
        return [...sampledScores(decided, timed.order.slice(0, to), true)].map(([modelId, score]) => {
          const { estimate, low, high } = sampledInterval(score);
          const real = truths.get(modelId);
          return { error: estimate - real, margin: (high - low) / 2, covers: Number(low < real && real < high) };
        });
      }).flat();
      const mean = (key) => intervals.reduce((sum, interval) => sum + interval[key], 0) / intervals.length;
      if (process.env.SHOW_FIGURES) console.log(minutes, mean('margin'), mean('covers'), mean('error'));
      expect(mean('covers')).toBeGreaterThanOrEqual(0.93);
    }

    const rows = await drawn('share.review', '--share', '0.1');
    expect(Math.abs(rows.length - 507)).toBeLessThan(70);
    const report = await merged('share.review', rows, 0.1);
    for (const [column, { score, corrected }] of Object.entries(report.models)) {
      expect(corrected.low).toBeLessThan(trueScore(column));
      expect(corrected.high).toBeGreaterThan(trueScore(column));
      expect(corrected.high).toBeLessThan(score);
    }
    expect(report.agreement.judges_against_reviewer.map(({ lean }: { lean: string }) => lean)).toEqual(
      Array(4).fill('lenient'),
    );
  },
);
