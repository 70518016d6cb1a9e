import { mkdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { entry } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import { Database } from './database';
import { first } from './migrations/001-first';
import { setupsAndRuns } from './migrations/002-setups-and-runs';
import { WORKING_COPY_NAME, WorkingCopy } from './working-copy';

/** "2Opn" in ASCII. */
const APPLICATION_ID = 0x324f706e;

/** A file's version is the number of these that it has had. Add to the end; never edit a released one. */
export const migrations: readonly string[] = [first, setupsAndRuns];

function migrate(db: Database, steps: readonly string[], from: number): void {
  db.transaction(() => {
    for (const step of steps.slice(from)) db.exec(step);
    db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${steps.length}`);
  });
}

/** WAL would leave committed work outside the file that people copy and e-mail. */
function keepWhole(db: Database): void {
  // A working copy is thrown away after a crash, so nothing of it has to reach the disk.
  const [journal, sync] = db instanceof WorkingCopy ? ['MEMORY', 'OFF'] : ['DELETE', 'FULL'];
  db.exec(`PRAGMA journal_mode = ${journal}; PRAGMA synchronous = ${sync}; PRAGMA mmap_size = 0`);
}

export function createDatabase(path: string): Database {
  const db = new Database(path);
  keepWhole(db);
  migrate(db, migrations, 0);
  return db;
}

function schemaOf(db: Database): string | undefined {
  return db.value<string>(
    "SELECT group_concat(sql, ';' ORDER BY name) FROM sqlite_schema WHERE name NOT LIKE 'sqlite!_%' ESCAPE '!'",
  );
}

function schemaAfter(steps: readonly string[]): string | undefined {
  const reference = new Database(':memory:');
  try {
    migrate(reference, steps, 0);
    return schemaOf(reference);
  } finally {
    reference.close();
  }
}

const ourSchemas = new Map<string, string | undefined>();

/** Any other table, view or trigger could change what our queries mean. */
function hasOurSchema(db: Database, steps: readonly string[]): boolean {
  return schemaOf(db) === entry(ourSchemas, steps.join(), () => schemaAfter(steps));
}

function isIntact(db: Database): boolean {
  return db.value('PRAGMA quick_check(1)') === 'ok' && !db.get('SELECT 1 FROM pragma_foreign_key_check LIMIT 1');
}

export function versionOf(path: string): number {
  const db = new Database(path, { readOnly: true });
  try {
    return db.value<number>('PRAGMA user_version') ?? 0;
  } finally {
    db.close();
  }
}

export interface OpenOptions {
  readOnly?: boolean;
  /** Reads every page first, which a file from elsewhere needs. */
  verify?: boolean;
  /** Where an older file is copied before it is migrated. Null is for a throw-away copy. Without it, an older file is not opened. */
  snapshotFolder?: string | null;
}

/** Opens an existing review. A foreign, damaged or newer file is refused unchanged. */
export function openDatabase(path: string, options: OpenOptions = {}, steps = migrations): Database {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(fileMessages.missing(path));
  if (!stats.isFile()) throw new UserError(fileMessages.isFolder(path));
  const Connection = basename(path) === WORKING_COPY_NAME ? WorkingCopy : Database;
  const db = new Connection(path, { readOnly: options.readOnly });
  try {
    const version = db.value<number>('PRAGMA user_version') ?? 0;
    if (db.value('PRAGMA application_id') !== APPLICATION_ID || version < 1) {
      throw new UserError(fileMessages.notReview(path));
    }
    if (version > steps.length) throw new UserError(fileMessages.newer(path));
    if (!hasOurSchema(db, steps.slice(0, version)) || (options.verify && !isIntact(db))) {
      throw new UserError(fileMessages.damaged(path));
    }
    if (!options.readOnly) keepWhole(db);
    if (version < steps.length) {
      const { snapshotFolder } = options;
      if (snapshotFolder === undefined) throw new Error(`${path} has to be migrated before it is read`);
      if (snapshotFolder !== null) {
        mkdirSync(snapshotFolder, { recursive: true });
        db.run('VACUUM INTO ?', join(snapshotFolder, `${Date.now()}-v${version}-${basename(path)}`));
      }
      migrate(db, steps, version);
    }
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
