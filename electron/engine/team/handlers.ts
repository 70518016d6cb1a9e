import { basename } from 'node:path';
import type { Handlers, InputOf } from '../../../shared/api/call';
import type { teamCalls } from '../../../shared/api/team';
import { UserError } from '../../../shared/errors';
import { isReviewPath } from '../../../shared/file-names';
import { reviewMessages } from '../../../shared/messages/engine';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import { writeWhole } from '../files/files';
import { refuseIfLocked } from '../review/local-only';
import type { OpenReview } from '../review/open-review';
import { followName } from '../review/own-name';
import type { ReviewServices } from '../review/services';
import { addTeamChange, stamped } from '../store/team-changes';
import { teamJobs } from './jobs';
import type { MergePlan } from './merge-plan';
import { takeBack } from './take-back';
import { writeMerge } from './write-merge';

const READING_DEADLINE_MS = 10 * 60_000;

async function planOf(
  input: InputOf<(typeof teamCalls)['team.merge']>,
  { reviews, jobs, host }: ReviewServices,
): Promise<MergePlan> {
  const copies: OpenReview[] = [];
  try {
    const files = [];
    for (const [place, path] of input.paths.entries()) {
      // A private copy is checked and migrated like any review, and the colleague's file stays as it is.
      const copy = isReviewPath(path) ? await reviews.openCopy(path) : undefined;
      if (copy) copies.push(copy);
      files.push({ path: copy?.path ?? path, name: basename(path), reviewer: input.authors[place] || input.reviewer });
    }
    const request = {
      path: reviews.get(input.review).path,
      files,
      encoding: input.encoding,
      dataFolder: host.dataFolder,
    };
    return await jobs.run(teamJobs.merge, request, { label: messages.merging, deadlineMs: READING_DEADLINE_MS });
  } finally {
    for (const copy of copies) await reviews.close(copy.handle);
  }
}

const lastTurn = new WeakMap<OpenReview, Promise<unknown>>();

/** A merge is planned from the review as it stands, so merges and changes of name wait for each other. */
function inTurn<Result>(review: OpenReview, work: () => Promise<Result>): Promise<Result> {
  const result = (lastTurn.get(review) ?? Promise.resolve()).then(work);
  lastTurn.set(
    review,
    result.catch(() => undefined),
  );
  return result;
}

export const teamHandlers: Handlers<typeof teamCalls, ReviewServices> = {
  'team.packet'({ review: handle, output, ...options }, { reviews, jobs }) {
    const review = reviews.get(handle);
    refuseIfLocked(review);
    if (review.blind && !options.blind) throw new UserError(reviewMessages.withheld);
    return writeWhole(output, (partial) =>
      jobs.run(teamJobs.packet, { path: review.path, output: partial, options }, { label: messages.packing }),
    );
  },

  'team.previewMerge': (input, context) =>
    inTurn(context.reviews.get(input.review), async () => (await planOf(input, context)).report),

  'team.merge'(input, context) {
    const review = context.reviews.get(input.review);
    return inTurn(review, async () => {
      const plan = await planOf(input, context);
      await writeMerge(review, plan);
      return plan.report;
    });
  },

  'team.roster': ({ review }, { reviews, jobs }) => jobs.run(teamJobs.roster, { path: reviews.get(review).path }),

  'team.rename'({ review: handle, ...names }, { reviews, jobs }) {
    const review = reviews.get(handle);
    return inTurn(review, async () => {
      const change = await jobs.run(teamJobs.naming, { ...names, path: review.path, signature: review.signature });
      if (change.from !== change.to) await review.writeMany((store) => addTeamChange(store.db, stamped(change)));
      return null;
    });
  },

  'team.undo'({ review: handle, change }, { reviews }) {
    const review = reviews.get(handle);
    return inTurn(review, async () => {
      await review.writeMany((store) => takeBack(store, change));
      return null;
    });
  },

  async 'team.changeOwnName'({ name, same }, { app, reviews }) {
    const change = { from: app.preferences.reviewer, to: name, same };
    const open = reviews.writable();
    if (change.from !== '') {
      for (const review of open) await inTurn(review, () => followName(review, change));
      app.rememberNameSwitch(
        change,
        open.map(({ shownPath }) => shownPath),
      );
    }
    return app.setPreferences({ reviewer: name });
  },

  'team.agreement': ({ review }, { reviews, jobs }) => jobs.run(teamJobs.agreement, { path: reviews.get(review).path }),
};
