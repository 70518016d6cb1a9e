import { renameSync } from 'node:fs';

const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1500];
const HELD = ['EPERM', 'EACCES', 'EBUSY'];

/**
 * On Windows, a virus scanner, an indexer or a sync client holds a new file for a moment, and a rename then fails.
 * graceful-fs does not serve: it retries neither a synchronous rename nor one that replaces a file.
 */
export function renamePatiently(from: string, to: string): void {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}
