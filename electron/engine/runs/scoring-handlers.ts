import type { Handlers } from '../../../shared/api/call';
import type { scoringCalls } from '../../../shared/api/scoring';
import { reviewMessages } from '../../../shared/messages/engine';
import { reviewJobs } from '../review/jobs';
import { previewEdit } from '../review/preview-change';
import { undoScoring } from '../review/scoring';
import { earlierModels } from './earlier-models';
import type { RunServices } from './services';

export const scoringHandlers: Handlers<typeof scoringCalls, RunServices> = {
  'scoring.previewSettings': ({ review, settings }, { reviews, jobs }) =>
    jobs.run(reviewJobs.previewSettings, { path: reviews.get(review).path, settings }),

  'scoring.previewEdit': (input, { reviews }) => previewEdit(reviews.get(input.review), input),

  'scoring.undo': async (input, { reviews, runs }) => {
    const review = reviews.get(input.review);
    const ofPanel = review.store.meta('earlierScoring').at(-1)?.roles !== undefined;
    if (ofPanel) runs.refuseIfVotesToCome(review, reviewMessages.running);
    await undoScoring(review);
    return reviews.info(review);
  },

  'scoring.earlierModels': ({ review }, context) => earlierModels(context.reviews.get(review), context),
};
