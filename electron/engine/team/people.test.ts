import { expect, test } from 'vitest';
import { TestReview } from '../../../e2e/support/team';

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
  expect(await study.raters()).toEqual([`${first}: 1`]);
  expect(await study.engine.call('review.info', { review: study.review })).toMatchObject({ reviewer: first });
  await hand.undo();
  await hand.undo();
  expect((await study.item(1))?.ruling.state).toBe('none');
});

const rename = ({ engine, review }: TestReview, from: string, to: string, parts?: string[]) =>
  engine.call('team.rename', { review, from, to, parts });

test('correcting her name keeps her work, flags and undo hers, in closed reviews too', async () => {
  const study = await TestReview.withSample();
  const { engine, review } = study;
  const hand = await study.as('Reveiwer A');
  await hand.decide(1, 'met', { flagged: true });
  await hand.decide(2, 'met');
  const closed = await study.copy('closed.review');
  await engine.call('review.close', { review: closed.review });

  await engine.call('team.changeOwnName', { name: 'Reviewer A', same: true });
  await hand.undo();
  expect((await study.item(2))?.ruling.state).toBe('none');
  await engine.call('review.redo', { review });
  await hand.decide(1, 'not_met', { flagged: false });
  expect((await study.item(1))?.ruling).toMatchObject({ value: 'not_met', flagged: false, disputed: false });
  expect(await study.raters()).toEqual(['Reviewer A: 2']);
  expect(await (await study.open(closed.path)).raters()).toEqual(['Reviewer A: 2']);

  await engine.call('team.changeOwnName', { name: 'Reviewer B', same: false });
  await hand.decide(1, 'met');
  expect(await study.raters()).toEqual(['Reviewer A: 2', 'Reviewer B: 1']);
});

test('a colleague can take over under a name that was once corrected away', async () => {
  const study = await TestReview.withSample();
  const hand = await study.as('Reviewer B');
  await hand.decide(1, 'met');
  await study.engine.call('team.changeOwnName', { name: 'Reviewer A', same: true });
  await study.engine.call('team.changeOwnName', { name: 'Reviewer B', same: false });
  await hand.decide(1, 'not_met');
  expect(await study.raters()).toEqual(['Reviewer A: 1', 'Reviewer B: 1']);
});

test("a colleague's corrected name comes with her file", async () => {
  const study = await TestReview.withSample();
  const hers = await TestReview.withSample();
  const copy = await hers.open(await study.packet('packet.review'));
  const hand = await copy.as('Reveiwer B');
  await hand.decide(1, 'met');
  await study.merge([copy.path]);
  await copy.engine.call('team.changeOwnName', { name: 'Reviewer B', same: true });
  await hand.decide(1, 'not_met');
  expect(await study.merge([copy.path])).toMatchObject({
    conflicts: 0,
    files: [{ decisions: { new: 0, changed: 1 } }],
  });
  expect(await study.raters()).toEqual(['Reviewer B: 1']);
});

test('undoing a join gives each person back what she decided', async () => {
  const study = await TestReview.withSample();
  await (await study.as('Reviewer B')).decide(1, 'not_met', { flagged: true, comment: 'See the dose' });
  const hand = await study.as('Reviewer A');
  await hand.decide(1, 'met');
  await rename(study, 'Reviewer A', 'reviewer b');
  await study.engine.call('review.decide', { review: study.review, answerId: 1, claimId: 1, flagged: false });
  expect((await study.item(1))?.ruling).toMatchObject({ state: 'conflict', flagged: false });
  await hand.decide(1, 'met');
  expect((await study.item(1))?.ruling).toMatchObject({ value: 'met', current: [{ comment: 'See the dose' }] });
  expect(await study.raters()).toEqual(['Reviewer B: 1']);

  await study.takeBack(0);
  expect((await study.item(1))?.ruling.current).toMatchObject([
    { reviewer: 'Reviewer A', value: 'met' },
    { reviewer: 'Reviewer B', value: 'not_met' },
  ]);
});

test('a settled disagreement stays settled through a renaming and its undoing', async () => {
  const study = await TestReview.withSample();
  await (await study.as('Reviewer A')).decide(1, 'met');
  await (await study.as('Reviewer B')).decide(1, 'not_met');
  await rename(study, 'Reviewer B', 'Second reader');
  await (await study.as('Reviewer C')).decide(1, 'met', { adjudicate: true });
  await rename(study, 'Reviewer A', 'First reader');
  expect((await study.item(1))?.outcome).toBe('met');
  await study.takeBack(0);
  expect((await study.item(1))?.outcome).toBe('met');
  expect(await study.raters()).toEqual(['First reader: 1', 'Reviewer B: 1']);
});

test('two people who signed with one name can be split, and the split undone', async () => {
  const study = await TestReview.withSample();
  await study.merge([await study.sheet('one.csv', ['Y', 'Y'])], 'Ward 4');
  await study.merge([await study.sheet('two.csv', ['N', 'Y'])], 'Ward 4');
  const [, second] = (await study.roster()).people[0]?.parts ?? [];
  expect(second).toMatchObject({ file: 'two.csv', claims: 2 });
  await expect(rename(study, 'Ward 4', 'WARD 4', [second.id])).rejects.toMatchObject({
    code: 'exchange.splitNeedsName',
  });
  await rename(study, 'Ward 4', 'Reviewer B', [second.id]);
  expect(await study.raters()).toEqual(['Reviewer B: 2', 'Ward 4: 2']);
  expect((await study.item(1))?.ruling.state).toBe('conflict');
  expect(await study.merge([study.file('two.csv')], 'Ward 4')).toMatchObject({ conflicts: 1, files: [{ added: 0 }] });
  await study.takeBack(2);
  expect(await study.raters()).toEqual(['Ward 4: 2']);
  expect((await study.item(1))?.outcome).toBe('not_met');
});

test.each([
  ['from', 'not_met'],
  ['to', 'met'],
] as const)(
  'a join that keeps the decisions of `%s` leaves no disagreement, here or in a copy',
  async (keep, value) => {
    const study = await TestReview.withSample();
    await study.merge([await study.sheet('one.csv', ['Y', 'Y', 'Y'], 'Reviewer B')]);
    await study.merge([await study.sheet('two.csv', ['N', 'Y'], 'Reviwer B')]);
    const [before, copy] = [await study.state(), await study.copy('copy.review')];
    await study.engine.call('team.rename', { review: study.review, from: 'Reviwer B', to: 'Reviewer B', keep });
    expect((await copy.merge([study.path])).conflicts).toBe(0);
    for (const review of [study, copy]) {
      expect((await review.item(1))?.ruling).toMatchObject({ value, disputed: false });
      expect(await review.raters()).toEqual(['Reviewer B: 3']);
    }
    await study.takeBack(2);
    expect(await study.state()).toEqual(before);
  },
);

test('joining again after a split can keep the decision that the later sheet had replaced', async () => {
  const study = await TestReview.withSample();
  await study.merge([await study.sheet('one.csv', ['N'])], 'Reviewer B');
  await study.merge([await study.sheet('two.csv', ['Y'])], 'Reviewer B');
  const [, second] = (await study.roster()).people[0]?.parts ?? [];
  await rename(study, 'Reviewer B', 'Reviewer C', [second.id]);
  await study.engine.call('team.rename', { review: study.review, from: 'Reviewer C', to: 'Reviewer B', keep: 'to' });
  expect((await study.item(1))?.ruling).toMatchObject({ value: 'not_met', disputed: false });
});
