import type { Handlers } from '../../../shared/api/call';
import type { HandStatus, handCalls } from '../../../shared/api/hand';
import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import { handErrors } from '../../../shared/messages/hand';
import type { Text } from '../../../shared/text';
import { queueCounts } from '../review/answer-index';
import type { OpenReview } from '../review/open-review';
import { gradedByEach } from '../review/own-queues';
import { awaitPanel } from '../review/scoring';
import type { RunServices } from '../runs/services';

/** Leaving the majority changes scores, so there is a way back, until an audit rests on the judges' verdicts. */
function isResumable({ rules, store }: OpenReview): boolean {
  return rules.byHand === null && store.meta('leftMajority') && !store.db.get('SELECT 1 FROM audits LIMIT 1');
}

/** Why a review cannot be turned to grading by hand. Null if it can. */
function obstacle(review: OpenReview): Text | null {
  const { rules, store } = review;
  if (!rules.method.handRule) return handErrors.notForMethod;
  if (isResumable(review)) return null;
  return store.db.get('SELECT 1 FROM votes WHERE value IS NOT NULL LIMIT 1') ? handErrors.alreadyVoted : null;
}

function statusOf(review: OpenReview): HandStatus {
  const { db } = review.store;
  const [all, conflict] = queueCounts(db, ['all', 'conflict']);
  const conflicts = conflict?.open ?? 0;
  return {
    offered: review.blind !== 'packet' && obstacle(review) === null,
    resumable: isResumable(review),
    claims: all?.total ?? 0,
    reviewers: gradedByEach(db),
    ungraded: (all?.open ?? 0) - conflicts,
    disputed: conflict?.total ?? 0,
    conflicts,
  };
}

function wholeReview({ review }: { review: string }, { reviews }: RunServices): OpenReview {
  const open = reviews.get(review);
  if (open.blind === 'packet') throw new UserError(handErrors.notInPacket);
  return open;
}

export const handHandlers: Handlers<typeof handCalls, RunServices> = {
  'hand.status': ({ review }, { reviews }) => statusOf(reviews.get(review)),

  async 'hand.set'(input, context) {
    const review = wholeReview(input, context);
    const { rule } = input;
    const starting = rule !== null && review.rules.byHand === null;
    if (starting) {
      const problem = context.runs.votesToCome(review, reviewMessages.running) ?? obstacle(review);
      if (problem) throw new UserError(problem);
      const resuming = isResumable(review);
      await review.changeRules({ settings: { byHand: rule }, panel: {} });
      awaitPanel(review, null);
      if (!resuming) review.setBlind('hand');
    } else if (review.rules.byHand !== null) {
      const leftMajority = rule === null && review.rules.byHand === 'majority';
      review.write([], (store) => store.setMeta({ leftMajority }), { announce: false });
      await review.changeRules({ settings: { byHand: rule } });
      if (rule === null) review.setBlind(null);
    }
    return context.reviews.info(review);
  },

  'hand.setBlind'(input, context) {
    const review = wholeReview(input, context);
    if (input.blind && review.rules.byHand === null) throw new UserError(handErrors.notByHand);
    if (input.blind || review.blind === 'hand') review.setBlind(input.blind ? 'hand' : null);
    return context.reviews.info(review);
  },

  'review.setSettling'(input, context) {
    const review = wholeReview(input, context);
    if (input.settling && review.blind === null) throw new UserError(handErrors.notBlind);
    if (input.settling && review.reviewer === '') throw new UserError(reviewMessages.needsName);
    review.setSettling(input.settling);
    return context.reviews.info(review);
  },
};
