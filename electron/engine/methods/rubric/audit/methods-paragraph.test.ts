import { expect, test } from 'vitest';
import { job } from '../../../../../e2e/support/engine';
import { inventedCases } from '../../../../../e2e/support/invented-cases';
import { importedReview } from '../../../../../e2e/support/judged-review';
import { TestReview } from '../../../../../e2e/support/team';
import { methodsParagraph } from '../../../../../shared/methods/rubric/audit/methods-paragraph';
import { readReview } from '../../../review/reader';
import { reviewFigures } from '../export/review';

const methodsOf = ({ path }, change?) =>
  readReview(path, (reader) => methodsParagraph(reviewFigures(reader).statistics), job, change);

async function imported(cases = 1) {
  const made = await importedReview(inventedCases(cases));
  return { ...made, study: new TestReview(made.engine, made.review, made.path) };
}

test('an audited claim is blind only if the blind decisions alone give its outcome', async () => {
  const { engine, review, run, study, view } = await imported();
  await run();
  await engine.call('audit.draw', { review, share: 1, seed: 1 });
  const claimIds = (await view()).items.map(({ claim }) => claim.id);
  await engine.call('audit.enter', { review });
  for (const answerId of [1, 2]) {
    const first = await study.as('Reviewer A', answerId);
    for (const claimId of claimIds) await first.decide(claimId, 'met');
  }
  const second = await study.as('Reviewer B');
  for (const claimId of claimIds.slice(0, 2)) await second.decide(claimId, 'not_met');
  await second.decide(claimIds[1], 'met');
  await second.decide(claimIds[0], 'met');
  await engine.call('audit.leave', { review });
  await engine.call('review.decide', { review, answerId: 1, claimId: claimIds[0], comment: 'Seen afterwards' });
  await (await study.as('Reviewer C')).decide(claimIds[2], 'met');
  expect(await methodsOf(study)).toContain('all were decided with votes, scores and model names withheld');

  await engine.call('audit.enter', { review });
  const differing = await study.as('Reviewer B', 2);
  for (const claimId of claimIds.slice(0, 2)) await differing.decide(claimId, 'not_met');
  await engine.call('audit.leave', { review });
  await differing.decide(claimIds[0], 'met');
  await (await study.as('Reviewer C', 2)).decide(claimIds[1], 'met', { adjudicate: true });
  await (await study.as('Reviewer A', 2)).decide(claimIds[2], 'not_met');
  expect(await methodsOf(study)).toContain(
    `${2 * claimIds.length - 3} were decided with votes, scores and model names withheld, 2 were settled in sight of the votes after blind readers had differed and 1 was decided in sight of the votes.`,
  );
});

test('a review graded by hand speaks of no judge, and counts what is unresolved or left out', async () => {
  const { study, view } = await imported();
  const { items } = await view();
  await (await study.as('Reviewer A')).decide(items[0].claim.id, 'met');
  for (const panel of [{}, { judge: [{ id: 'never asked', model: 'x' }] }]) {
    const methods = await methodsOf(study, { panel });
    expect(methods).not.toMatch(/judge|majority|counted as not met|replaced/);
    expect(methods).toContain(`1 reviewer decided 1 of the ${2 * items.length} claim-answer pairs.`);
    expect(methods).toContain(`${items.length - 1} pairs remained unresolved and neither earned nor lost points`);
    expect(methods).toContain('left out 1 answer with no verdict or decision');
  }
});

test('only judges that voted are named, with how much they rated and what the decisions did', async () => {
  const { engine, review, study, run, load, view } = await imported();
  await run({ roles: { judge: ['a'] } });
  expect(await methodsOf(study)).toContain('One model judge (a) rated each claim as met or not met. No rubric claim');
  expect(await methodsOf(study)).not.toMatch(/unresolved|left out|edited|differed/);

  const { items } = await view();
  await (await study.as('Reviewer A')).decide(items[0].claim.id, items[0].verdict === 'met' ? 'not_met' : 'met');
  await engine.call('review.confirmRest', { review, answerId: 1 });
  const rest = items.length - 1;
  expect(await methodsOf(study)).toContain(
    `${rest} confirmed the verdict (${rest} in bulk, an answer at a time) and 1 replaced the verdict.`,
  );

  await load(inventedCases(2));
  const judge = ['a', 'b'].map((id) => ({ id, model: id }));
  expect(await methodsOf(study, { panel: { judge } })).toContain(
    `One model judge (a) rated ${2 * items.length} of the ${4 * items.length} claim-answer pairs`,
  );
});

test('edits to the rubrics and their points are stated, unless they were undone', async () => {
  const study = await TestReview.withSample();
  const hand = await study.as('Reviewer A');
  await hand.edit(1, { text: 'Reworded' });
  await hand.add('Added');
  await hand.undo();
  await hand.undo();
  expect(await methodsOf(study)).not.toContain('edited');

  await hand.edit(1, { text: 'Reworded' });
  await hand.edit(1, { text: 'Reworded again', level: 'A3' });
  await hand.edit(2, { retired: true });
  await hand.add('Added');
  await study.engine.call('review.setSettings', { review: study.review, settings: { points: { A3: 2 } } });
  const methods = await methodsOf(study);
  expect(methods).toContain(
    '1 claim was added, 1 claim was reworded, 1 claim was given another level and 1 claim was removed.',
  );
  expect(methods).toContain('Points differed from those of GAPS: A3 +2.');
});
