import { basename } from 'node:path';
import type { Handlers } from '../../../shared/api/call';
import type { teamCalls } from '../../../shared/api/team';
import { UserError } from '../../../shared/errors';
import { isReviewPath } from '../../../shared/file-names';
import { reviewMessages } from '../../../shared/messages/engine';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import { writeWhole } from '../files/files';
import { queueCounts } from '../review/answer-index';
import type { OpenReview } from '../review/open-review';
import type { ReviewServices } from '../review/services';
import { teamJobs } from './jobs';
import { mergeInto } from './merge';
import type { SheetSource } from './method';
import type { Returned, ReturnedSource } from './returned';

const READING_DEADLINE_MS = 10 * 60_000;

async function readReturned(
  path: string,
  review: OpenReview,
  sheet: Omit<SheetSource, keyof ReturnedSource>,
  context: ReviewServices,
): Promise<Returned> {
  const source = { path, name: basename(path), reviewId: review.store.meta('id') };
  const options = { label: messages.merging, deadlineMs: READING_DEADLINE_MS };
  if (!isReviewPath(path)) {
    return context.jobs.run(teamJobs.readSheet, { ...source, ...sheet, method: review.rules.method.id }, options);
  }
  // A private copy is checked and migrated like any review, and the colleague's file stays as it is.
  const copy = await context.reviews.openCopy(path);
  try {
    return await context.jobs.run(teamJobs.readReview, { ...source, path: copy.path }, options);
  } finally {
    await context.reviews.close(copy.handle);
  }
}

export const teamHandlers: Handlers<typeof teamCalls, ReviewServices> = {
  'team.packet'({ review: handle, output, ...options }, { reviews, jobs }) {
    const review = reviews.get(handle);
    if (review.blind && !options.blind) throw new UserError(reviewMessages.withheld);
    return writeWhole(output, (partial) =>
      jobs.run(teamJobs.packet, { path: review.path, output: partial, options }, { label: messages.packing }),
    );
  },

  async 'team.merge'({ review: handle, paths, reviewer, encoding }, context) {
    const review = context.reviews.get(handle);
    const returned: Returned[] = [];
    const sheet = { reviewer, encoding, amongOthers: paths.length > 1 };
    for (const path of paths) returned.push(await readReturned(path, review, sheet, context));
    const files = await review.writeMany((store) => mergeInto(store, review.rules, returned));
    return { files, conflicts: queueCounts(review.store.db, ['conflict'])[0]?.open ?? 0 };
  },

  'team.agreement': ({ review }, { reviews, jobs }) => jobs.run(teamJobs.agreement, { path: reviews.get(review).path }),
};
