import { existsSync } from 'node:fs';
import type { appCalls } from '../../../shared/api/app';
import { UserError } from '../../../shared/errors';
import { isReviewPath } from '../../../shared/file-names';
import { fileMessages } from '../../../shared/messages/engine';
import type { Handlers } from '../context';
import { checkWritable } from './files';

const IDENTIFY_DEADLINE_MS = 180_000;

export const appHandlers: Handlers<typeof appCalls> = {
  'app.info': (_, { app, host }) => ({
    reviewsFolder: host.reviewsFolder,
    preferences: app.preferences,
    recent: app.recent(),
  }),

  'app.setPreferences': (change, { app }) => app.setPreferences(change),

  // A review is known by its name: opening a live one to sniff it would drop SQLite's locks on POSIX.
  'app.identify': ({ path }, { jobs }) => {
    if (!existsSync(path)) throw new UserError(fileMessages.missing(path));
    return isReviewPath(path) ? 'review' : jobs.run('review.identify', { path }, { deadlineMs: IDENTIFY_DEADLINE_MS });
  },

  'app.checkOutput': ({ output }) => {
    checkWritable(output);
    return null;
  },

  'app.cancelJob': ({ job }, { jobs }) => {
    jobs.cancel(job);
    return null;
  },
};
