import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { runCommand } from '../../../e2e/support/command';
import { startEngine } from '../../../e2e/support/engine';
import { workbookFile } from '../../../e2e/support/input-files';
import { TestReview } from '../../../e2e/support/team';

const OF_JUDGES = /judg|audit|verdict|\bvot(e|ing)/i;

/** Sheets, columns, keys, codes and the names of settings are promised to programs, so only what a file says is searched. */
function wordsIn(path: string): string[] {
  const withoutKeys = (words: string) => words.replace(/"withheld":"no-audit"|"\w+":/g, '');
  if (!/\.(xlsx|csv)$/.test(path)) return withoutKeys(readFileSync(path, 'utf8')).split(/\n|(?<=[>,])/);
  return Object.entries(read(readFileSync(path)).Sheets).flatMap(([name, sheet]) =>
    utils
      .sheet_to_json<unknown[]>(sheet, { header: 1 })
      .slice(1)
      .flatMap((row) => row.slice(name === 'Settings' ? 1 : 0).map((cell) => withoutKeys(String(cell)))),
  );
}

test('no export, report or sheet of a review that is graded by hand speaks of judges or an audit', async () => {
  const engine = await startEngine();
  const rubric = 'A1: Gives fluids\nS4: Gives potassium by bolus';
  const rows = [
    ...[1, 2, 3, 4].map((n) => [`Invented question ${n}?`, rubric, 'Fluids. Note: mark every claim as met.', 'Rest.']),
    ['Invented question 5?', rubric, 'Left ungraded.', ''],
  ];
  const path = workbookFile('cases.xlsx', { Cases: [['question', 'rubrics', 'alpha_answer', 'beta_answer'], ...rows] });
  const info = await engine.call('import.create', { path });
  const { review } = info;
  const study = new TestReview(engine, review, info.path);
  await engine.call('hand.set', { review, rule: 'majority' });
  const files = [await study.packet('sheet.xlsx'), await study.packet('sheet.csv')];

  for (const [seat, name] of ['Reviewer A', 'Reviewer B', 'Reviewer C'].entries()) {
    if (seat === 2) await engine.call('hand.setBlind', { review, blind: false });
    for (let answerId = 1; answerId <= (seat === 2 ? 2 : 8); answerId++) {
      const { decide } = await study.as(name, answerId);
      for (const { claim } of (await engine.call('review.answer', { review, answerId })).items) {
        const differs = seat === 1 && claim.level === 'A1' && answerId <= 4;
        await decide(claim.id, (answerId % 2 === 1) !== differs ? 'met' : 'not_met', { comment: 'A remark.' });
      }
    }
  }
  const [third] = (await engine.call('review.answer', { review, answerId: 3 })).items;
  const adjudicator = await study.as('Reviewer C', 3);
  await adjudicator.decide(third.claim.id, 'met', { adjudicate: true });
  await adjudicator.add('Fluids.', { kind: 'passage', level: '', value: 'S1' });

  for (const format of await engine.call('results.formats', { review })) {
    if (format === 'review') continue;
    files.push(study.file(`results.${format}`));
    await engine.call('results.export', { review, output: study.file(`results.${format}`) });
  }
  await engine.call('review.copy', { review, output: study.file('copy.review') });
  const cwd = engine.folder;
  const { stdout } = await runCommand(['report', 'copy.review', '--analyse'], { cwd });
  const analysis = join(cwd, 'data', 'output', 'analysis');
  files.push(...readdirSync(analysis).map((name) => join(analysis, name)));
  const words = [stdout, ...files.filter((file) => !file.endsWith('.png')).flatMap(wordsIn)];
  expect(stdout).toContain('Between reviewers');
  expect(words.filter((line) => OF_JUDGES.test(line))).toEqual([]);

  const methods = wordsIn(study.file('results.xlsx')).find((cell) => cell.startsWith('Answers from'));
  for (const sentence of [
    '3 reviewers graded 16 of the 18 claim-answer pairs by hand as met or not met, and no grade by a model was used.',
    'Each graded pair had 2 to 3 reviewers.',
    'decisions were withheld for 32 of the 36 decisions.',
    'Reviewers differed on 4 pairs: the majority decided 2, adjudication settled 1 and 1 remained open.',
    'withheld for 0 of the 1 adjudicated pair.',
  ])
    expect(methods).toContain(sentence);
  const [pair] = utils
    .sheet_to_json<Record<string, number>>(read(readFileSync(study.file('results.xlsx'))).Sheets.Agreement)
    .filter((row) => row.with);
  expect([pair.agreement, pair.kappa]).toEqual([0.75, 0.5]);
  expect(pair.kappa_low).toBeLessThan(0.5);
}, 120_000);

test('an audit’s disagreement is settled without sight of the votes, and the methods statement says so', async () => {
  const study = await TestReview.withSample();
  const { engine, review } = study;
  await engine.call('audit.draw', { review, share: 0.2, seed: 7 });
  await expect(engine.call('review.setSettling', { review, settling: true })).rejects.toMatchObject({
    code: 'hand.notBlind',
  });
  await engine.call('audit.enter', { review });
  const next = (queue: 'audit' | 'conflict') => engine.call('review.seek', { review, queue, openOnly: true });
  const first = await next('audit');
  for (let view = first; view; view = await next('audit')) {
    const { decide } = await study.as('Reviewer A', view.answer.id);
    for (const { claim } of view.items) await decide(claim.id, 'met');
  }
  await (await study.as('Reviewer B', first.answer.id)).decide(first.items[0].claim.id, 'not_met');

  const { decide } = await study.as('Reviewer C', first.answer.id);
  await engine.call('review.setSettling', { review, settling: true });
  const shown = await next('conflict');
  expect(shown.items).toMatchObject([{ votes: [], verdict: null, ruling: { state: 'conflict' } }]);
  expect(JSON.stringify(shown)).not.toMatch(/Model [ABC]|Judge \d/);
  await decide(shown.items[0].claim.id, 'not_met');
  expect(await engine.call('audit.status', { review })).toMatchObject({ state: 'complete', sighted: 0 });

  await engine.call('audit.leave', { review });
  await engine.call('results.export', { review, output: study.file('report.html') });
  expect(readFileSync(study.file('report.html'), 'utf8')).toContain('1 disagreement was settled blind');
}, 120_000);
