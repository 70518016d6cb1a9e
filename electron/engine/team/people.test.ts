import { expect, test } from 'vitest';
import { TestReview } from '../../../e2e/support/team';

const raters = async ({ engine, review }: TestReview) =>
  (await engine.call('team.agreement', { review })).raters.map(({ name, items }) => `${name}: ${items}`);

test.each([
  ['Reviewer A', 'reviewer  a'],
  ['Reviewer A', 'Ｒｅｖｉｅｗｅｒ　Ａ'],
  ['審査 担当', '審査担当'],
])('%s and %s are one person', async (first, second) => {
  const study = await TestReview.withSample();
  await (await study.as(first)).decide(1, 'met', { flagged: true });
  const hand = await study.as(second);
  await hand.decide(1, 'not_met', { flagged: false });
  expect((await study.item(1))?.ruling).toMatchObject({ value: 'not_met', flagged: false, disputed: false });
  expect(await raters(study)).toEqual([`${first}: 1`]);
  expect(await study.engine.call('review.info', { review: study.review })).toMatchObject({ reviewer: first });
  await hand.undo();
  await hand.undo();
  expect((await study.item(1))?.ruling.state).toBe('none');
});
