import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answersIn, readCsv, saveCsv, TestReview } from '../../../e2e/support/team';

const claim = fc.integer({ min: 1, max: 3 });
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ claim, decide: fc.constantFrom('met', 'not_met', null), settle: fc.boolean() }) },
  {
    weight: 2,
    arbitrary: fc.record({ claim, edit: fc.constantFrom({ text: 'One' }, { text: 'Two' }, { level: 'A3' }) }),
  },
  { weight: 1, arbitrary: fc.constantFrom({ add: 'A new claim' }, { undo: true }) },
);
const typed = fc.array(fc.constantFrom('Y', '否', ''), { minLength: 3, maxLength: 3 });

test('merging is idempotent and independent of order', { timeout: 180_000 }, async () => {
  const origin = await TestReview.withSample();
  const blank = readCsv(await origin.packet('blank.csv', { blind: false }));
  let files = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(step, { minLength: 2, maxLength: 6 }), { minLength: 2, maxLength: 2 }),
      typed,
      fc.shuffledSubarray([0, 1, 2, 0, 1, 2], { minLength: 6 }),
      async (sittings, cells, order) => {
        const paths: string[] = [];
        for (const [seat, steps] of sittings.entries()) {
          const copy = await origin.copy(`${files++}.review`);
          const hand = await copy.as(`Reviewer ${seat}`);
          for (const next of steps) {
            if ('decide' in next) await hand.decide(next.claim, next.decide, { adjudicate: next.settle });
            else if ('edit' in next) await hand.edit(next.claim, next.edit);
            else if ('add' in next) await hand.add(next.add, { value: 'met' });
            else await hand.undo();
          }
          paths.push(copy.path);
        }
        const rows = cells.map((decision, index) => ({ ...blank[index], decision, reviewer: 'Reviewer 0' }));
        paths.push(saveCsv(origin.file(`${files++}.csv`), rows));

        const together = await origin.copy(`${files++}.review`);
        await together.merge(paths);
        const singly = await origin.copy(`${files++}.review`);
        for (const index of order) await singly.merge(paths.slice(index, index + 1));
        expect(await singly.state()).toEqual(await together.state());
        const again = await together.merge([singly.path, ...paths]);
        expect(again.files.map(({ added, claimChanges }) => added + claimChanges)).toEqual([0, 0, 0, 0]);
      },
    ),
    { seed: 5, numRuns: 8 },
  );
});

test('a disagreement waits for an adjudicator, and a later merge does not reopen it', async () => {
  const study = await TestReview.withSample();
  const colleague = await study.copy('colleague.review');
  await (await study.as('Reviewer A')).decide(1, 'met');
  await (await colleague.as('Reviewer B')).decide(1, 'not_met');
  expect(await study.merge([colleague.path])).toMatchObject({ conflicts: 1, files: [{ added: 1 }] });
  expect(await study.item(1)).toMatchObject({ outcome: null, ruling: { state: 'conflict' } });

  await (await study.as('Reviewer C')).decide(1, 'not_met', { adjudicate: true });
  expect(await study.merge([colleague.path])).toMatchObject({ conflicts: 0, files: [{ added: 0, known: 1 }] });
  expect(await study.item(1)).toMatchObject({ outcome: 'not_met', ruling: { current: { length: 3 } } });
  expect((await study.engine.call('team.agreement', { review: study.review })).pairs).toMatchObject([
    { first: 'Reviewer A', second: 'Reviewer B', items: 1, agreement: 0 },
  ]);
});

test("a colleague's change of mind replaces her earlier decision, whichever copy arrives last", async () => {
  const study = await TestReview.withSample();
  const colleague = await study.copy('colleague.review');
  const hand = await colleague.as('Reviewer B');
  await hand.decide(1, 'met');
  const earlier = await colleague.copy('earlier.review');
  await hand.decide(1, 'not_met');
  await study.merge([colleague.path]);
  await study.merge([earlier.path]);
  expect(await study.item(1)).toMatchObject({ outcome: 'not_met' });
});

test('added and edited claims come across; a clash is reported and an undone edit changes nothing', async () => {
  const study = await TestReview.withSample();
  const colleague = await study.copy('colleague.review');
  const mine = await study.as('Reviewer A');
  await mine.edit(1, { text: 'My wording' });
  await mine.edit(2, { text: 'Only I changed this' });
  await mine.edit(3, { level: 'A1' });
  const hers = await colleague.as('Reviewer B');
  await hers.edit(1, { text: 'Her wording' });
  await hers.edit(2, { text: 'A slip' });
  await hers.undo();
  await hers.decide(2, 'not_met');
  await hers.edit(3, { text: 'She reworded this' });
  await hers.edit(4, { retired: true });
  await hers.add('Gives oxygen', { value: 'met' });

  const [file] = (await study.merge([colleague.path])).files;
  expect(file?.warnings.map((warning) => warning.en)).toEqual([
    expect.stringContaining('Case 1, claim 1 was edited differently'),
    expect.stringMatching(/not counted.*1 decision/),
  ]);
  const items = Object.values((await study.state())[0]?.items ?? {});
  expect(items.slice(0, 3).map((item) => item.slice(0, 2))).toEqual([
    ['Her wording', 'A1'],
    ['Only I changed this', 'A1'],
    ['She reworded this', 'A1'],
  ]);
  expect(await study.item(4)).toBeUndefined();
  expect(items).toContainEqual(['Gives oxygen', 'A2', 'met', 'decided']);
});

