import { existsSync } from 'node:fs';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import { isWriteFailure, renamedIn } from '../files/files';
import { Database } from '../store/database';
import { openDatabase } from '../store/format';
import type { ReviewJob } from './method';
import { saveDraft } from './save-draft';

/** Reads every page of a file that came from elsewhere, and migrates an older one. */
export function checkReview({ path, snapshotFolder }: { path: string; snapshotFolder: string | null }): void {
  openDatabase(path, { verify: true, snapshotFolder }).close();
}

/** The connection's errors name its own file, but only the copy is being written. */
function vacuumInto(db: Database, output: string): void {
  try {
    db.run('VACUUM INTO ?', output);
  } catch (error) {
    throw isWriteFailure(error) ? renamedIn(error, db.path, output) : error;
  }
}

/** One whole file, with every id kept and nothing deleted left in it. */
export function copyReview({ path, output }: { path: string; output: string }): void {
  if (!existsSync(path)) throw new UserError(fileMessages.missing(path));
  // Not read-only, so that SQLite can finish recovering a file whose writer was killed.
  const db = new Database(path);
  try {
    // Reading first lets a fault of the review itself be reported as that.
    db.value('PRAGMA user_version');
    vacuumInto(db, output);
  } finally {
    db.close();
  }
}

export async function saveSample(
  input: {
    method: string;
    assetsFolder: string;
    dataFolder: string;
    path: string;
  },
  job: ReviewJob,
): Promise<void> {
  saveDraft(
    input.path,
    await job.methods.byId(input.method, input.path).sample(input.assetsFolder, input.dataFolder),
    job,
  );
}

/** A file that no method recognises goes to the first, whose importer says what is wrong with it. */
export async function identifyFile({ path }: { path: string }, { methods }: ReviewJob): Promise<string> {
  for (const method of methods.all) {
    if (await method.recognises(path).catch(() => false)) return method.id;
  }
  return methods.all[0].id;
}
