import { expect, test } from 'vitest';
import { TestReview } from '../../../e2e/support/team';

const overtaken = { code: expect.stringContaining('stepOvertaken') };

async function withRewordedCopy() {
  const study = await TestReview.withSample();
  const copy = await study.copy('copy.review');
  await (await copy.as('Reviewer B')).edit(1, { text: 'Her wording' });
  const { text, level } = (await study.item(1))?.claim ?? {};
  return { study, copy, original: { text, level }, hand: await study.as('Reviewer A') };
}

test("undoing a change of level keeps a colleague's wording that was merged since", async () => {
  const { study, copy, original, hand } = await withRewordedCopy();
  await hand.edit(1, { level: 'A3' });
  await study.merge([copy.path]);
  await hand.undo();
  expect((await study.item(1))?.claim).toMatchObject({ text: 'Her wording', level: original.level });
});

test.each([{ level: 'A3' }, { text: 'My wording' }])(
  'undoing %o brings back nothing of a merge that was taken back',
  async (change) => {
    const { study, copy, original, hand } = await withRewordedCopy();
    await study.merge([copy.path]);
    await hand.edit(1, change);
    await study.takeBack(0);
    await hand.undo();
    expect((await study.item(1))?.claim).toMatchObject(original);
    await study.engine.call('review.redo', { review: study.review });
    expect((await study.item(1))?.claim).toMatchObject({ ...original, ...change });
  },
);

test("undo leaves a later adjudicator's choice, says so, and then reaches the step before", async () => {
  const study = await TestReview.withSample();
  await study.merge([await study.sheet('b.csv', ['Y'], 'Reviewer B'), await study.sheet('c.csv', ['N'], 'Reviewer C')]);
  const hand = await study.as('Reviewer A');
  await hand.decide(2, 'not_met');
  await hand.decide(1, 'met', { adjudicate: true });
  await (await study.as('Reviewer D')).decide(1, 'not_met', { adjudicate: true });
  await study.as('Reviewer A');
  await expect(hand.undo()).rejects.toMatchObject(overtaken);
  expect((await study.item(1))?.outcome).toBe('not_met');
  await hand.undo();
  expect((await study.item(2))?.ruling.state).toBe('none');
});

test('undo leaves what she decided later in another copy, and what her sheet says', async () => {
  const study = await TestReview.withSample();
  const hand = await study.as('Reviewer A');
  await hand.decide(2, 'met');
  const home = await study.copy('home.review');
  await (await home.as('Reviewer A')).decide(2, 'not_met');
  await hand.decide(1, 'met');
  await study.merge([home.path, await study.sheet('mine.csv', ['N'], 'Reviewer A')]);
  await hand.undo();
  await expect(hand.undo()).rejects.toMatchObject(overtaken);
  for (const claim of [1, 2]) expect((await study.item(claim))?.ruling.value).toBe('not_met');
});

test('undo goes back to her own decision when the merge between the two was taken back', async () => {
  const study = await TestReview.withSample();
  const hand = await study.as('Reviewer A');
  await hand.decide(1, 'not_met');
  const home = await study.copy('home.review');
  await (await home.as('Reviewer A')).decide(1, 'met');
  await study.merge([home.path]);
  await hand.decide(1, null);
  await study.takeBack(0);
  await hand.undo();
  expect((await study.item(1))?.ruling.value).toBe('not_met');
});
