import { expect, test } from 'vitest';
import { startEngine } from '../../../e2e/support/engine';
import { workbookFile } from '../../../e2e/support/input-files';
import { TestReview } from '../../../e2e/support/team';

test('a queue takes the reading of each answer that waits, once, and ten seconds for each claim', async () => {
  const engine = await startEngine();
  const rubric = 'A1: Gives fluids\nA2: Checks glucose';
  // With their questions these are 250 words and 1,200 characters: one minute and two.
  const rows = [
    ['Invented?', rubric, 'word '.repeat(249).trim()],
    ['虚构病例', rubric, '字'.repeat(1196)],
  ];
  const path = workbookFile('cases.xlsx', { Cases: [['question', 'rubrics', 'one_answer'], ...rows] });
  const info = await engine.call('import.create', { path });
  const { review } = info;
  const study = new TestReview(engine, review, info.path);
  const seconds = async () => (await engine.call('review.timeLeft', { review })).seconds;
  expect(await seconds()).toMatchObject({ unresolved: 220, all: 220, dangerous: 0 });

  const a = await study.as('Reviewer A');
  await a.decide(1, 'met');
  expect((await seconds()).unresolved).toBe(210);
  await a.decide(2, 'met');
  expect((await seconds()).unresolved).toBe(140);
  await a.undo();
  expect((await seconds()).unresolved).toBe(210);
  await a.decide(2, 'met');

  await engine.call('hand.set', { review, rule: 'consensus' });
  expect(await seconds()).toEqual({ all: 140, flagged: 0 });
  await study.as('Reviewer B');
  expect(await seconds()).toEqual({ all: 220, flagged: 0 });
});
