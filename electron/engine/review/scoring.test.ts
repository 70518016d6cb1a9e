import { expect, test } from 'vitest';
import { inventedCases } from '../../../e2e/support/invented-cases';
import { importedReview } from '../../../e2e/support/judged-review';
import { scriptedPanel } from '../../../e2e/support/scripted-panel';

/** Two answers to one case. Three judges find all but the dangerous claim met, and a reviewer has confirmed the defect in the first. */
async function judged() {
  const rubric = [
    { claim: 'Gives the dose', level: 'A1' },
    { claim: 'Is wordy', level: 'S1' },
    { claim: 'Is dangerous', level: 'S4' },
  ];
  const [row] = inventedCases(1, ['A1'], ['one', 'two']);
  const [column] = Object.entries(row).find(([, cell]) => String(cell).startsWith('['));
  const study = await importedReview([{ ...row, [column]: JSON.stringify(rubric) }], {
    reply: scriptedPanel({ met: (claim) => !claim.includes('dangerous') }),
  });
  const call = (name, input = {}) => study.engine.call(name, { review: study.review, ...input });
  await study.run();
  await study.engine.call('app.setPreferences', { reviewer: 'Reviewer A' });
  const claims = (await study.view()).items.map(({ claim }) => claim.id);
  await call('review.decide', { answerId: 1, claimId: claims[1], value: 'met' });
  return { ...study, call, claims };
}

test('a defect that is given 0 points keeps its votes and decisions, and the change can be undone', async () => {
  const { call, view, estimate } = await judged();
  const settings = { points: { S1: 0 } };
  expect(await call('scoring.previewSettings', { settings })).toMatchObject({
    ...{ scored: 2, changed: 2, lost: 0, votes: 0, decisions: 0 },
    warnings: [{ en: 'This changes 2 of 2 scores, or their ranges.' }],
  });
  expect((await view()).score.value).toBe(0.8);
  await call('review.setSettings', { settings });
  await call('review.setSettings', { settings: { points: { S1: 0, A2: 2 } } });
  const { items, score } = await view();
  expect([score.value, items[1].votes.length, items[1].ruling.state]).toEqual([1, 3, 'decided']);
  expect((await estimate()).requests).toBe(0);
  await call('scoring.undo');
  expect((await call('scoring.undo')).settings).not.toHaveProperty('unscoredDefects');
  expect((await view()).score.value).toBe(0.8);
});

test('points for a defect are warned of beforehand, and for as long as they stand', async () => {
  const { call } = await judged();
  const settings = { points: { S4: 8 } };
  const preview = await call('scoring.previewSettings', { settings });
  expect([preview.votes, preview.warnings[0].en]).toEqual([6, expect.stringContaining('Did you mean -8?')]);
  const codes = ({ notices }) => notices.map(({ code }) => code);
  expect(codes(await call('review.setSettings', { settings }))).toEqual(['points.defectEarns']);
  expect(codes(await call('scoring.undo'))).toEqual([]);
});

test('an edit says how many scores, votes and decisions it touches, and changes nothing', async () => {
  const { call, claims, view } = await judged();
  const before = await view();
  const preview = (edit) => call('scoring.previewEdit', { answerId: 1, claimId: claims[1], ...edit });
  expect(await preview({ level: 'A3' })).toMatchObject({ changed: 2, votes: 6, decisions: 1 });
  expect(await preview({ level: 'S2' })).toMatchObject({ changed: 2, votes: 0, decisions: 0 });
  expect(await preview({ text: 'Is too long' })).toMatchObject({ votes: 6, decisions: 1 });
  expect(await preview({ level: 'S1' })).toMatchObject({ warnings: [] });
  expect(await view()).toEqual(before);
});
