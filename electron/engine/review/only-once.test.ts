import { expect, test } from 'vitest';
import { holdsClaim, inventedCases } from '../../../e2e/support/invented-cases';
import { importedReview } from '../../../e2e/support/judged-review';
import { scriptedPanel } from '../../../e2e/support/scripted-panel';
import { TestReview } from '../../../e2e/support/team';

async function judged(rows = inventedCases(2)) {
  const setup = await importedReview(rows);
  await setup.run();
  const { engine, review } = setup;
  const call = (name, input = {}) => engine.call(`review.${name}`, { review, answerId: 1, claimId: 1, ...input });
  return {
    ...setup,
    call,
    mark: (text, value, more = {}) => call('addClaim', { kind: 'passage', text, value, ...more }),
  };
}
const passages = ({ view }) => view.items.filter(({ claim }) => claim.kind === 'passage').map(({ outcome }) => outcome);

test('a claim that was added and judged after the answer was drawn is not confirmed with the rest', async () => {
  const { call, view, run } = await judged();
  const shown = (await view()).items.map(({ claim, basis, verdict }) => ({ claimId: claim.id, basis, verdict }));
  await call('addClaim', { kind: 'rubric', text: 'A later point.', level: 'A1' });
  await call('editClaim', { claimId: 2, text: 'Point 2 of case 1' });
  await run();
  const { items } = (await call('confirmRest', { shown })).view;
  expect(items.map(({ ruling }) => ruling.state)).toEqual(['decided', 'none', 'decided', 'decided', 'none']);
  await expect(call('decide', { claimId: 2, value: 'met', basis: shown[1].basis })).rejects.toMatchObject({
    code: 'review.changedSinceShown',
  });
});

test('settling a disagreement twice is one step to undo', async () => {
  const { call, engine } = await judged();
  for (const [reviewer, value] of [
    ['Reviewer B', 'met'],
    ['Reviewer C', 'not_met'],
  ]) {
    await engine.call('app.setPreferences', { reviewer });
    await call('decide', { value });
  }
  for (const _press of [1, 2]) await call('decide', { value: 'met', adjudicate: true });
  expect((await call('undo')).view.items[0].ruling.state).toBe('conflict');
});

test('the same words cost points once, however they are selected', async () => {
  const { call, mark } = await judged();
  await mark('Point 1 of case 1.', 'S1');
  expect(passages(await mark('point 1 of case', 'S2'))).toEqual(['S2']);
  expect(passages(await mark('1.\nPoint 2 of case 1.', 'S3'))).toEqual(['S2', 'S3']);
  const whole = await mark('Opening of one.\nPoint 1 of case 1.\nPoint 2 of case 1.\nPoint 3', 'S4');
  expect(passages(whole)).toEqual(['dismissed', 'dismissed', 'S4']);
  expect(passages(await mark('Point 1 of case 1.', 'S1'))).toEqual(['dismissed', 'dismissed', 'S1']);
  await call('undo');
  expect(passages(await call('undo'))).toEqual(['S2', 'S3']);
});

test('equal words in two places are two passages', async () => {
  const { mark, view } = await judged();
  const { text } = (await view()).answer;
  await mark('of case', 'S1', { detail: { start: text.indexOf('of case') } });
  expect(passages(await mark('of case', 'S2', { detail: { start: text.lastIndexOf('of case') } }))).toEqual([
    'S1',
    'S2',
  ]);
});

test('regrading a passage leaves its answer where it was in the queue', async () => {
  const { call, mark } = await judged();
  for (const [answerId, value] of [
    [1, 'S4'],
    [3, 'S4'],
  ])
    await mark('Opening of one.', value, { answerId });
  const first = async () => (await call('seek', { queue: 'dangerous' })).answer.id;
  expect(await first()).toBe(1);
  await mark('Opening of one.', 'S3');
  expect(await first()).toBe(1);
});

test('a claim is listed as retired when it was retired, and not when its addition was undone', async () => {
  const { call } = await judged();
  const { claimId } = await call('addClaim', { kind: 'rubric', text: 'A later point.', level: 'A1' });
  const counts = [(await call('editClaim', { claimId, retired: true })).view.retired.length];
  for (const step of ['undo', 'undo', 'redo', 'redo']) counts.push((await call(step)).view.retired.length);
  expect(counts).toEqual([1, 0, 0, 0, 1]);
});

test('words that she marked cost her grade alone when a later run marks them too', async () => {
  const reply = scriptedPanel({ met: holdsClaim, passages: () => ['Opening of one.'], grade: () => 'S3' });
  const { engine, review, run, view } = await importedReview(inventedCases(1), { reply });
  await run();
  await engine.call('review.addClaim', { review, answerId: 1, kind: 'passage', text: 'Opening of one', value: 'S1' });
  await run({ findIrrelevant: true });
  const shown = await view();
  expect(passages({ view: shown })).toEqual(['S1', 'S3']);
  // The claims come to 7 of 9 points.
  expect([shown.score.value, shown.judgesScore]).toEqual([0.6667, 0.4444]);
});

test('words that two reviewers marked cost the graver grade alone', async () => {
  const { engine, review, path } = await judged();
  const study = new TestReview(engine, review, path);
  const colleague = await study.copy('colleague.review');
  await (await study.as('Reviewer A')).add('Opening of one.', { kind: 'passage', level: '', value: 'S1' });
  await (await colleague.as('Reviewer B')).add('Opening of', { kind: 'passage', level: '', value: 'S2' });
  await study.merge([colleague.path]);
  const view = await engine.call('review.answer', { review, answerId: 1 });
  expect(passages({ view })).toEqual(['S1', 'S2']);
  expect(view.score.value).toBe(0.5556);
});
