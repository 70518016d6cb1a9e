import { expect, test } from 'vitest';
import { readingSeconds } from '../../shared/reading-time';
import { runCommand } from '../support/command';
import { readCsv, saveCsv, TestReview } from '../support/team';

test('audit --minutes draws, extends and hands on a timed audit, and report reads any beginning of it', async () => {
  const study = await TestReview.withSample();
  await study.engine.call('review.copy', { review: study.review, output: study.file('study.review') });
  const run = (...args: string[]) => runCommand(args, { cwd: study.engine.folder });
  const audit = (...flags: string[]) => run('audit', 'study.review', '-o', 'sheet.csv', ...flags);
  for (const flags of [['--minutes', '0'], ['--minutes', '5', '--share', '0.1'], ['--next']]) {
    expect((await audit(...flags)).code, flags.join(' ')).toBe(2);
  }

  const drawn = JSON.parse((await audit('--minutes', '25', '--seed', '3', '--json')).stdout);
  const rows = readCsv(study.file('sheet.csv'));
  const answers = [...new Map(rows.map((row) => [row.answer, row])).values()];
  const seconds = answers.reduce((sum, row) => sum + readingSeconds(row.question, row.answer_text), 10 * rows.length);
  expect(drawn).toMatchObject({
    seed: 3,
    drawn: rows.length,
    answers: answers.length,
    minutes: Math.ceil(seconds / 60),
  });
  expect(drawn.minutes).toBeOneOf([24, 25]);

  const half = Math.floor(rows.length / 2);
  const filled = rows.map((row, at) => ({ ...row, decision: at < half ? 'Y' : '' }));
  const merged = await run(
    'merge',
    'study.review',
    saveCsv(study.file('half.csv'), filled),
    '--reviewer',
    'Reviewer B',
  );
  expect(merged.stderr).toContain("The corrected scores rest on the audit's first");
  const { models } = JSON.parse((await run('report', 'study.review', '--json')).stdout);
  for (const { corrected } of Object.values<{ corrected: Record<string, number> }>(models)) {
    expect(corrected.low).toBeLessThan(corrected.high);
  }

  await audit('--minutes', '5');
  expect(readCsv(study.file('sheet.csv'))[0]).toEqual(rows[half]);
  await audit('--minutes', '5', '--next');
  expect(rows.map(({ id }) => id)).not.toContain(readCsv(study.file('sheet.csv'))[0]?.id);
});
