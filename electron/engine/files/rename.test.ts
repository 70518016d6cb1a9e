import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeWhole } from './files';

// Only Windows refuses to rename a file that is held, so its refusals are put before the real call.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

function onWindows(refusals: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'second-opinion-test-'));
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  onTestFinished(() => {
    Object.defineProperty(process, 'platform', { value: platform });
    rmSync(folder, { recursive: true });
  });
  for (const code of refusals) {
    vi.mocked(renameSync).mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  }
  const path = join(folder, 'scores.csv');
  writeFileSync(path, 'old');
  return { path, written: writeWhole(path, (partial) => writeFileSync(partial, 'new')) };
}

test('a file that Windows holds for a moment is still replaced', async () => {
  const { path, written } = onWindows(['EPERM', 'EBUSY', 'EACCES']);
  await written;
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('any other refusal is reported at once', async () => {
  const { path, written } = onWindows(['ENOSPC']);
  await expect(written).rejects.toMatchObject({ code: 'file.diskFull' });
  expect(readFileSync(path, 'utf8')).toBe('old');
});
