import { mkdirSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import { canWrite, realPath } from '../files/files';
import { Database } from './database';
import { hashOf } from './hash';

/** Two commands must meet here whatever their environments, so this is not `tmpdir()` or `homedir()`, which read them. */
function locksFolder(): string {
  if (process.platform === 'win32') return join(userInfo().homedir, 'AppData', 'Local', 'second-opinion-locks');
  // A container may have a read-only /tmp, and then has only the folder that it names.
  return join(canWrite('/tmp') ? '/tmp' : tmpdir(), `second-opinion-locks-${process.getuid?.()}`);
}

/**
 * Claims a review for one writer, and returns the release. The claim is SQLite's lock on an empty file elsewhere:
 * the system frees it the moment its process dies, and nothing is left beside the review.
 */
export function lockReview(path: string): () => void {
  const folder = locksFolder();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Database(join(folder, hashOf(realPath(path))), { waitMs: 300 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch {
    lock.close();
    throw new UserError(fileMessages.inUse(path), 'stopped');
  }
  return () => lock.close();
}
