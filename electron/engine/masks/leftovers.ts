import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../files/leftovers';
import { Database } from '../store/database';

/** Null for a file that cannot be read just now. */
function reviewIdOf(path: string): string | null {
  let db: Database | undefined;
  try {
    db = new Database(path, { readOnly: true, waitMs: 200 });
    return db.json("SELECT value FROM meta WHERE key = 'id'");
  } catch {
    return null;
  } finally {
    db?.close();
  }
}

export function copiesOf(id: string, paths: readonly string[]): string[] {
  return paths.filter((path) => reviewIdOf(path) === id);
}

/** Removes the copies that the app took before it upgraded the review's format. */
export function removeSnapshots(id: string, dataFolder: string): void {
  const folder = join(dataFolder, 'snapshots');
  const snapshots = namesIn(folder).map((name) => join(folder, name));
  for (const path of copiesOf(id, snapshots)) rmSync(path, { force: true });
}
