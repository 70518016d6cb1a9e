import { existsSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ChangeEvent, RecoveryEvent, ReviewInfo } from '../../../shared/api/review';
import { UserError } from '../../../shared/errors';
import { fileMessages, jobLabels, reviewMessages } from '../../../shared/messages/engine';
import { recoveryMessages } from '../../../shared/messages/recovery';
import type { ChosenFiles } from '../app/chosen-files';
import type { AppState } from '../app/state';
import { isWritable, isWriteFailure, partialPath, realPath, removePartial, renamedIn } from '../files/files';
import { makeTemporaryFolder, removeLeftoverFolders } from '../files/leftovers';
import type { Host } from '../host';
import type { Jobs } from '../jobs/jobs';
import { migrations, openDatabase, versionOf } from '../store/format';
import { hashOf } from '../store/hash';
import { lockReview } from '../store/lock';
import { Store } from '../store/store';
import { reviewInfo } from './info';
import { reviewJobs } from './jobs';
import type { Methods } from './method';
import { OpenReview } from './open-review';
import { followName } from './own-name';
import { ReviewFile, stampOf } from './review-file';

interface Entry {
  review: OpenReview;
  /** Null for a throw-away review, and where there was no room for a working copy. */
  file: ReviewFile | null;
  /** The file that a throw-away review is a copy of. */
  copyOf: string | null;
  release(): void;
}

/** An older file that cannot be written, as an e-mail's attachment often is, cannot be migrated where it lies. */
function mustBeCopied(path: string): boolean {
  return existsSync(path) && !isWritable(path) && versionOf(path) < migrations.length;
}

interface Surroundings {
  host: Host;
  app: AppState;
  files: ChosenFiles;
  jobs: Jobs;
  methods: Methods;
  /** A review is not replaced under a run, and its run ends before it closes. */
  runs: { isActive(review: OpenReview): boolean; end(review: OpenReview): Promise<void> };
  emit(event: ChangeEvent | RecoveryEvent): void;
}

/** The reviews that one engine has open, by handle. */
export class OpenReviews {
  private readonly entries = new Map<string, Entry>();
  private readonly opening = new Map<string, Promise<OpenReview>>();

  constructor(private readonly context: Surroundings) {
    removeLeftoverFolders(context.host.dataFolder);
  }

  get(handle: string): OpenReview {
    const entry = this.entries.get(handle);
    if (!entry) throw new UserError(reviewMessages.notOpen);
    entry.file?.check();
    return entry.review;
  }

  /** The files that no output may replace: each open review, and the input that it was made from if that lies beside it. */
  paths(): string[] {
    return [...this.entries.values()].flatMap(({ review, copyOf }) => {
      const { fileName } = review.store.meta('source');
      const input =
        typeof fileName === 'string' && fileName !== '' ? [join(dirname(copyOf ?? review.shownPath), fileName)] : [];
      return [review.path, review.shownPath, ...input.filter((path) => existsSync(path))];
    });
  }

  /** The open reviews that are neither private copies nor read-only. */
  writable(): OpenReview[] {
    return [...this.entries.values()].flatMap(({ review, copyOf }) =>
      !copyOf && isWritable(review.shownPath) ? [review] : [],
    );
  }

  info(review: OpenReview): ReviewInfo {
    const place = this.context.app.recentEntry(review.shownPath)?.place ?? null;
    const { file, copyOf } = this.entries.get(review.handle) ?? {};
    const info = reviewInfo(review, place, file?.recovery ?? null);
    return file === null && !copyOf ? { ...info, caution: recoveryMessages.unprotected } : info;
  }

  async open(path: string): Promise<OpenReview> {
    const real = realPath(path);
    const known = this.find(real) ?? this.opening.get(real);
    if (known) return known;
    const opening = (mustBeCopied(real) ? this.openCopy(real, true) : this.load(real, null)).finally(() =>
      this.opening.delete(real),
    );
    this.opening.set(real, opening);
    return opening;
  }

  /**
   * Opens a private copy that goes when it is closed. The file itself is neither locked nor changed.
   * A copy that `standsIn` for a read-only file is as read-only as it is, so that no decision is made in vain.
   */
  async openCopy(path: string, standsIn = false, handle?: string): Promise<OpenReview> {
    const folder = makeTemporaryFolder();
    const copy = join(realPath(folder), basename(path));
    try {
      await this.context.jobs.run(reviewJobs.copy, { path, output: copy }, { label: jobLabels.opening });
      const review = await this.load(copy, path, false, handle);
      if (standsIn) review.standInFor(path);
      return review;
    } catch (error) {
      rmSync(folder, { recursive: true, force: true });
      // A full disk is the temporary folder's, and any other fault is the file's.
      throw isWriteFailure(error) ? error : renamedIn(error, copy, path);
    }
  }

  /** Lets a job make or update the review at `path` with `saveDraft`, and then opens it. The job writes to `target`. */
  async openAfter(path: string, save: (target: string) => Promise<unknown>): Promise<OpenReview> {
    const real = realPath(path);
    const wasOpen = this.find(real);
    if (wasOpen && this.context.runs.isActive(wasOpen)) throw new UserError(reviewMessages.running);
    const entry = existsSync(real) ? await this.takeOut((await this.open(real)).handle) : undefined;
    if (entry && !entry.file) this.dispose(entry);
    let review: OpenReview;
    try {
      await save(entry?.file?.db.path ?? path);
      entry?.file?.secure();
      review = await (entry?.file
        ? this.enter(entry.review.store, entry, entry.review.handle)
        : this.load(real, null, true));
    } catch (error) {
      // A job that was ended could not clear up. One that was refused the lock wrote nothing.
      if (!(error instanceof UserError && error.code === 'file.inUse')) removePartial(partialPath(real));
      if (entry?.file) this.dispose(entry);
      if (wasOpen) await this.load(wasOpen.shownPath, null, false, wasOpen.handle);
      throw error;
    }
    review.announce(null);
    return review;
  }

