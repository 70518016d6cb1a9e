import { randomUUID } from 'node:crypto';
import { closeSync, copyFileSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { abandonPartial, finishPartial, partialPath, preparePartial, writeSettings } from '../files/files';
import { type ConnectionOptions, Database, type SqlValue, type TransactionMode } from './database';
import { hashOf } from './hash';

export const WORKING_COPY_NAME = 'review.working-copy';
const HEADER_BYTES = 100;
const WRITES = /\b(?:INSERT|UPDATE|DELETE|REPLACE|CREATE|DROP|SAVEPOINT|RELEASE|ROLLBACK)\b/;

/** In the saved file, the seal is a random value that each save renews. In the working copy, it is a `SavedState`. */
const READ_SEAL = "SELECT value FROM meta WHERE key = 'seal'";
const WRITE_SEAL = "INSERT OR REPLACE INTO meta VALUES ('seal', ?)";

/** The saved file as we left it. No time is part of it, since sync clients change times and nothing else. */
interface SavedState {
  /** The size and SQLite's header, which counts the commits of any program. Null once the file is known to be lost. */
  outline: string | null;
  /** Tells apart two copies that have had equally many commits. */
  token: string | null;
}

type Write = (db: Database) => unknown;

function outlineOf(path: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const header = Buffer.alloc(HEADER_BYTES);
    readSync(descriptor, header);
    return `${fstatSync(descriptor).size}:${header.toString('base64')}`;
  } catch {
    return 'unreadable';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

const tokenFor = (seal = ''): string => hashOf(seal);

/** A file that no save has sealed yet is known by the rest of its description. */
function tokenOf(db: Database): string {
  return tokenFor(db.value<string>(READ_SEAL) ?? db.value<string>('SELECT json_group_object(key, value) FROM meta'));
}

function connected<Result>(path: string, options: ConnectionOptions, work: (db: Database) => Result): Result {
  const db = new Database(path, options);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** SQLite opens the file only once its outline matches, since opening can change a file that has a journal. */
function isAsSaved(path: string, { outline, token }: SavedState): boolean {
  if (outlineOf(path) !== outline) return false;
  try {
    return connected(path, { readOnly: true }, tokenOf) === token;
  } catch (error) {
    if ((error as { code?: string }).code === 'file.inUse') throw error;
    return false;
  }
}

/** Workers open a working copy by its path alone, so a note beside it names the saved file. */
const noteOf = (workingPath: string): string => join(dirname(workingPath), 'saved-in.json');
const savedPathOf = (workingPath: string): string => JSON.parse(readFileSync(noteOf(workingPath), 'utf8')).path;

/**
 * A connection to the private copy of an open review. Everything is read from the copy, so no other program can change
 * what is read. Each transaction's writes are repeated in the saved file, the user's own, before it commits, and only if
 * that file is as we left it. So a statement that writes must give the same result twice: no random() and no 'now'.
 */
export class WorkingCopy extends Database {
  /** Called after a commit that the saved file did not get, because it has been replaced, changed or removed. */
  onUnsaved = (): void => undefined;
  private savedPath: string;
  private writes: Write[] | null = null;

  /** Makes a fresh byte copy of `savedPath` its working copy. */
  static adopt(path: string, savedPath: string): void {
    writeSettings(noteOf(path), { path: savedPath });
    const outline = outlineOf(path);
    connected(path, {}, (db) => {
      db.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF');
      db.run(WRITE_SEAL, JSON.stringify({ outline, token: tokenOf(db) } satisfies SavedState));
    });
  }

  constructor(path: string, options?: ConnectionOptions) {
    super(path, options);
    this.savedPath = savedPathOf(path);
  }

  override get shownPath(): string {
    return this.savedPath;
  }

  override exec(sql: string): void {
    if (WRITES.test(sql))
      this.repeated(
        () => super.exec(sql),
        (db) => db.exec(sql),
      );
    else super.exec(sql);
  }

  override run(sql: string, ...values: SqlValue[]): { id: number; changes: number } {
    if (!WRITES.test(sql)) return super.run(sql, ...values);
    return this.repeated(
      () => super.run(sql, ...values),
      (db) => db.run(sql, ...values),
    );
  }

  override all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    if (!WRITES.test(sql)) return super.all(sql, ...values);
    return this.repeated(
      () => super.all<Row>(sql, ...values),
      (db) => db.all(sql, ...values),
    );
  }

  override transaction<Result>(work: () => Result, mode?: TransactionMode): Result {
    if (this.writes) return work();
    const writes: Write[] = [];
    let saved = true;
    let result: Result;
    this.writes = writes;
    try {
      result = super.transaction(() => {
        const done = work();
        if (writes.length > 0) saved = this.save(writes);
        return done;
      }, mode);
    } finally {
      this.writes = null;
    }
    if (!saved) this.onUnsaved();
    return result;
  }

  /** Whether the saved file holds just what this copy does. The transaction waits for a worker that is saving. */
  isSaved(): boolean {
    return super.transaction(() => isAsSaved(this.savedPath, this.savedState()));
  }

  /** Writes the whole review to a new file, which is the saved file from then on. */
  saveIn(path: string): void {
    super.transaction(() => {
      const partial = partialPath(path);
      try {
        copyFileSync(this.path, preparePartial(partial));
        finishPartial(partial, path);
      } catch (error) {
        throw abandonPartial(partial, path, error);
      }
      super.run(WRITE_SEAL, JSON.stringify({ outline: outlineOf(path), token: tokenOf(this) } satisfies SavedState));
      writeSettings(noteOf(this.path), { path });
    });
    this.savedPath = path;
  }

  private savedState(): SavedState {
    return this.json(READ_SEAL);
  }

  private repeated<Result>(here: () => Result, again: Write): Result {
    return this.transaction(() => {
      const result = here();
      this.writes?.push(again);
      return result;
    });
  }

  /** The saved file is open only for this moment, so no page of it is remembered and Windows lets it be replaced. */
  private save(writes: readonly Write[]): boolean {
    const [path, before, seal] = [savedPathOf(this.path), this.savedState(), JSON.stringify(randomUUID())];
    const repeat = (db: Database): boolean => {
      db.exec('PRAGMA synchronous = FULL');
      return db.transaction(() => {
        if (tokenOf(db) !== before.token) return false;
        for (const write of writes) write(db);
        db.run(WRITE_SEAL, seal);
        return true;
      });
    };
    let saved = false;
    try {
      saved = outlineOf(path) === before.outline && connected(path, {}, repeat);
    } catch (error) {
      if (isAsSaved(path, before)) throw error;
    }
    const after: SavedState = { outline: saved ? outlineOf(path) : null, token: tokenFor(seal) };
    super.run(WRITE_SEAL, JSON.stringify(after));
    return saved;
  }
}
