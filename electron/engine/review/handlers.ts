import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Handlers } from '../../../shared/api/call';
import type { Change, ReviewProgress, reviewCalls, SampleCalls } from '../../../shared/api/review';
import type { QueueId } from '../../../shared/assessment';
import { UserError } from '../../../shared/errors';
import { isReviewPath } from '../../../shared/file-names';
import { fileMessages, jobLabels, reviewMessages } from '../../../shared/messages/engine';
import { writeWhole } from '../files/files';
import { queueCounts, seekAnswer } from './answer-index';
import { auditCount, auditRows, isAuditing } from './audit-queue';
import { confirmRest, decide } from './decide';
import { addClaim, editClaim } from './edit-claims';
import { reviewJobs } from './jobs';
import { labelModels, undoLabels } from './model-labels';
import type { OpenReview } from './open-review';
import { ownCount, ownRows } from './own-queues';
import { changeSettings } from './scoring';
import type { ReviewServices } from './services';
import { queuesOf, studyFacts } from './study-facts';
import { timeLeft } from './time-left';
import { reverse, reversible } from './undo';
import type { Direction } from './undo-stacks';
import { answerView, historyOf } from './view';

const IDENTIFY_DEADLINE_MS = 180_000;

function queuesShown(review: OpenReview): QueueId[] {
  if (review.settling) return ['conflict'];
  if (review.gradingAlone) return ['all', 'flagged'];
  if (review.blind === 'audit') return ['audit'];
  if (review.blind === 'packet') return ['flagged', 'audit', 'all'];
  return queuesOf(review.rules);
}

function progressOf(review: OpenReview, reviewer: string): ReviewProgress {
  const { db } = review.store;
  const counts = queueCounts(db, [...new Set(queuesShown(review))]);
  const queues = review.gradingAlone ? counts.map((count) => ownCount(db, count, reviewer)) : counts;
  return {
    queues: isAuditing(review) ? [auditCount(review, review.secondReading)] : queues,
    canUndo: reversible(review, reviewer, 'undo') !== undefined,
    canRedo: reversible(review, reviewer, 'redo') !== undefined,
  };
}

function changeAt(review: OpenReview, reviewer: string, answerId: number, claimId: number | null): Change {
  return { ...progressOf(review, reviewer), view: answerView(review, answerId, reviewer), claimId };
}

/** The review that a call names, and who is at work on it. */
function reviewAndReviewer({ review }: { review: string }, { reviews }: ReviewServices): [OpenReview, string] {
  return [reviews.get(review), reviews.get(review).reviewer];
}

function reversal(direction: Direction): (input: { review: string }, context: ReviewServices) => Change | null {
  return (input, context) => {
    const at = reviewAndReviewer(input, context);
    const action = reverse(...at, direction);
    return action ? changeAt(...at, action.answerId, action.claimId) : null;
  };
}

/** Writes a whole, current copy of an open review. */
export async function copyReview({ jobs }: ReviewServices, { path }: OpenReview, output: string): Promise<void> {
  await writeWhole(output, (partial) =>
    jobs.run(reviewJobs.copy, { path, output: partial }, { label: jobLabels.copying }),
  );
}

