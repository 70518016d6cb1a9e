import type { Handlers } from '../../../../../shared/api/call';
import { UserError } from '../../../../../shared/errors';
import { reviewMessages } from '../../../../../shared/messages/engine';
import { addMessages } from '../../../../../shared/methods/rubric/messages/add-answers';
import { rubricId } from '../../../../../shared/methods/rubric/model';
import type { versionCalls } from '../../../../../shared/methods/rubric/versions/calls';
import type { Context } from '../../../context';
import type { JobOptions } from '../../../jobs/jobs';
import type { OpenReview } from '../../../review/open-review';
import { reading } from '../import/handlers';
import { openRubric } from '../open-rubric';
import { readAdditions, takeBackLast } from './additions';
import { versionJobs } from './jobs';

function rubricReview(handle: string, context: Context): OpenReview {
  return openRubric(handle, context, addMessages.rubricOnly);
}

/** Answers that were added to a packet would never reach the review that it is merged into. */
function ownReview(handle: string, context: Context): OpenReview {
  const review = rubricReview(handle, context);
  if (review.store.meta('packet') !== null) throw new UserError(addMessages.packet);
  return review;
}

const optionsFor = ({ path }: { path?: string }): JobOptions => (path === undefined ? {} : reading(path));

export const versionHandlers: Handlers<typeof versionCalls, Context> = {
  'answers.preview': ({ review, ...request }, context) =>
    context.jobs.run(
      versionJobs.preview,
      { reviewPath: ownReview(review, context).path, dataFolder: context.host.dataFolder, request },
      optionsFor(request),
    ),

  async 'answers.add'({ review, ...request }, context) {
    const { jobs, reviews } = context;
    const { dataFolder } = context.host;
    const { path, shownPath } = ownReview(review, context);
    // The review stays open unless there is something to write.
    let addition = await jobs.run(versionJobs.preview, { reviewPath: path, dataFolder, request }, optionsFor(request));
    if (addition.obstacle) throw new UserError(addition.obstacle, 'input', addition.obstacleCode);
    if (!addition.changes) return addition;
    await reviews.openAfter(shownPath, async (reviewPath) => {
      // Writing takes as long as the review is large, so the file's size sets it no deadline.
      addition = await jobs.run(
        versionJobs.add,
        { reviewPath, dataFolder, request },
        { label: optionsFor(request).label },
      );
    });
    return addition;
  },

  'answers.last'({ review }, context) {
    const last = readAdditions(rubricReview(review, context).store).at(-1);
    return last ? { fileName: last.fileName, at: last.at } : null;
  },

  async 'answers.undo'({ review }, context) {
    const open = ownReview(review, context);
    if (context.reviews.isRunning(review)) throw new UserError(reviewMessages.running);
    if (readAdditions(open.store).length > 0) await open.writeMany(takeBackLast);
    return null;
  },

  'answers.relatedReviews'({ path }, { app, jobs, host }) {
    const known = app.recent().flatMap((recent) => (recent.method === rubricId ? [recent.path] : []));
    return known.length === 0
      ? []
      : jobs.run(
          versionJobs.related,
          { path, known, dataFolder: host.dataFolder },
          { deadlineMs: reading(path).deadlineMs },
        );
  },

  'versions.compare': ({ review, ...names }, context) =>
    context.jobs.run(versionJobs.compare, { path: rubricReview(review, context).path, ...names }),
};
