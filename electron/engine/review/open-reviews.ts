import { existsSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ChangeEvent, ReviewInfo } from '../../../shared/api/review';
import { UserError } from '../../../shared/errors';
import { fileMessages, jobLabels, reviewMessages } from '../../../shared/messages/engine';
import type { ChosenFiles } from '../app/chosen-files';
import type { AppState } from '../app/state';
import { isWritable, isWriteFailure, partialPath, realPath, removePartial, renamedIn } from '../files/files';
import { makeTemporaryFolder, removeLeftoverFolders } from '../files/leftovers';
import type { Host } from '../host';
import type { Jobs } from '../jobs/jobs';
import { migrations, openDatabase, versionOf } from '../store/format';
import { lockReview } from '../store/lock';
import { Store } from '../store/store';
import { reviewInfo } from './info';
import { reviewJobs } from './jobs';
import type { Methods } from './method';
import { OpenReview } from './open-review';

interface Entry {
  review: OpenReview;
  /** The file that a throw-away review is a copy of. */
  copyOf: string | null;
  release(): void;
}

/** Changes whenever anyone writes the file, or this version's format differs. */
function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${migrations.length}:${stats?.size}:${stats?.mtimeMs}:${stats?.ctimeMs}`;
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
  emit(event: ChangeEvent): void;
}

/** The reviews that one engine has open, by handle. */
export class OpenReviews {
  private readonly entries = new Map<string, Entry>();
  private readonly opening = new Map<string, Promise<OpenReview>>();

  constructor(private readonly context: Surroundings) {
    removeLeftoverFolders();
  }

  get(handle: string): OpenReview {
    const entry = this.entries.get(handle);
    if (!entry) throw new UserError(reviewMessages.notOpen);
    return entry.review;
  }

  /** The files that no output may replace: each open review, and the input that it was made from if that lies beside it. */
  paths(): string[] {
    return [...this.entries.values()].flatMap(({ review, copyOf }) => {
      const { fileName } = review.store.meta('source');
      const input = typeof fileName === 'string' ? [join(dirname(copyOf ?? review.path), fileName)] : [];
      return [review.path, review.shownPath, ...input.filter((path) => existsSync(path))];
    });
  }

  info(review: OpenReview): ReviewInfo {
    return reviewInfo(review, this.context.app.recentEntry(review.path)?.place ?? null);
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
  async openCopy(path: string, standsIn = false): Promise<OpenReview> {
    const folder = makeTemporaryFolder();
    const copy = join(realPath(folder), basename(path));
    try {
      await this.context.jobs.run(reviewJobs.copy, { path, output: copy }, { label: jobLabels.opening });
      const review = await this.load(copy, path);
      if (standsIn) review.standInFor(path);
      return review;
    } catch (error) {
      rmSync(folder, { recursive: true, force: true });
      // A full disk is the temporary folder's, and any other fault is the file's.
      throw isWriteFailure(error) ? error : renamedIn(error, copy, path);
    }
  }

  /** Lets a job make or update the file at `path` with `saveDraft`, and then opens it. */
  async openAfter(path: string, save: () => Promise<unknown>): Promise<OpenReview> {
    const real = realPath(path);
    const wasOpen = this.find(real);
    if (wasOpen && this.context.runs.isActive(wasOpen)) throw new UserError(reviewMessages.running);
    if (existsSync(real)) await this.close((await this.open(real)).handle);
    try {
      await save();
    } catch (error) {
      // A job that was ended could not clear up. One that was refused the lock wrote nothing.
      if (!(error instanceof UserError && error.code === 'file.inUse')) removePartial(partialPath(real));
      if (wasOpen) await this.open(real);
      throw error;
    }
    const review = await this.load(real, null, stampOf(real));
    review.announce(null);
    return review;
  }

  isRunning(handle: string): boolean {
    const entry = this.entries.get(handle);
    return entry !== undefined && this.context.runs.isActive(entry.review);
  }

  async close(handle: string): Promise<void> {
    const entry = this.entries.get(handle);
    if (!entry) return;
    await this.context.runs.end(entry.review);
    if (!this.entries.delete(handle)) return;
    const { path, store } = entry.review;
    store.db.close();
    entry.release();
    if (entry.copyOf) rmSync(dirname(path), { recursive: true, force: true });
    else this.context.app.updateRecent(path, { stamp: stampOf(path) });
  }

  async closeAll(): Promise<void> {
    for (const handle of [...this.entries.keys()]) await this.close(handle);
  }

  private find(path: string): OpenReview | undefined {
    return [...this.entries.values()].find(({ review }) => review.shownPath === path)?.review;
  }

  /** A file that is just as this app left it is not read through again, so opening hardly grows with its size. */
  private async load(path: string, copyOf: string | null, trustedStamp?: string): Promise<OpenReview> {
    const { app, jobs, host, emit, files } = this.context;
    if (!existsSync(path)) throw new UserError(fileMessages.missing(path));
    const release = lockReview(path);
    let store: Store | undefined;
    try {
      if (stampOf(path) !== (trustedStamp ?? app.recentEntry(path)?.stamp)) {
        const snapshotFolder = copyOf ? null : join(host.dataFolder, 'snapshots');
        await jobs.run(reviewJobs.check, { path, snapshotFolder }, { label: jobLabels.opening });
      }
      store = new Store(openDatabase(path));
      const review = new OpenReview(store, this.context, emit);
      await review.changeRules({});
      this.entries.set(review.handle, { review, copyOf, release });
      if (!copyOf) app.remember({ path, title: store.meta('title'), method: review.rules.method.id });
      files.grant(path, 'read');
      return review;
    } catch (error) {
      store?.db.close();
      release();
      throw error;
    }
  }
}
