import { expect, test } from 'vitest';
import { TestReview } from '../../../e2e/support/team';

const outcomes = (study: TestReview) =>
  Promise.all([1, 2, 3].map(async (claimId) => (await study.item(claimId))?.ruling.value));

test("an unsigned sheet is one reviewer's under any file name, and takes the name that it is later given", async () => {
  const study = await TestReview.withSample();
  await study.merge([await study.sheet('audit.csv', ['Y', 'N', 'Y'])]);
  expect((await study.merge([await study.sheet('audit (1).csv', ['Met', 'no', '是'])])).files).toMatchObject([
    {
      added: 0,
      author: { name: 'audit', reason: 'sameSheet' },
      warnings: [{ en: expect.stringContaining('taken to be that sheet') }],
    },
  ]);
  expect(await study.raters()).toEqual(['audit: 3']);
  await study.merge([study.file('audit (1).csv')], 'Reviewer B');
  await study.merge([study.file('audit.csv'), await study.sheet('signed.csv', ['Y', 'N', 'Y'], 'REVIEWER B')]);
  expect(await study.raters()).toEqual(['Reviewer B: 3']);

  await study.merge([study.file('audit.csv')], 'Reviewer C');
  expect(await study.raters()).toEqual(['Reviewer B: 3', 'Reviewer C: 3']);
});

test('two unsigned sheets of one name are two people, until the second is said to be a correction', async () => {
  const study = await TestReview.withSample();
  await study.merge([await study.sheet('audit.csv', ['Y', 'N', 'Y'])]);
  const second = await study.sheet('audit.csv', ['Y', 'Y', 'Y']);
  expect(await study.merge([second])).toMatchObject({
    conflicts: 1,
    files: [{ author: { name: 'audit #2', reason: 'unknown', others: ['audit'] } }],
  });
  expect(await study.raters()).toEqual(['audit: 3', 'audit #2: 3']);
  expect(await study.merge([second], 'audit')).toMatchObject({ conflicts: 0 });
  expect(await study.raters()).toEqual(['audit: 3']);
  expect(await outcomes(study)).toEqual(['met', 'met', 'met']);
  await study.takeBack(-1);
  expect(await study.raters()).toEqual(['audit: 3', 'audit #2: 3']);
});

test('an unsigned sheet with the same comments is a correction', async () => {
  const study = await TestReview.withSample();
  await study.merge([await study.sheet('a.csv', ['Y: The dose is not given', 'N'])], 'Reviewer B');
  expect((await study.merge([await study.sheet('b.csv', ['Y: The dose is not given', 'Y'])])).files).toMatchObject([
    { author: { name: 'Reviewer B', reason: 'sameComments' }, decisions: { changed: 1, unchanged: 1 } },
  ]);
});

test("a corrected sheet replaces its author's earlier one, and each version can be taken back", async () => {
  const study = await TestReview.withSample();
  const send = async (name: string, cells: string[]) => study.merge([await study.sheet(name, cells, 'Reviewer B')]);
  await send('1.csv', ['Y', 'Y', 'Y']);
  expect(await send('2.csv', ['Y', 'N', ''])).toMatchObject({
    conflicts: 0,
    files: [{ decisions: { new: 0, changed: 1, withdrawn: 1, unchanged: 1 } }],
  });
  expect(await study.raters()).toEqual(['Reviewer B: 2']);
  expect((await send('1 again.csv', ['Y', 'Y', 'Y'])).files).toMatchObject([
    { added: 0, warnings: [{ en: expect.stringContaining('merged before') }] },
  ]);
  expect(await outcomes(study)).toEqual(['met', 'not_met', null]);

  await send('3.csv', ['Y', 'Y', 'N']);
  await study.takeBack(1);
  expect(await outcomes(study)).toEqual(['met', 'met', 'not_met']);
  await study.takeBack(0);
  expect(await outcomes(study)).toEqual(['met', 'met', 'not_met']);
  await study.takeBack(0);
  expect(await study.raters()).toEqual([]);
});

test('neither more work on a fresh copy, nor a blank sheet, nor deleted rows withdraw a decision', async () => {
  const study = await TestReview.withSample();
  await study.merge([await study.sheet('monday.csv', ['Y', 'Y', ''])], 'Reviewer B');
  const { files } = await study.merge([await study.sheet('tuesday.csv', ['', '', 'N'])], 'Reviewer B');
  expect(files[0]?.warnings).toMatchObject([{}, { en: expect.stringContaining('those decisions stand') }]);
  await study.merge([study.file('blank.csv'), await study.sheet('cut.csv', ['N'])], 'Reviewer B');
  expect(await outcomes(study)).toEqual(['not_met', 'met', 'not_met']);
});

test('a sheet that comes again under a corrected name is warned of', async () => {
  const study = await TestReview.withSample();
  const sheet = await study.sheet('audit.csv', ['Y', 'N', 'Y']);
  await study.merge([sheet], 'Reviwer B');
  expect((await study.merge([sheet], 'Reviewer B')).files).toMatchObject([
    { warnings: [{ en: expect.stringContaining('earlier sheet by “Reviwer B”. If “Reviewer B” is the same person') }] },
  ]);
  const another = await study.sheet('another.csv', ['Y', 'N', 'N'], 'Reviewer C');
  expect((await study.merge([another])).files).toMatchObject([{ warnings: [] }]);
});

test('a sheet that differs from what its author decided in the app is warned of', async () => {
  const study = await TestReview.withSample();
  const hand = await study.as('Reviewer A');
  for (const claimId of [1, 2]) await hand.decide(claimId, 'met');
  expect((await study.merge([await study.sheet('mine.csv', ['N', 'Y'], 'Reviewer A')])).files).toMatchObject([
    { warnings: [{ en: expect.stringContaining('On 1 claim it differs from what “Reviewer A” decided elsewhere') }] },
  ]);
});
