import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { Database } from '../electron/engine/store/database';
import { runCommand } from './support/command';
import { scratchFolder, startEngine } from './support/engine';
import { inventedCases, writeRows } from './support/invented-cases';
import { endpointForTest, honestPanel, importedReview } from './support/judged-review';

const losses = {
  'replaced by a rename': (path, theirs) => {
    writeFileSync(`${path}.incoming`, theirs);
    renameSync(`${path}.incoming`, path);
  },
  'overwritten in place': (path, theirs) => writeFileSync(path, theirs),
  'half overwritten': (path, theirs) => writeFileSync(path, theirs.subarray(0, 9000)),
  deleted: (path) => rmSync(path),
};

const bytesOf = (path) => (existsSync(path) ? readFileSync(path).toString('base64') : null);

function query(path, sql) {
  const db = new Database(path, { readOnly: true });
  try {
    expect(db.value('PRAGMA integrity_check')).toBe('ok');
    return db.all(sql).map((row) => Object.values(row)[0]);
  } finally {
    db.close();
  }
}
const commentsIn = (path) => query(path, 'SELECT comment FROM decisions ORDER BY id');

async function comment(engine, review, words, place = 0) {
  const { answer, items } = await engine.call('review.seek', { review, queue: 'all' });
  await engine.call('review.decide', { review, answerId: answer.id, claimId: items[place].claim.id, comment: words });
}

/** An open review with one decision of ours, and a colleague's copy from before it with one decision of hers. */
async function twoCopies() {
  const engine = await startEngine();
  const { review, path } = await engine.call('review.openSample', {});
  const colleague = await startEngine({ reviewer: 'Reviewer B' });
  const copy = join(colleague.folder, 'copy.review');
  copyFileSync(path, copy);
  await comment(colleague, (await colleague.call('review.open', { path: copy })).review, 'hers', 1);
  await colleague.close();
  await comment(engine, review, 'ours');
  const recovered = join(engine.folder, 'reviews', 'Sample (rubric) (recovered).review');
  return { engine, review, path, recovered, theirs: readFileSync(copy) };
}

describe.each(Object.entries(losses))('a review that is %s', (how, lose) => {
  test('goes on in a recovery file, and what is sent or exported is ours', async () => {
    const { engine, review, path, recovered, theirs } = await twoCopies();
    lose(path, theirs);
    const left = bytesOf(path);

    const [copy, packet, json] = ['copy.review', 'packet.review', 'all.json'].map((name) => join(engine.folder, name));
    await engine.call('review.copy', { review, output: copy });
    await engine.call('team.packet', { review, output: packet, blind: false });
    await engine.call('results.export', { review, output: json });
    expect([commentsIn(copy), commentsIn(packet)]).toEqual([['ours'], ['ours']]);
    expect(readFileSync(json, 'utf8').match(/"(ours|hers)"/g)).toEqual(expect.arrayContaining(['"ours"']));
    expect(readFileSync(json, 'utf8')).not.toContain('"hers"');

    await comment(engine, review, 'later');
    expect(await engine.call('review.info', { review })).toMatchObject({
      path: recovered,
      recovery: { from: path, replaced: how !== 'deleted' },
    });
    await engine.close();
    expect(commentsIn(recovered)).toEqual(['ours', 'later']);
    expect(bytesOf(path)).toBe(left);
  });

  test('in the middle of a run keeps every vote', async () => {
    let interrupt = () => {};
    const reply = (request) => {
      if (request.index === 4) interrupt();
      return honestPanel(request);
    };
    const { engine, review, path, run, endpoint } = await importedReview(inventedCases(3), { reply });
    const theirs = readFileSync(path);
    let left = null;
    interrupt = () => {
      lose(path, theirs);
      left = bytesOf(path);
    };
    expect(await run({ concurrency: 1 })).toMatchObject({ state: 'finished' });
    const info = await engine.call('review.info', { review });
    expect(query(info.path, 'SELECT count(*) FROM calls')).toEqual([endpoint.requests.length]);
    expect(bytesOf(path)).toBe(left);
  });
});

test('a copy of the same size, time and number of commits is told from ours, and can be merged and opened', async () => {
  const { engine, review, path, recovered, theirs } = await twoCopies();
  const [before, { atime, mtime }] = [readFileSync(path), statSync(path)];
  expect([theirs.length, theirs.subarray(0, 100)]).toEqual([before.length, before.subarray(0, 100)]);
  writeFileSync(path, theirs, { flag: 'r+' });
  utimesSync(path, atime, mtime);

  await comment(engine, review, 'later');
  await engine.call('team.merge', { review, paths: [path] });
  expect(commentsIn(recovered)).toEqual(['ours', 'later', 'hers']);
  expect(readFileSync(path).equals(theirs)).toBe(true);
  expect((await engine.call('review.open', { path })).review).not.toBe(review);
});

