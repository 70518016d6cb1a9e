import { basename } from 'node:path';
import type { auditCalls } from '../../../shared/api/audit';
import { UserError } from '../../../shared/errors';
import { isReviewPath } from '../../../shared/file-names';
import { reviewMessages } from '../../../shared/messages/engine';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import { writeWhole } from '../app/files';
import type { Context, Handlers } from '../context';
import type { OpenReview } from '../review/open-review';
import { queueCounts } from '../review/standings';
import { mergeInto } from './merge';
import type { Returned } from './returned';

const READING_DEADLINE_MS = 10 * 60_000;

async function readReturned(path: string, review: OpenReview, reviewer: string, context: Context): Promise<Returned> {
  const source = { path, name: basename(path), reviewId: review.store.meta('id') };
  const options = { label: messages.merging, deadlineMs: READING_DEADLINE_MS };
  if (!isReviewPath(path)) {
    return context.jobs.run('team.readSheet', { ...source, reviewer }, options);
  }
  // A private copy is checked and migrated like any review, and the colleague's file stays as it is.
  const copy = await context.reviews.openCopy(path);
  try {
    return await context.jobs.run('team.readReview', { ...source, path: copy.path }, options);
  } finally {
    await context.reviews.close(copy.handle);
  }
}

export const teamHandlers: Handlers<Pick<typeof auditCalls, 'team.packet' | 'team.merge' | 'team.agreement'>> = {
  'team.packet'({ review: handle, output, ...options }, { reviews, jobs }) {
    const review = reviews.get(handle);
    if (review.blind && !options.blind) throw new UserError(reviewMessages.withheld);
    return writeWhole(output, (partial) =>
      jobs.run('team.packet', { path: review.path, output: partial, options }, { label: messages.packing }),
    );
  },

  async 'team.merge'({ review: handle, paths, reviewer }, context) {
    const review = context.reviews.get(handle);
    const returned: Returned[] = [];
    for (const path of paths) returned.push(await readReturned(path, review, reviewer, context));
    const files = await review.writeMany((store) => mergeInto(store, review.rules, returned));
    return { files, conflicts: queueCounts(review.store.db, ['conflict'])[0]?.open ?? 0 };
  },

  'team.agreement': ({ review }, { reviews, jobs }) => jobs.run('team.agreement', { path: reviews.get(review).path }),
};
