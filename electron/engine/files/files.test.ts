import { spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../e2e/support/engine';
import { checkWritable, partialPath, writeWhole } from './files';

// Only Windows refuses a file that another program has open, so its answer is played here.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const openSync = (path, flags) => {
    if (path.endsWith('open in Excel.xlsx')) throw Object.assign(new Error('resource busy'), { code: 'EBUSY' });
    return fs.openSync(path, flags);
  };
  return { ...fs, openSync };
});

test('two overlapping writes to one path each deliver their own whole file', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'scores.csv');
  function begin(word) {
    let resume = null;
    const done = writeWhole(path, async (partial) => {
      appendFileSync(partial, word);
      await new Promise((resolve) => {
        resume = resolve;
      });
      appendFileSync(partial, word);
    });
    return async () => {
      resume();
      await done;
      return readFileSync(path, 'utf8');
    };
  }
  const [first, second] = [begin('A'), begin('B')];
  checkWritable(path);
  expect([await first(), await second()]).toEqual(['AA', 'BB']);
  expect(readdirSync(folder)).toEqual(['scores.csv']);
});

test('the next write to a folder removes the draft of a process that has ended, and nothing else', async () => {
  const folder = scratchFolder();
  const { pid } = spawnSync(process.execPath, ['-e', '']);
  const abandoned = partialPath('copy.review').replace(`-${process.pid}-`, `-${pid}-`);
  const kept = [partialPath('live.review'), `.second-opinion-00000000-${pid}-elsewhere.partial.review`, 'notes.txt'];
  for (const name of [abandoned, ...kept]) writeFileSync(join(folder, name), 'Text');
  await writeWhole(join(folder, 'scores.csv'), (partial) => writeFileSync(partial, ''));
  expect(readdirSync(folder).sort()).toEqual([...kept, 'scores.csv'].sort());
});

test('the check before a run refuses an export that is open in Excel, and changes no earlier export', () => {
  const folder = scratchFolder();
  const [open, closed] = [join(folder, 'open in Excel.xlsx'), join(folder, 'closed.xlsx')];
  for (const path of [open, closed]) writeFileSync(path, 'Earlier');
  expect(() => checkWritable(open)).toThrow(`${open} cannot be written. Close it in any other program`);
  checkWritable(closed);
  expect(readFileSync(closed, 'utf8')).toBe('Earlier');
  expect(readdirSync(folder)).toHaveLength(2);
});