test('a loss is noticed while idle, on closing, and again for the recovery file', async () => {
  const { engine, review, path, recovered, theirs } = await twoCopies();
  const events = [];
  engine.subscribe((event) => event.type === 'recovery' && events.push(event));
  writeFileSync(path, theirs);
  await vi.waitFor(() => expect(events).toMatchObject([{ review, from: path, path: recovered }]), 10_000);
  rmSync(recovered);
  await comment(engine, review, 'later');
  writeFileSync(recovered, theirs);
  await engine.close();
  expect(commentsIn(recovered.replace('.review', ' 2.review'))).toEqual(['ours', 'later']);
  // The library holds the sample's guideline. No working copy is left.
  expect(readdirSync(join(engine.folder, 'data'))).toEqual(['evidence', 'preferences.json']);
});

test('a new time, or the same bytes put back, is no change', async () => {
  const { engine, review, path } = await twoCopies();
  utimesSync(path, 1, 1);
  await comment(engine, review, 'touched');
  losses['replaced by a rename'](path, readFileSync(path));
  await comment(engine, review, 'put back');
  expect(await engine.call('review.info', { review })).toMatchObject({ path, recovery: null });
  expect(commentsIn(path)).toEqual(['ours', 'touched', 'put back']);
});

test('where the reviews folder cannot be written, the data folder takes the recovery file', async () => {
  const { engine, review } = await twoCopies();
  rmSync(join(engine.folder, 'reviews'), { recursive: true });
  writeFileSync(join(engine.folder, 'reviews'), '');
  await comment(engine, review, 'later');
  const { path } = await engine.call('review.info', { review });
  expect(path).toBe(join(engine.folder, 'data', 'Sample (rubric) (recovered).review'));
  expect(commentsIn(path)).toEqual(['ours', 'later']);
});

test('a file that is replaced while new scoring or a changed input is worked out stays as it is', async () => {
  const { engine, review, path, run, load } = await importedReview();
  const theirs = readFileSync(path);
  await run();
  await comment(engine, review, 'ours');
  let target = path;
  engine.subscribe((event) => event.type === 'job' && event.share === null && writeFileSync(target, theirs));

  expect(await load(inventedCases(3))).toBe(review);
  target = (await engine.call('review.info', { review })).path;
  const last = await engine.call('review.setSettings', { review, settings: { points: { A1: 9 } } });
  expect([path, target].map((file) => readFileSync(file).equals(theirs))).toEqual([true, true]);
  expect(commentsIn(last.path)).toEqual(['ours']);
  expect(query(last.path, 'SELECT count(*) FROM cases')).toEqual([3]);
  expect(query(last.path, "SELECT value ->> '$.points.A1' FROM meta WHERE key = 'settings'")).toEqual([9]);
});

test('the saved file holds every row that the working copy does', async () => {
  const { engine, review, path, run, load } = await importedReview();
  await run();
  await comment(engine, review, 'ours');
  await engine.call('review.undo', { review });
  await load(inventedCases(3));
  await engine.call('review.setSettings', { review, settings: { points: { A1: 9 } } });
  const output = join(engine.folder, 'copy.review');
  await engine.call('review.copy', { review, output });
  const rows = (file) =>
    query(file, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").map((table) => {
      const db = new Database(file, { readOnly: true });
      const all = db.all(`SELECT * FROM ${table}`).filter(({ key }) => key !== 'seal');
      db.close();
      return all;
    });
  expect(rows(path)).toEqual(rows(output));
});

test('a command says where its work went, and reports its own scores', async () => {
  const { theirs } = await twoCopies();
  const cwd = scratchFolder();
  await writeRows(join(cwd, 'cases.xlsx'), inventedCases(3));
  async function judge(name, interrupt) {
    const { url } = await endpointForTest({
      reply(request) {
        // One request at a time, so the last reply is on disk and nothing is being written.
        if (request.index === 2) interrupt?.(join(cwd, name, 'scores.review'));
        return honestPanel(request);
      },
    });
    mkdirSync(join(cwd, name));
    const flags = [
      '--base-url',
      url,
      '--judge-models',
      'a',
      '--concurrency',
      '1',
      '--disable-irrelevant',
      '--disable-data-analysis',
      '--review',
      `${name}/scores.review`,
      '--json',
    ];
    const result = await runCommand(['run', 'cases.xlsx', '-o', `${name}/scores.xlsx`, ...flags], { cwd });
    expect(result.code, result.stderr).toBe(0);
    return { ...JSON.parse(result.stdout), stderr: result.stderr };
  }
  const calm = await judge('calm');
  const disturbed = await judge('disturbed', (path) => writeFileSync(path, theirs));
  expect(Object.keys(calm.models)).toHaveLength(2);
  expect(disturbed.models).toEqual(calm.models);
  const recovered = join(cwd, '.app', 'reviews', 'scores (recovered).review');
  expect(disturbed.stderr).toContain(`All your decisions and votes are in ${recovered}`);
  expect(disturbed.review).toBe(recovered);
  expect(readFileSync(join(cwd, 'disturbed', 'scores.review')).equals(theirs)).toBe(true);
});
