import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import { realPath } from '../files/files';
import { Database } from './database';
import { hashOf } from './hash';

/**
 * Claims a review for one writer, and returns the release. The claim is SQLite's lock on an empty file elsewhere:
 * the system frees it the moment its process dies, and nothing is left beside the review.
 */
export function lockReview(path: string): () => void {
  const folder = join(tmpdir(), `second-opinion-locks-${process.getuid?.() ?? 'user'}`);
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
