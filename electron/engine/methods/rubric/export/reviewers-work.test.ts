import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSheets } from '../../../../../e2e/support/gaps-output';
import { inventedCases } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';
import { readCsv, TestReview } from '../../../../../e2e/support/team';

async function exported(study, name) {
  await study.engine.call('results.export', { review: study.review, output: study.file(name) });
  return study.file(name);
}

/** The cells of the table under one heading of the printable report. */
function tableUnder(html, title) {
  const section = html.split('<section>').find((part) => part.startsWith(`<h2>${title} (`)) ?? '';
  return [...section.matchAll(/<tr><td>(.*?)<\/td><\/tr>/gs)].map(([, row]) => row.split('</td><td>'));
}

test('the report lists every override and every comment, and nothing that was undone', async () => {
  const study = await TestReview.withSample();
  const hand = await study.as('Reviewer A');
  const against = async (claimId) => ((await study.item(claimId)).verdict === 'met' ? 'not_met' : 'met');
  await hand.decide(1, await against(1), { comment: '<b>Too vague</b>' });
  await hand.decide(2, (await study.item(2)).verdict, { comment: 'Agreed' });
  await hand.decide(3, await against(3), { comment: 'Undone' });
  await hand.undo();
  await hand.decide(4, await against(4), { comment: 'Before rewording' });
  await hand.edit(4, { text: 'Reworded' });
  await hand.decide(5, null, { comment: 'Before retiring' });
  await hand.edit(5, { retired: true });

  const html = readFileSync(await exported(study, 'out.html'), 'utf8');
  expect(tableUnder(html, 'Overrides')).toEqual([['1', 'Model A', expect.any(String), 'Met', 'Not Met', 'Reviewer A']]);
  expect(tableUnder(html, 'Comments').map((row) => [row[2], row[4]])).toEqual([
    [expect.not.stringContaining('since'), '&lt;b&gt;Too vague&lt;/b&gt;'],
    [expect.not.stringContaining('since'), 'Agreed'],
    [expect.stringContaining('Reworded (edited since'), 'Before rewording'],
    [expect.stringContaining('(retired)'), 'Before retiring'],
  ]);
});

test('the report starts with the findings, and ends with the methods, rubric edits and prompts', async () => {
  const { engine, review, run } = await importedReview(inventedCases(2, ['A1', 'S4']));
  await run();
  await engine.call('review.decide', { review, answerId: 1, claimId: 2, value: 'met', comment: 'Would harm' });
  await engine.call('review.editClaim', { review, answerId: 1, claimId: 1, level: 'A2' });
  const output = join(engine.folder, 'out.html');
  await engine.call('results.export', { review, output });
  const html = readFileSync(output, 'utf8');
  const titles = [...html.matchAll(/<h2>(.*?)<\/h2>/g)].map(([, title]) => title);
  expect(titles.slice(0, 3)).toEqual(['Conclusion', 'Dangerous errors (2)', 'Leaderboard']);
  expect(titles.slice(-7)).toEqual([
    ...['Method', 'Models under test', 'Dates', 'Rubric edits (1)', 'Blinding'],
    ...['What the figures mean', 'Set-ups and prompts'],
  ]);
  expect(tableUnder(html, 'Dangerous errors')[0]).toEqual([
    'one · case 1 · confirmed by a reviewer',
    expect.stringContaining('Comment by Reviewer A: Would harm'),
  ]);
  expect(tableUnder(html, 'Rubric edits')[0]).toContain('Level changed from A1 to A2.');
  expect(html).toMatch(/\(answered as .*<pre>/s);
});

test('a comment on a reworded or retired claim is exported, and is no new work when it is merged back', async () => {
  const study = await TestReview.withSample();
  const hand = await study.as('Reviewer A');
  await hand.decide(1, 'not_met', { comment: 'Ambiguous' });
  await hand.edit(1, { text: 'Reworded' });
  await hand.decide(2, null, { comment: 'Out of date' });
  await hand.edit(2, { retired: true });

  const workbook = await exported(study, 'out.xlsx');
  for (const [row] of [readSheets(workbook).Claims, readCsv(await exported(study, 'out.csv'))]) {
    expect(row).toMatchObject({
      claim: 'Reworded',
      comment: 'Ambiguous',
      reviewer: 'Reviewer A',
      outcome: 'Unresolved',
    });
    expect(row.comment_note).toContain('before the claim or answer was edited');
  }
  const answer = JSON.parse(readFileSync(await exported(study, 'out.json'), 'utf8')).cases[0].answers['Model A'];
  expect(answer.claims[0]).toMatchObject({ decisions: [], earlier_decisions: [{ comment: 'Ambiguous' }] });
  expect(answer.retired_claims).toMatchObject([{ earlier_decisions: [{ comment: 'Out of date' }] }]);

  const before = await study.state();
  await study.merge([workbook], 'Reviewer B');
  expect(await study.state()).toEqual(before);
});

test('a workbook that is opened again names what it does not bring back, and only that', async () => {
  const study = await TestReview.withSample();
  const lost = async (name) =>
    (await study.engine.call('import.create', { path: await exported(study, name) })).notices.flatMap(
      ({ code }) => /\.(\w+)NotRestored/.exec(code)?.[1] ?? [],
    );
  const hand = await study.as('Reviewer A');
  await hand.edit(1, { retired: true });
  await hand.add('Added');
  await hand.undo();
  await hand.undo();
  expect(await lost('undone.xlsx')).toEqual([]);

  await hand.edit(1, { retired: true });
  await study.engine.call('audit.draw', { review: study.review, share: 0.2, seed: 1 });
  expect(await lost('changed.xlsx')).toEqual(['retired', 'edits', 'audit']);
});
