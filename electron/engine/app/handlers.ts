import type { appCalls } from '../../../shared/api/app';
import type { Handlers } from '../../../shared/api/call';
import { cannotBeListed, checkWritable } from '../files/files';
import type { Host } from '../host';
import type { AppState } from './state';

export const appHandlers: Handlers<
  typeof appCalls,
  { app: AppState; host: Host; jobs: { cancel(job: number): void } }
> = {
  'app.info': (_, { app, host }) => ({
    reviewsFolder: host.reviewsFolder,
    reviewsFolderRefused: cannotBeListed(host.reviewsFolder),
    preferences: app.preferences,
    recent: app.recent(),
  }),

  'app.setPreferences': (change, { app }) => app.setPreferences(change),

  'app.checkOutput': ({ output }) => {
    checkWritable(output);
    return null;
  },

  'app.cancelJob': ({ job }, { jobs }) => {
    jobs.cancel(job);
    return null;
  },
};
