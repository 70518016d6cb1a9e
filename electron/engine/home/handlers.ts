import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { Handlers } from '../../../shared/api/call';
import { type homeCalls, type ListedReview, REMOVED_FOLDER } from '../../../shared/api/home';
import { UserError } from '../../../shared/errors';
import { stemFor } from '../../../shared/file-names';
import { fileMessages } from '../../../shared/messages/engine';
import { homeErrors as m } from '../../../shared/messages/home';
import { explainWriteError, isSameFile, isWritable, unusedPath } from '../files/files';
import { renamePatiently } from '../files/rename';
import type { ReviewServices } from '../review/services';
import type { Runs } from '../runs/runs';
import { lockReview } from '../store/lock';
import { homeJobs } from './jobs';

type HomeServices = ReviewServices & { runs: Runs };

const DESCRIBE_DEADLINE_MS = 20_000;

/** Only reviews are renamed and removed, whatever other files the user has chosen. */
function checkListed(path: string, { app }: ReviewServices): void {
  if (!existsSync(path)) throw new UserError(fileMessages.missing(path));
  if (!app.recent().some((it) => it.path === path)) throw new UserError(fileMessages.notChosen(path));
}

function checkIdle(path: string, { reviews }: ReviewServices): void {
  const open = reviews.find(path);
  if (open && reviews.isRunning(open.handle)) throw new UserError(m.running);
}

/** A journal holds what a crash left unfinished, so it goes wherever its file does. */
function moveWithJournal(from: string, to: string): void {
  try {
    mkdirSync(dirname(to), { recursive: true });
    renamePatiently(from, to);
    if (existsSync(`${from}-journal`)) renamePatiently(`${from}-journal`, `${to}-journal`);
  } catch (error) {
    throw explainWriteError(error, from);
  }
}

async function listReviews({ app, jobs, reviews, runs }: HomeServices): Promise<ListedReview[]> {
  // Finding an open review notices if its file was replaced, which adds the recovered one to the list.
  for (const { path } of app.recent()) reviews.find(path);
  const recent = app.recent();
  const paths = recent.map(({ path }) => path);
  // A slow network drive must not keep her from the list.
  const described =
    paths.length === 0
      ? []
      : await jobs.run(homeJobs.describe, { paths }, { deadlineMs: DESCRIBE_DEADLINE_MS }).catch(() => []);
  return recent
    .flatMap(({ path, title, method }, index) => {
      const changedAt = statSync(path, { throwIfNoEntry: false })?.mtime.toISOString();
      if (!changedAt) return [];
      const listed = { path, title, method, changedAt, facts: null, run: null, ...described[index] };
      // A file cannot tell a run that is going on from one that was killed.
      const open = reviews.find(path);
      const live = open && !open.blind && reviews.isRunning(open.handle) ? runs.describe(open).status : null;
      return [live ? { ...listed, run: { state: live.state, done: live.done, total: live.total } } : listed];
    })
    .sort((a, b) => b.changedAt.localeCompare(a.changedAt));
}

export const homeHandlers: Handlers<typeof homeCalls, HomeServices> = {
  'home.list': async (_, services) => ({
    reviews: await listReviews(services),
    hasBin: services.host.moveToBin !== undefined,
  }),

  'home.rename': async ({ path, title }, services) => {
    const { reviews, app } = services;
    checkListed(path, services);
    checkIdle(path, services);
    const stem = stemFor(title);
    if (stem === '') throw new UserError(m.noLetters);
    const target = join(dirname(path), `${stem}.review`);
    const checkFree = (): void => {
      if (existsSync(target) && !isSameFile(path, target)) throw new UserError(m.nameTaken(target));
    };
    checkFree();
    if (!isWritable(path)) throw new UserError(fileMessages.unwritable(path), 'stopped');
    const wasOpen = reviews.find(path) !== undefined;
    const opened = await reviews.open(path);
    try {
      const review = await reviews.reopenAfter(opened, () => {
        if (target === path) return path;
        checkFree();
        moveWithJournal(path, target);
        app.moveRecent(path, target);
        return target;
      });
      review.write([], (store) => store.setMeta({ title }));
      review.announce(null);
      app.remember({ path: review.shownPath, title, method: review.rules.method.id });
      return review.shownPath;
    } finally {
      if (!wasOpen) await reviews.close(opened.handle);
    }
  },

  'home.reveal': async ({ path }, services) => {
    checkListed(path, services);
    if (!services.host.reveal) throw new UserError(m.cannotReveal(path));
    await services.host.reveal(path).catch(() => Promise.reject(new UserError(m.cannotReveal(path))));
    return null;
  },

  'home.remove': async ({ path }, services) => {
    const { reviews, host } = services;
    checkListed(path, services);
    checkIdle(path, services);
    const place = host.moveToBin
      ? null
      : unusedPath(join(dirname(path), REMOVED_FOLDER), basename(path, extname(path)), 'review');
    const remove = async (): Promise<null> => {
      if (place) moveWithJournal(path, place);
      else {
        for (const file of [path, `${path}-journal`].filter(existsSync))
          await host.moveToBin?.(file).catch(() => Promise.reject(new UserError(m.noBin(file))));
      }
      return null;
    };
    const open = reviews.find(path);
    if (open) await reviews.closeFor(open, remove);
    else {
      const release = lockReview(path);
      await remove().finally(release);
    }
    return place;
  },
};
