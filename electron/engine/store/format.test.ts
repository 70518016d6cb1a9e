import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder, startEngine } from '../../../e2e/support/engine';
import { Database } from './database';
import { createDatabase, migrations, openDatabase } from './format';

function alter(path, sql) {
  const db = new Database(path);
  db.exec(sql);
  db.close();
}

async function closedSample() {
  const engine = await startEngine();
  const { review, path } = await engine.call('review.openSample', {});
  await engine.call('review.close', { review });
  return { engine, path };
}

const overwritePage = (path) => writeFileSync(path, readFileSync(path).fill(0xff, 4096 * 40, 4096 * 44));

test.each([
  [
    'a file that is no database',
    (path) => writeFileSync(path, 'question,rubrics\n'.repeat(20)),
    /not a Second Opinion review/,
  ],
  ['an empty file', (path) => writeFileSync(path, ''), /not a Second Opinion review/],
  ["another program's database", (path) => alter(path, 'PRAGMA application_id = 7'), /not a Second Opinion review/],
  ['a newer version', (path) => alter(path, 'PRAGMA user_version = 999'), /newer version/],
  [
    'an unknown method',
    (path) => alter(path, `UPDATE meta SET value = '"future"' WHERE key = 'method'`),
    /newer version/,
  ],
  ['a cut file', (path) => writeFileSync(path, readFileSync(path).subarray(0, 50_000)), /damaged/],
  ['overwritten pages', overwritePage, /damaged/],
  [
    'a planted trigger',
    (path) => alter(path, 'CREATE TRIGGER t BEFORE INSERT ON decisions BEGIN SELECT RAISE(IGNORE); END'),
    /altered/,
  ],
  [
    'a vote on no claim',
    (path) => alter(path, 'PRAGMA foreign_keys = OFF; DELETE FROM claims WHERE id = 1'),
    /damaged/,
  ],
])('%s is refused by name, and left unchanged', async (_, spoil, message) => {
  const { engine, path } = await closedSample();
  spoil(path);
  const before = readFileSync(path);
  for (const copy of [false, true]) {
    const opening = engine.call('review.open', { path, copy });
    await expect(opening).rejects.toThrow(message);
    await expect(opening).rejects.toThrow(path);
  }
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a copy of an open review, taken with any tool, holds the decision just made', async () => {
  const engine = await startEngine();
  const { review, path } = await engine.call('review.openSample', {});
  await engine.call('review.decide', { review, answerId: 1, claimId: 1, value: 'not_met', comment: 'a\0b' });
  expect(readdirSync(dirname(path))).toHaveLength(1);
  copyFileSync(path, join(engine.folder, 'copy.review'));
  const copy = await engine.call('review.open', { path: join(engine.folder, 'copy.review') });
  const { items } = await engine.call('review.answer', { review: copy.review, answerId: 1 });
  expect(items[0].ruling.standing).toMatchObject([{ value: 'not_met', reviewer: 'Reviewer A', comment: 'a\ufffdb' }]);
});

test('a review that is open elsewhere is refused until it is closed there', async () => {
  const [first, second] = [await startEngine(), await startEngine()];
  const { review, path } = await first.call('review.openSample', {});
  await expect(second.call('review.open', { path })).rejects.toThrow(/already open/);
  await first.call('review.close', { review });
  expect((await second.call('review.open', { path })).cases).toBe(12);
});

test.each(['UPDATE votes SET value = NULL', 'DELETE FROM votes'])('the file itself refuses %s', async (sql) => {
  const { path } = await closedSample();
  expect(() => alter(path, sql)).toThrow(/append-only/);
});

describe('a migration', () => {
  function olderFile() {
    const folder = scratchFolder();
    const path = join(folder, 'older.review');
    createDatabase(path).close();
    alter(path, `INSERT INTO meta VALUES ('title', '"Kept"')`);
    return { path, snapshotFolder: join(folder, 'snapshots') };
  }
  const stateOf = (db) => {
    const state = [db.value('PRAGMA user_version'), db.value('SELECT value FROM meta')];
    db.close();
    return state;
  };

  test('takes a snapshot first, and keeps the rows', () => {
    const { path, snapshotFolder } = olderFile();
    const db = openDatabase(path, { snapshotFolder }, [...migrations, 'ALTER TABLE cases ADD COLUMN note TEXT']);
    expect(stateOf(db)).toEqual([migrations.length + 1, '"Kept"']);
    const [snapshot] = readdirSync(snapshotFolder);
    expect(stateOf(openDatabase(join(snapshotFolder, snapshot)))).toEqual([migrations.length, '"Kept"']);
  });

  test('that fails leaves the file at its old version', () => {
    const { path, snapshotFolder } = olderFile();
    expect(() => openDatabase(path, { snapshotFolder }, [...migrations, 'DELETE FROM meta; SELECT broken'])).toThrow(
      /broken/,
    );
    expect(stateOf(openDatabase(path))).toEqual([migrations.length, '"Kept"']);
  });
});