  isRunning(handle: string): boolean {
    const entry = this.entries.get(handle);
    return entry !== undefined && this.context.runs.isActive(entry.review);
  }

  async close(handle: string): Promise<void> {
    const entry = await this.takeOut(handle);
    if (entry) this.dispose(entry);
  }

  /** Closes a review so that `move` can move its file. If that fails, the review is open again under its handle. */
  async closeFor<Result>(review: OpenReview, move: () => Result | Promise<Result>): Promise<Result> {
    const { handle, shownPath } = review;
    await this.close(handle);
    try {
      const release = lockReview(shownPath);
      return await (async () => move())().finally(release);
    } catch (error) {
      await (mustBeCopied(shownPath)
        ? this.openCopy(shownPath, true, handle)
        : this.load(shownPath, null, false, handle));
      throw error;
    }
  }

  /** Goes on under the same handle, in the file whose path `move` returns. */
  async reopenAfter(review: OpenReview, move: () => string | Promise<string>): Promise<OpenReview> {
    return this.load(await this.closeFor(review, move), null, true, review.handle);
  }

  async closeAll(): Promise<void> {
    for (const handle of [...this.entries.keys()]) await this.close(handle);
  }

  find(path: string): OpenReview | undefined {
    const entry = [...this.entries.values()].find(({ review }) => review.shownPath === path);
    entry?.file?.check();
    return entry?.review.shownPath === path ? entry.review : undefined;
  }

  /** The same for a file each time, unless a review that was recovered from that file still has it. */
  private handleFor(store: Store): string {
    let handle = hashOf(store.db.shownPath, store.meta('id'));
    while (this.entries.has(handle)) handle = hashOf(handle);
    return handle;
  }

  private remember(review: OpenReview): void {
    const path = review.shownPath;
    this.context.app.remember({ path, title: review.store.meta('title'), method: review.rules.method.id });
    this.context.files.grant(path, 'read');
  }

  private reportRecovery(review: OpenReview, from: string): void {
    const { app, emit } = this.context;
    const { handle, shownPath: path } = review;
    const place = app.recentEntry(from)?.place;
    this.remember(review);
    if (place) app.updateRecent(path, { place });
    emit({ type: 'recovery', review: handle, path, from, replaced: from !== path && existsSync(from) });
    review.announce(null);
  }

  /** Ends the review's run and its calls, and leaves its file open. */
  private async takeOut(handle: string): Promise<Entry | undefined> {
    const entry = this.entries.get(handle);
    if (entry) await this.context.runs.end(entry.review);
    return this.entries.delete(handle) ? entry : undefined;
  }

  private dispose({ review, file, copyOf, release }: Entry): void {
    const { app } = this.context;
    if (file) {
      const title = review.store.meta('title');
      const path = file.close();
      if (path !== review.shownPath) app.remember({ path, title, method: review.rules.method.id });
      app.updateRecent(path, { stamp: stampOf(path) });
      return;
    }
    review.store.db.close();
    release();
    if (copyOf) rmSync(dirname(review.path), { recursive: true, force: true });
  }

  private async enter(store: Store, parts: Omit<Entry, 'review'>, handle = this.handleFor(store)): Promise<OpenReview> {
    const review = new OpenReview(store, handle, this.context, this.context.emit);
    if (parts.file) parts.file.onRecovered = (from) => this.reportRecovery(review, from);
    await review.changeRules({});
    review.catchUp();
    if (!parts.copyOf) await this.followNames(review);
    this.entries.set(handle, { ...parts, review });
    if (parts.copyOf) this.context.files.grant(review.path, 'read');
    else this.remember(review);
    return review;
  }

  /** Catches up with the changes of name at this computer that were made while the review was closed. */
  private async followNames(review: OpenReview): Promise<void> {
    const { app } = this.context;
    const switches = app.recentEntry(review.shownPath)?.nameSwitches ?? [];
    if (switches.length === 0 || !isWritable(review.shownPath)) return;
    for (const change of switches) await followName(review, change);
    app.updateRecent(review.shownPath, { nameSwitches: [] });
  }

  /** A file that is just as this app left it is not checked page by page again. */
  private async load(path: string, copyOf: string | null, trusted = false, handle?: string): Promise<OpenReview> {
    const { app, jobs, host } = this.context;
    if (!existsSync(path)) throw new UserError(fileMessages.missing(path));
    const release = lockReview(path);
    let file: ReviewFile | null = null;
    let store: Store | undefined;
    try {
      if (!trusted && stampOf(path) !== app.recentEntry(path)?.stamp) {
        const snapshotFolder = copyOf ? null : join(host.dataFolder, 'snapshots');
        await jobs.run(reviewJobs.check, { path, snapshotFolder }, { label: jobLabels.opening });
      }
      file = copyOf ? null : await ReviewFile.open(path, release, host);
      store = new Store(file?.db ?? openDatabase(path));
      return await this.enter(store, { file, copyOf, release }, handle);
    } catch (error) {
      file?.close();
      store?.db.close();
      release();
      throw error;
    }
  }
}
