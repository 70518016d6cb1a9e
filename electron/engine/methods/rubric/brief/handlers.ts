import { isDeepStrictEqual } from 'node:util';
import type { Handlers } from '../../../../../shared/api/call';
import { UserError } from '../../../../../shared/errors';
import { exportMessages } from '../../../../../shared/messages/export';
import type { briefCalls } from '../../../../../shared/methods/rubric/brief/calls';
import { type Brief, LONGEST } from '../../../../../shared/methods/rubric/brief/model';
import { briefErrors } from '../../../../../shared/methods/rubric/messages/brief';
import type { Context } from '../../../context';
import { writeWhole } from '../../../files/files';
import type { OpenReview } from '../../../review/open-review';
import { openRubric } from '../open-rubric';
import { briefJobs } from './jobs';
import { readBrief, saveBrief } from './stored-brief';

function rubricReview(handle: string, context: Context): OpenReview {
  return openRubric(handle, context, briefErrors.rubricOnly);
}

/** Her words change no figure, so no screen is told to work its figures out again. */
function saved(review: OpenReview, brief: Brief): Brief {
  review.write([], (store) => saveBrief(store, brief), { announce: false });
  return brief;
}

export const briefHandlers: Handlers<typeof briefCalls, Context> = {
  'brief.get': ({ review }, context) => readBrief(rubricReview(review, context).store),

  'brief.save'({ review: handle, words }, context) {
    const review = rubricReview(handle, context);
    const present = readBrief(review.store);
    return isDeepStrictEqual(words, present.words) ? present : saved(review, { words, signature: null });
  },

  'brief.facts': ({ review }, context) =>
    context.jobs.run(briefJobs.facts, { path: rubricReview(review, context).path }),

  async 'brief.sign'({ review: handle, fingerprint }, context) {
    const { path, store } = rubricReview(handle, context);
    const { words } = readBrief(store);
    if (!words.name.trim() || !words.recommendation.trim()) throw new UserError(briefErrors.nothingToSign);
    const facts = await context.jobs.run(briefJobs.facts, { path }, { label: exportMessages.computing });
    const review = rubricReview(handle, context);
    if (facts.fingerprint !== fingerprint || !isDeepStrictEqual(words, readBrief(review.store).words))
      throw new UserError(briefErrors.changedMeanwhile);
    // Renaming the review must not retitle what she signed.
    const title = words.title.trim() ? words.title : facts.title.slice(0, LONGEST.line);
    return saved(review, { words: { ...words, title }, signature: { date: facts.date, fingerprint } });
  },

  'brief.write'({ review, output, language }, context) {
    const { path } = rubricReview(review, context);
    return writeWhole(output, (partial) =>
      context.jobs.run(briefJobs.write, { path, output, partial, language }, { label: exportMessages.exporting }),
    );
  },
};
