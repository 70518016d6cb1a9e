import type { Handlers } from '../../../../../shared/api/call';
import { UserError } from '../../../../../shared/errors';
import type { learningCalls } from '../../../../../shared/methods/rubric/learning/calls';
import { LONGEST_GUIDANCE } from '../../../../../shared/methods/rubric/learning/guidance';
import { learningNotices as m } from '../../../../../shared/methods/rubric/messages/learning';
import type { Context } from '../../../context';
import type { OpenReview } from '../../../review/open-review';
import { readMarks } from '../../../store/records';
import { addGuidance, guidanceVersions, presentGuidance } from '../judging/stored-guidance';
import { openRubric } from '../open-rubric';
import { learningJobs } from './jobs';

function rubricReview(handle: string, context: Context): OpenReview {
  return openRubric(handle, context, m.rubricOnly);
}

export const learningHandlers: Handlers<typeof learningCalls, Context> = {
  'learning.summary': ({ review }, context) =>
    context.jobs.run(learningJobs.summary, { path: rubricReview(review, context).path }),

  'guidance.list': ({ review }, context) => guidanceVersions(rubricReview(review, context).store),

  'guidance.approve'({ review: handle, text: given, draftedBy = null }, context) {
    const review = rubricReview(handle, context);
    const text = given.replace(/\r\n?/g, '\n').trim();
    if (text.length > LONGEST_GUIDANCE) throw new UserError(m.tooLong(text.length, LONGEST_GUIDANCE));
    if (text === (presentGuidance(review.store)?.text ?? '')) return guidanceVersions(review.store);
    if (context.runs.isActive(review) && context.runs.latest(review)?.options.useGuidance)
      throw new UserError(m.duringRun);
    const approval = { at: new Date().toISOString(), reviewer: review.signature };
    review.write(
      [],
      (store) => addGuidance(store, { text, draftedBy, ...approval, lastDecision: readMarks(store.db).decisions }),
      { announce: false },
    );
    review.announce(null);
    return guidanceVersions(review.store);
  },

  async 'guidance.draft'({ review: handle, judge }, context) {
    const review = rubricReview(handle, context);
    const overrides = await context.jobs.run(learningJobs.overrides, { path: review.path });
    return (await import('./draft')).draftGuidance(review, context.judges, judge, overrides);
  },

  'guidance.read': ({ path }, { jobs }) => jobs.run(learningJobs.guidanceIn, { path }),
};
