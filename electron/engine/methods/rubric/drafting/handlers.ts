import type { Handlers } from '../../../../../shared/api/call';
import { isUnderWay } from '../../../../../shared/api/runs';
import { UserError } from '../../../../../shared/errors';
import { reviewMessages } from '../../../../../shared/messages/engine';
import type { draftingCalls } from '../../../../../shared/methods/rubric/drafting/calls';
import { type DraftList, draftFormats } from '../../../../../shared/methods/rubric/drafting/model';
import { draftingMessages as messages } from '../../../../../shared/methods/rubric/messages/drafting';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import { checkFormat } from '../../../../../shared/output-format';
import type { Context } from '../../../context';
import { writeWhole } from '../../../files/files';
import type { OpenReview } from '../../../review/open-review';
import { openRubric } from '../open-rubric';
import { coverageOf } from './coverage';
import { acceptDraft, isAcceptedQuestion, rejectDraft, undoDecision } from './decide';
import { estimateDrafting } from './estimate';
import { draftingJobs } from './jobs';
import { lastDecision, listDrafts } from './list';
import { openGuideline } from './plan';
import { draftingIn, startDrafting, statusOf } from './start';

function rubricReview(handle: string, context: Context): OpenReview {
  return openRubric(handle, context, messages.rubricOnly);
}

function ownReview(handle: string, context: Context): OpenReview {
  const review = rubricReview(handle, context);
  if (review.store.meta('packet') !== null) throw new UserError(messages.packet);
  return review;
}

/** A case that judges are working on is neither reworded nor taken out. */
function toDecideOn(handle: string, id: string | undefined, context: Context): OpenReview {
  const review = ownReview(handle, context);
  const judging = isUnderWay(context.runs.latest(review)?.status() ?? null);
  if (judging && id && isAcceptedQuestion(review.store, id)) throw new UserError(reviewMessages.running);
  return review;
}

const listOf = ({ store, rules }: OpenReview): DraftList => listDrafts(store, rules.settings as RubricSettings);

export const draftingHandlers: Handlers<typeof draftingCalls, Context> = {
  async 'drafting.estimate'({ review, options }, context) {
    const open = ownReview(review, context);
    const model = context.judges.describe(options.model);
    return estimateDrafting({ store: open.store, options, guideline: await openGuideline(open, context) }, model);
  },

  'drafting.start': ({ review, ...request }, context) => startDrafting(ownReview(review, context), request, context),

  'drafting.status': ({ review }, context) => statusOf(rubricReview(review, context), context),

  'drafting.wait'({ review }, context) {
    const open = rubricReview(review, context);
    return draftingIn(open, context)?.ended ?? statusOf(open, context);
  },

  async 'drafting.stop'({ review }, context) {
    const open = rubricReview(review, context);
    await draftingIn(open, context)?.end();
    return statusOf(open, context);
  },

  'drafting.summary'({ review }, context) {
    const { cases: _cases, ...summary } = listOf(rubricReview(review, context));
    return summary;
  },

  'drafting.list': ({ review }, context) => listOf(rubricReview(review, context)),

  async 'drafting.coverage'({ review }, context) {
    const open = rubricReview(review, context);
    return coverageOf(open.store, await openGuideline(open, context));
  },

  'drafting.accept'({ review, id, ...edits }, context) {
    acceptDraft(toDecideOn(review, id, context), id, edits);
    return null;
  },

  'drafting.reject'({ review, id }, context) {
    rejectDraft(toDecideOn(review, id, context), id);
    return null;
  },

  'drafting.undo': ({ review }, context) =>
    undoDecision(toDecideOn(review, lastDecision(ownReview(review, context).store)?.id, context)),

  async 'drafting.export'({ review, output }, context) {
    checkFormat(output, draftFormats);
    const { cases } = listOf(rubricReview(review, context));
    return writeWhole(output, (partial) =>
      context.jobs.run(draftingJobs.sheet, { cases, output, partial }, { label: messages.writing }),
    );
  },
};
