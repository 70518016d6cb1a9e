import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { startEngine } from '../../../e2e/support/engine';
import { TestReview } from '../../../e2e/support/team';
import { Database } from '../store/database';

afterEach(() => void vi.useRealTimers());

async function withColleague() {
  const study = await TestReview.withSample();
  const colleague = await study.copy('colleague.review');
  return { study, colleague, hers: await colleague.as('Reviewer B') };
}

test('a preview counts decisions and not records, changes nothing, and is what the merge then does', async () => {
  const { study, colleague, hers } = await withColleague();
  const { engine, review } = study;
  for (const claimId of [1, 2, 3, 4, 5, 6]) await hers.decide(claimId, 'met');
  await hers.undo();
  await hers.decide(1, 'not_met', { flagged: true });
  await engine.call('review.decide', { review: colleague.review, answerId: 1, claimId: 6, comment: 'Unsure' });
  await (await study.as('Reviewer A')).decide(2, 'not_met');

  const bytes = readFileSync(study.path);
  const preview = await engine.call('team.previewMerge', { review, paths: [colleague.path] });
  expect(readFileSync(study.path).equals(bytes)).toBe(true);
  expect(preview.files).toMatchObject([{ decisions: { new: 5, changed: 0, withdrawn: 0 }, comments: 1, flags: 1 }]);
  expect(await study.merge([colleague.path])).toEqual(preview);
  const answers = (await engine.call('review.cases', { review })).flatMap((row) => row.answers);
  expect(preview).toMatchObject({ conflicts: 1, unresolved: answers.reduce((sum, it) => sum + it.unresolved, 0) });
});

test('a packet says how much of it was left undecided', async () => {
  const study = await TestReview.withSample();
  const packet = await study.open(await study.packet('packet.review'));
  await (await packet.as('Reviewer B')).decide(1, 'met');
  expect((await study.merge([packet.path])).files[0]?.warnings).toMatchObject([
    { en: 'No decision was given on 203 of its 204 claims.' },
  ]);
});

test('a merge is taken back after a restart, with its claims and edits, and can be made again', async () => {
  const { study, colleague, hers } = await withColleague();
  await hers.decide(1, 'not_met');
  await hers.edit(2, { text: 'Her wording' });
  await hers.edit(3, { level: 'A3' });
  await hers.edit(4, { retired: true });
  await hers.add('Gives oxygen', { value: 'met' });
  await (await study.as('Reviewer A')).edit(3, { text: 'My wording' });
  const before = await study.state();
  await Promise.all([study.merge([colleague.path]), study.merge([colleague.path])]);
  const merged = await study.state();
  await study.engine.close();

  const again = await new TestReview(await startEngine(), '', '').open(study.path);
  const { changes } = await again.roster();
  expect(changes).toMatchObject([{ kind: 'merge', file: 'colleague.review', reviewers: ['Reviewer B'], decisions: 2 }]);
  await again.takeBack(0);
  expect(await again.state()).toEqual(before);
  expect((await again.engine.call('review.answer', { review: again.review, answerId: 1 })).retired).toEqual([]);
  await expect(again.engine.call('team.undo', { review: again.review, change: changes[0].uid })).rejects.toThrow(
    'already',
  );
  const sent = await again.open(await again.packet('sent.review', { blind: false }));
  expect(await sent.state()).toEqual(before);
  expect((await again.merge([sent.path])).files).toMatchObject([{ added: 0, claimChanges: 0 }]);

  expect((await again.merge([colleague.path])).files).toMatchObject([{ decisions: { new: 2 }, claimChanges: 4 }]);
  expect(await again.state()).toEqual(merged);
});

test('taking back a merge leaves her own work, though the file held a copy of it', async () => {
  const study = await TestReview.withSample();
  await (await study.as('Reviewer A')).decide(1, 'met');
  const colleague = await study.copy('colleague.review');
  await (await colleague.as('Reviewer B')).edit(2, { text: 'Her wording' });
  await study.merge([colleague.path]);
  await (await study.as('Reviewer A')).edit(2, { text: 'My later wording' });
  await study.takeBack(0);
  expect((await study.item(1))?.ruling.value).toBe('met');
  expect((await study.item(2))?.claim.text).toBe('My later wording');
});

test('a merge that fails at its last step changes nothing, and can be tried again', async () => {
  const { study, colleague, hers } = await withColleague();
  await hers.add('Gives oxygen', { value: 'met' });
  await hers.decide(1, 'not_met');
  const before = await study.state();
  const { run } = Database.prototype;
  const full = vi.spyOn(Database.prototype, 'run').mockImplementation(function (this: Database, sql, ...values) {
    if (sql.includes('INTO team_changes')) throw new Error('The disk is full');
    return run.call(this, sql, ...values);
  });
  await expect(study.merge([colleague.path])).rejects.toThrow('full');
  full.mockRestore();
  expect(await study.state()).toEqual(before);
  await study.merge([colleague.path]);
  expect(await study.state()).toEqual(await colleague.state());
});

test('with the clock set back, an undone edit or decision stays undone and a later one stands', async () => {
  const { study, colleague, hers } = await withColleague();
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const step of [
    () => hers.edit(1, { level: 'A3' }),
    hers.undo,
    () => hers.edit(2, { text: 'First' }),
    () => hers.edit(2, { text: 'Second' }),
    () => hers.decide(3, 'met'),
    () => hers.decide(3, 'not_met'),
    () => hers.decide(4, 'not_met'),
    hers.undo,
  ]) {
    vi.setSystemTime(Date.now() - 3_600_000);
    await step();
  }
  vi.useRealTimers();
  expect((await study.merge([colleague.path])).files).toMatchObject([{ claimChanges: 1, warnings: [] }]);
  expect(await study.state()).toEqual(await colleague.state());
  const history = await study.engine.call('review.history', { review: study.review, answerId: 1, claimId: 3 });
  expect(history).toMatchObject([{ decision: { value: 'met' } }, { decision: { value: 'not_met' } }]);
});
