import { copyFileSync, existsSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, startEngine } from '../../../e2e/support/engine';
import { summaryOf } from '../../../shared/steps';

async function withSample(host: Parameters<typeof startEngine>[0] = {}) {
  const engine = await startEngine({ fileAccess: 'granted', ...host });
  const info = await engine.call('review.openSample', {});
  const list = async () => (await engine.call('home.list', {})).reviews;
  return { engine, list, ...info };
}

test('a review is listed with the step that it has reached, open or closed, and a blind one with no count', async () => {
  const { engine, review, list, path } = await withSample();
  const summary = async () => (await list()).map(({ facts, run }) => facts && summaryOf(facts, run, true).en);
  expect(await summary()).toEqual(['12 cases · Review: 1 to decide']);
  await engine.call('review.close', { review });
  expect(await summary()).toEqual(['12 cases · Review: 1 to decide']);

  await engine.call('review.open', { path });
  await engine.call('audit.draw', { review });
  await engine.call('audit.enter', { review });
  expect(await summary()).toEqual(['In a blind audit']);
  expect((await list())[0]?.facts).toMatchObject({ queues: [], answers: null });
  expect(await engine.call('review.facts', { review })).toMatchObject({ queues: [{ queue: 'audit' }], answers: null });
});

test.each(['rubric', 'exam', 'claim-tree'])(
  'Home and the steps have the same facts of the %s sample',
  async (method) => {
    const engine = await startEngine();
    const { review } = await engine.call('review.openSample', { method });
    const { reviews } = await engine.call('home.list', {});
    expect(reviews[0]?.facts).toEqual(await engine.call('review.facts', { review }));
  },
);

test('a file that was overwritten is listed as what it holds now', async () => {
  const { engine, path, title, list } = await withSample();
  const exam = await engine.call('review.openSample', { method: 'exam' });
  await engine.call('review.close', { review: exam.review });
  copyFileSync(exam.path, path);
  const listed = await list();
  expect(listed.find((it) => it.path === path)).toMatchObject({ title: exam.title, method: 'exam' });
  expect(listed.find((it) => it.path.endsWith('(recovered).review'))?.title).toBe(title);
});

test('an open review is renamed with its file, and keeps its handle, its place and its undo', async () => {
  const { engine, review, path, list } = await withSample();
  const view = await engine.call('review.seek', { review, queue: 'all' });
  const at = { answerId: view!.answer.id, claimId: view!.items[0]!.claim.id };
  await engine.call('review.decide', { review, ...at, flagged: true });
  await engine.call('review.setPlace', { review, place: { queue: 'all', ...at } });

  const renamed = await engine.call('home.rename', { path, title: ' Ward 3/4: 评审 ' });
  expect(readdirSync(dirname(path))).toEqual(['Ward 3 4  评审.review']);
  expect(await engine.call('review.info', { review })).toMatchObject({
    path: renamed,
    title: 'Ward 3/4: 评审',
    place: at,
    recovery: null,
  });
  expect((await engine.call('review.progress', { review })).canUndo).toBe(true);
  expect(await list()).toMatchObject([{ path: renamed, title: 'Ward 3/4: 评审' }]);
});

test('a name that is taken or has no letters changes nothing', async () => {
  const { engine, review, path, title } = await withSample();
  writeFileSync(join(dirname(path), 'Taken.review'), 'not a review');
  await expect(engine.call('home.rename', { path, title: 'Taken' })).rejects.toMatchObject({ code: 'home.nameTaken' });
  await expect(engine.call('home.rename', { path, title: '../' })).rejects.toMatchObject({ code: 'home.noLetters' });
  expect(await engine.call('review.info', { review })).toMatchObject({ path, title });
});

test('with no bin, removed reviews of one name are all kept, a damaged one included', async () => {
  const { engine, path, list } = await withSample();
  const first = await engine.call('home.remove', { path });
  writeFileSync(path, 'damaged');
  expect(await list()).toMatchObject([{ path, facts: null }]);
  await engine.call('home.remove', { path });
  expect(await list()).toEqual([]);
  expect(readdirSync(join(dirname(path), 'Removed reviews'))).toHaveLength(2);
  engine.grant(first!, 'read');
  expect((await engine.call('review.open', { path: first! })).cases).toBe(12);
});

test('a bin that refuses leaves the review open, and one that accepts takes the file', async () => {
  const binned = join(scratchFolder(), 'binned');
  let refusing = true;
  const { engine, review, path } = await withSample({
    async moveToBin(file) {
      if (refusing) throw new Error('No bin on this drive');
      renameSync(file, binned);
    },
  });
  await expect(engine.call('home.remove', { path })).rejects.toMatchObject({ code: 'home.noBin' });
  expect((await engine.call('review.info', { review })).path).toBe(path);
  refusing = false;
  expect(await engine.call('home.remove', { path })).toBeNull();
  expect([existsSync(binned), readdirSync(dirname(path))]).toEqual([true, []]);
});

test('a review that another program has open, and a file that is no review, are left alone', async () => {
  const { engine, path } = await withSample();
  const other = await startEngine({ folder: engine.folder });
  await expect(other.call('home.remove', { path })).rejects.toMatchObject({ code: 'file.inUse' });
  await expect(other.call('home.rename', { path, title: 'New' })).rejects.toMatchObject({ code: 'file.inUse' });
  const input = join(engine.folder, 'cases.csv');
  writeFileSync(input, 'question');
  await expect(other.call('home.remove', { path: input })).rejects.toMatchObject({ code: 'file.notChosen' });
  expect([path, input].map(existsSync)).toEqual([true, true]);
});
