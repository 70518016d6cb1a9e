import { chmodSync, constants, existsSync, rmSync, statSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Recovery } from '../../../shared/api/review';
import { UserError } from '../../../shared/errors';
import { recoveryMessages } from '../../../shared/messages/recovery';
import { explainWriteError, isWriteFailure, realPath, unusedPath } from '../files/files';
import { makeWorkingFolder } from '../files/leftovers';
import { renamePatiently } from '../files/rename';
import type { Host } from '../host';
import { migrations, openDatabase } from '../store/format';
import { lockReview } from '../store/lock';
import { WORKING_COPY_NAME, WorkingCopy } from '../store/working-copy';

const WATCH_EVERY_MS = 1000;

type Folders = Pick<Host, 'dataFolder' | 'reviewsFolder'>;

/** Changes whenever anyone writes the file, or this version's format differs. */
export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${migrations.length}:${stats?.size}:${stats?.mtimeMs}:${stats?.ctimeMs}`;
}

async function openWorkingCopy(path: string, folder: string): Promise<WorkingCopy> {
  const copy = join(folder, WORKING_COPY_NAME);
  await copyFile(path, copy, constants.COPYFILE_FICLONE);
  chmodSync(copy, statSync(copy).mode | constants.S_IWUSR);
  WorkingCopy.adopt(copy, path);
  const db = openDatabase(copy) as WorkingCopy;
  if (db.isSaved()) return db;
  db.close();
  throw new UserError(recoveryMessages.changedWhileOpening(path), 'stopped');
}

/** The user's file of an open review. When another program replaces or removes it, the review moves to a new one. */
export class ReviewFile {
  /** Called when the review has moved, with the path that it left. */
  onRecovered = (_from: string): void => undefined;
  private lostPath: string | null = null;
  private checkedStamp = '';
  private readonly watch = setInterval(() => this.check(), WATCH_EVERY_MS).unref();

  /** Takes over `unlock`, which releases the caller's claim on `path`. Null if there is no room for a working copy. */
  static async open(path: string, unlock: () => void, folders: Folders): Promise<ReviewFile | null> {
    // Opening the file first finishes what a killed writer left in its journal.
    openDatabase(path).close();
    let folder: string | undefined;
    try {
      folder = makeWorkingFolder(folders.dataFolder);
      return new ReviewFile(await openWorkingCopy(path, folder), unlock, folders);
    } catch (error) {
      if (folder) rmSync(folder, { recursive: true, force: true });
      if (isWriteFailure(explainWriteError(error, path))) return null;
      throw error;
    }
  }

  private constructor(
    readonly db: WorkingCopy,
    private unlock: () => void,
    private readonly folders: Folders,
  ) {
    db.onUnsaved = () => this.recover();
  }

  get recovery(): Recovery | null {
    const { lostPath } = this;
    return lostPath === null
      ? null
      : { from: lostPath, replaced: lostPath !== this.db.shownPath && existsSync(lostPath) };
  }

  /** When it returns, a file of the user's holds the whole review. */
  secure(): void {
    if (!this.db.isSaved()) this.recover();
  }

  /** Notices a loss sooner than the next write would. What fails here fails again in that write, which reports it. */
  check(): void {
    try {
      const stamp = stampOf(this.db.shownPath);
      if (stamp === this.checkedStamp) return;
      this.checkedStamp = stamp;
      this.db.withoutWaiting(() => this.secure());
    } catch (error) {
      // A worker is writing, so the next check tries again.
      if (error instanceof UserError && error.code === 'file.inUse') this.checkedStamp = '';
    }
  }

  /** Returns the path of the file that holds the review. */
  close(): string {
    clearInterval(this.watch);
    const { db } = this;
    let path = db.shownPath;
    try {
      this.secure();
      path = db.shownPath;
    } catch (error) {
      if (!(error instanceof UserError && error.code === 'recovery.nowhereToSave')) throw error;
      // No folder has room for another copy, so the working copy itself is kept.
      db.close();
      path = this.recoveryPathIn(this.folders.dataFolder);
      if (existsSync(db.path)) renamePatiently(db.path, path);
    } finally {
      db.close();
      this.unlock();
    }
    rmSync(dirname(db.path), { recursive: true, force: true });
    return path;
  }

  private recoveryPathIn(folder: string): string {
    const name = basename(this.db.shownPath).replace(/( \(recovered\)( \d+)?)?\.review$/i, '');
    return realPath(unusedPath(folder, `${name} (recovered)`, 'review'));
  }

  private recover(): void {
    const from = this.db.shownPath;
    const { reviewsFolder, dataFolder } = this.folders;
    if (!this.moveTo(reviewsFolder) && !this.moveTo(dataFolder))
      throw new UserError(recoveryMessages.nowhereToSave(from, reviewsFolder), 'stopped');
    this.lostPath = from;
    this.onRecovered(from);
  }

  private moveTo(folder: string): boolean {
    let unlock = (): void => undefined;
    try {
      const path = this.recoveryPathIn(folder);
      // A recovery file that was itself removed leaves its name free, and we still hold the claim on that name.
      if (path === this.db.shownPath) {
        this.db.saveIn(path);
        return true;
      }
      unlock = lockReview(path);
      this.db.saveIn(path);
      [this.unlock, unlock] = [unlock, this.unlock];
      return true;
    } catch {
      return false;
    } finally {
      unlock();
    }
  }
}
