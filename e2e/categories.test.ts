import { join } from 'node:path';
import { expect, test } from 'vitest';
import { leaderboardOf } from '../shared/methods/exam/leaderboard';
import { startEngine } from './support/engine';
import { jsonLines } from './support/exams';
import { readSheets } from './support/gaps-output';
import { inputFile } from './support/input-files';
import { inventedCases } from './support/invented-cases';
import { importedReview } from './support/judged-review';

const spellings = ['Emergency care', 'Oncology', 'EMERGENCY CARE', 'Ｅｍｅｒｇｅｎｃｙ　ｃａｒｅ', 'emergency  care'];
const names = ['Emergency care', 'Oncology'];

test("a rubric review's cases, figures, filters and summary have one category for every spelling", async () => {
  const rows = inventedCases(5, ['A1'], ['one']).map((row, at) => ({ ...row, category: spellings[at] }));
  const { engine, review, run } = await importedReview(rows);
  await run();
  const cases = await engine.call('review.cases', { review });
  expect([...new Set(cases.map(({ category }) => category))]).toEqual(names);
  const { analysis } = await engine.call('results.report', { review });
  expect(analysis.categories.map(({ name, groups }) => [name, groups[0].n])).toEqual([
    [names[0], 4],
    [names[1], 1],
  ]);
  for (const category of [spellings[0], spellings[2]])
    expect(await engine.call('review.select', { review, filter: { category } })).toHaveLength(4);

  const output = join(engine.folder, 'out.xlsx');
  await engine.call('results.export', { review, output });
  const { Summary, Results } = readSheets(output);
  expect(Summary.map(({ category }) => category)).toEqual(['Overall', ...names]);
  expect(Results.map(({ category }) => category)).toEqual(spellings);
});

test("a fact-check's domains are joined too", async () => {
  const engine = await startEngine();
  const texts = spellings.map((domain, id) => ({ id, domain, claim: `Claim ${id} is invented.` }));
  const { review } = await engine.call('claimTree.create', {
    path: inputFile('texts.jsonl', jsonLines(texts)),
    sources: [],
  });
  const { domains } = await engine.call('claimTree.figures', { review });
  expect(domains.map(({ domain, model }) => [domain, model.texts])).toEqual([
    [names[0], 4],
    [names[1], 1],
  ]);
});

test("an exam's subjects are joined, also across sittings", () => {
  const answers = spellings.map((subject, id) => ({
    record: { case: { id, detail: { subject } }, model: { id: Number(id > 2), detail: {} }, answer: { id } },
    assessment: { items: [] },
  }));
  const subjects = leaderboardOf(answers).map(({ groups }) =>
    groups.subject.map(({ name, tally }) => [name, tally.total]),
  );
  expect(subjects).toEqual([
    [
      [names[0], 2],
      [names[1], 1],
    ],
    [[names[0], 2]],
  ]);
});

test("what a provider's filter blocked is counted under one name", async () => {
  const rows = inventedCases(5, ['A1'], ['one']).map((row, at) => ({ ...row, category: spellings[at] }));
  const { run } = await importedReview(rows, { reply: () => ({ finishReason: 'content_filter' }) });
  const { blocked } = await run({ roles: { judge: ['a'] } });
  expect(blocked.map(({ count }) => count).sort()).toEqual([1, 4]);
});