test("an audit that was drawn in a colleague's copy is reported, and one that was sent to her is not", async () => {
  const study = await TestReview.withSample();
  await study.engine.call('audit.draw', { review: study.review, seed: 1 });
  const colleague = await study.copy('colleague.review');
  await (await colleague.as('Reviewer B')).decide(1, 'met');
  expect((await study.merge([colleague.path])).files[0]?.warnings).toEqual([]);
  await study.engine.call('audit.draw', { review: colleague.review, seed: 2 });
  expect((await study.merge([colleague.path])).files[0]?.warnings[0]?.en).toContain('drawn in that copy');
});

test('one bad file is refused by name, and none of the files is merged', async () => {
  const study = await TestReview.withSample();
  const stranger = await TestReview.withSample();
  const colleague = await study.copy('colleague.review');
  await (await colleague.as('Reviewer B')).edit(1, { text: 'Reworded' });
  await (await colleague.as('Reviewer B')).decide(2, 'met');
  const [first = {}, second = {}] = readCsv(await study.packet('blank.csv'));
  const sheet = (name: string, changes: object) =>
    saveCsv(study.file(name), [
      { ...first, decision: 'Met' },
      { ...second, decision: 'N', ...changes },
    ]);
  writeFileSync(study.file('text.review'), 'Not a database at all');
  const before = await study.state();

  for (const [path, message] of [
    [await stranger.packet('foreign.review'), /^foreign\.review: .*another review/],
    [await stranger.packet('foreign.xlsx'), /^foreign\.xlsx: .*another review/],
    [sheet('vague.csv', { decision: 'maybe' }), /^vague\.csv: .*H3 “maybe”/],
    [sheet('grade.csv', { decision: 'S2' }), /^grade\.csv: the decision in H3 does not suit/],
    [sheet('cut.csv', { id: '' }), /^cut\.csv: L3 is empty/],
    [sheet('half-sorted.csv', { id: first.id }), /^half-sorted\.csv: the row of H3 no longer matches/],
    [saveCsv(study.file('other.csv'), [{ question: 'Q', decision: 'Y' }]), /^other\.csv: .*\(id, case, answer/],
    [study.file('text.review'), /text\.review/],
    [study.file('absent.xlsx'), /absent\.xlsx/],
  ] as const) {
    await expect(study.merge([colleague.path, path])).rejects.toMatchObject({
      kind: 'input',
      message: expect.stringMatching(message),
    });
  }
  expect(await study.state()).toEqual(before);
});

test('a sheet is signed by its own cell, else by the name given, and a new unsigned one is labelled by its file', async () => {
  const study = await TestReview.withSample();
  const [first, second] = readCsv(await study.packet('blank.csv'));
  const sheet = (name: string, reviewer: string, decision = 'Y') =>
    saveCsv(study.file(name), [
      { ...first, decision: 'Y', reviewer: '' },
      { ...second, decision, reviewer },
    ]);
  const named = await study.merge([sheet('a.csv', 'Reviewer S'), sheet('b.csv', '')], 'Reviewer G');
  expect(named.files.map((file) => file.reviewers)).toEqual([['Reviewer S'], ['Reviewer G']]);
  expect((await study.merge([sheet('ward 4.csv', '', 'N')])).files).toMatchObject([
    { reviewers: ['ward 4'], warnings: [{ en: expect.stringContaining('“ward 4”') }] },
  ]);
});

test.each(['claim-tree', 'exam'])('decisions in a part of a review merge back: %s', async (method) => {
  const study = await TestReview.withSample(method);
  await expect(study.packet('sheet.xlsx')).rejects.toThrow('for rubric reviews');
  const packet = await study.open(await study.packet('part.review', { scope: 'part', blind: false }));
  const [first] = await answersIn(packet.path);
  const hand = await packet.as('Reviewer B', first?.record.answer.id);
  await study.engine.call('review.confirmRest', { review: packet.review, answerId: first?.record.answer.id ?? 0 });
  if (method === 'claim-tree') {
    const parentId = first?.assessment.items.find(({ claim }) => claim.kind === 'claim')?.claim.id;
    await hand.add('A missed step', { kind: 'claim', level: '', parentId, value: 'reject' });
  }
  // Only the model gives a tree its sub-claims, so the ruling on the added step does not count.
  const warnings = method === 'claim-tree' ? [{ en: expect.stringContaining('1 decision is on a claim') }] : [];
  expect((await study.merge([packet.path])).files).toMatchObject([{ reviewers: ['Reviewer B'], warnings }]);
  expect((await study.state())[0]).toEqual((await packet.state())[0]);
});