export const reviewHandlers: Handlers<typeof reviewCalls & SampleCalls, ReviewServices> = {
  // A review is known by its name: opening a live one to sniff it would drop SQLite's locks on POSIX.
  'app.identify': ({ path }, { jobs }) => {
    if (!existsSync(path)) throw new UserError(fileMessages.missing(path));
    return isReviewPath(path)
      ? 'review'
      : jobs.run(reviewJobs.identify, { path }, { deadlineMs: IDENTIFY_DEADLINE_MS });
  },

  'review.open': async ({ path, copy }, { reviews }) =>
    reviews.info(await (copy ? reviews.openCopy(path) : reviews.open(path))),

  'review.ownCopy': ({ path }, { app, jobs }) => {
    const { reviewer } = app.preferences;
    const known = app.recent().map((recent) => recent.path);
    return reviewer === '' || known.length === 0 ? null : jobs.run(reviewJobs.ownCopy, { path, known, reviewer });
  },

  'review.openSample': async ({ method }, { reviews, jobs, host, methods }) => {
    const path = join(host.reviewsFolder, `Sample (${methods.byId(method, method).id}).review`);
    const save = (): Promise<void> =>
      jobs.run(reviewJobs.sample, { method, assetsFolder: host.assetsFolder, dataFolder: host.dataFolder, path });
    return reviews.info(await (existsSync(path) ? reviews.open(path) : reviews.openAfter(path, save)));
  },

  'review.info': ({ review }, { reviews }) => reviews.info(reviews.get(review)),

  'review.close': async ({ review, unlessRunning }, { reviews }) => {
    if (!unlessRunning || !reviews.isRunning(review)) await reviews.close(review);
    return null;
  },

  'review.setLocalOnly': ({ review: handle, localOnly }, { reviews }) => {
    const review = reviews.get(handle);
    review.setLocalOnly(localOnly);
    return reviews.info(review);
  },

  'review.copy': async ({ review, output }, context) => {
    await copyReview(context, context.reviews.get(review), output);
    return null;
  },

  'review.setSettings': async ({ review, settings }, { reviews }) => {
    await changeSettings(reviews.get(review), settings);
    return reviews.info(reviews.get(review));
  },

  'review.labelModels': ({ review, labels }, { reviews }) => {
    labelModels(reviews.get(review), labels);
    return reviews.info(reviews.get(review));
  },

  'review.undoLabels': ({ review }, { reviews }) => {
    undoLabels(reviews.get(review));
    return reviews.info(reviews.get(review));
  },

  'review.cases': ({ review }, { reviews, jobs }) => jobs.run(reviewJobs.cases, { path: reviews.get(review).path }),

  'review.search': ({ review, words }, { reviews, jobs }) =>
    jobs.run(reviewJobs.search, { path: reviews.get(review).path, words }, { label: jobLabels.searching }),

  'review.select': ({ review, filter }, { reviews, jobs }) =>
    jobs.run(reviewJobs.select, { path: reviews.get(review).path, filter }, { label: jobLabels.searching }),

  'review.progress': (input, context) => progressOf(...reviewAndReviewer(input, context)),

  'review.facts': (input, context) => {
    const [review, reviewer] = reviewAndReviewer(input, context);
    return studyFacts(review.store, review.rules, review.blind, progressOf(review, reviewer).queues);
  },

  'review.timeLeft': (input, context) => {
    const [review, reviewer] = reviewAndReviewer(input, context);
    return timeLeft(review, progressOf(review, reviewer).queues);
  },

  'review.seek': (input, context) => {
    const [review, reviewer] = reviewAndReviewer(input, context);
    if (review.blind && !queuesShown(review).includes(input.queue)) throw new UserError(reviewMessages.withheld);
    const { db } = review.store;
    const rows = review.gradingAlone ? ownRows(input.queue, reviewer) : undefined;
    const answerId = seekAnswer(db, input, isAuditing(review) ? auditRows(review, review.secondReading) : rows);
    return answerId === undefined ? null : answerView(review, answerId, reviewer);
  },

  'review.answer': (input, context) => {
    const [review, reviewer] = reviewAndReviewer(input, context);
    return answerView(review, input.answerId, reviewer);
  },

  'review.setPlace': ({ review, place }, { reviews, app }) => {
    app.updateRecent(reviews.get(review).shownPath, { place });
    return null;
  },

  'review.decide': (input, context) => {
    const at = reviewAndReviewer(input, context);
    decide(...at, input);
    return changeAt(...at, input.answerId, input.claimId);
  },

  'review.confirmRest': (input, context) => {
    const at = reviewAndReviewer(input, context);
    confirmRest(...at, input);
    return changeAt(...at, input.answerId, null);
  },

  'review.undo': reversal('undo'),
  'review.redo': reversal('redo'),

  'review.history': (input, context) => {
    const [review, reviewer] = reviewAndReviewer(input, context);
    return historyOf(review, input.answerId, input.claimId, reviewer);
  },

  'review.addClaim': (input, context) => {
    const at = reviewAndReviewer(input, context);
    return changeAt(...at, input.answerId, addClaim(...at, input));
  },

  'review.editClaim': (input, context) => {
    const at = reviewAndReviewer(input, context);
    editClaim(...at, input);
    return changeAt(...at, input.answerId, input.claimId);
  },
};
