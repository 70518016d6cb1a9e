import { existsSync } from 'node:fs';
import type { Handlers } from '../../../../../shared/api/call';
import { UserError } from '../../../../../shared/errors';
import { reviewMessages } from '../../../../../shared/messages/engine';
import type { caseCalls } from '../../../../../shared/methods/rubric/cases/calls';
import { caseErrors } from '../../../../../shared/methods/rubric/messages/cases';
import type { Context } from '../../../context';
import { unusedPath } from '../../../files/files';
import { readSharedClaims } from '../../../review/shared-claims';
import { changeCases } from './change';
import { readChanges, standingChanges } from './change-log';
import { describeCase, describeHistory } from './describe';
import { addWrittenClaims, checkQuestionsDiffer, editCase } from './edit';
import { effectOfEdit } from './effect';
import { caseJobs } from './jobs';
import { shareClaim } from './share';
import { undoChange } from './undo';
import { readCaseContent } from './writer';

/** A run has planned its requests on the questions and answers as they were. */
function checkIdle(reviews: Context['reviews'], review: string): void {
  if (reviews.isRunning(review)) throw new UserError(reviewMessages.running);
}

export const caseHandlers: Handlers<typeof caseCalls, Context> = {
  async 'cases.startStudy'({ title, output }, { jobs, reviews, host }) {
    const path = output ?? unusedPath(host.reviewsFolder, title, 'review');
    if (existsSync(path)) throw new UserError(caseErrors.exists(path));
    const save = (target: string): Promise<null> => jobs.run(caseJobs.emptyStudy, { title, output: target });
    return reviews.info(await reviews.openAfter(path, save));
  },

  'cases.add'({ review, cases }, { reviews }) {
    const open = reviews.get(review);
    return changeCases(open, (writer) => {
      const ids = cases.map(({ claims, ...added }) => {
        const { id } = writer.addCase(added);
        addWrittenClaims(open, writer, id, claims);
        return id;
      });
      checkQuestionsDiffer(open.store, ids);
      return ids;
    });
  },

  'cases.addClaims'({ review, caseId, claims }, { reviews }) {
    const open = reviews.get(review);
    return changeCases(open, (writer) => addWrittenClaims(open, writer, caseId, claims));
  },

  'cases.get': ({ review, caseId }, { reviews }) => describeCase(reviews.get(review), caseId),
  'cases.history': ({ review }, { reviews }) => describeHistory(reviews.get(review)),
  'cases.previewEdit': ({ review, ...edit }, { reviews }) => effectOfEdit(reviews.get(review), edit),

  'cases.edit'({ review, ...edit }, { reviews }) {
    const open = reviews.get(review);
    if (edit.question !== undefined || edit.answers.length > 0) checkIdle(reviews, review);
    return changeCases(open, (writer) => {
      const effect = effectOfEdit(open, edit);
      editCase(open, writer, edit);
      return effect;
    });
  },

  'cases.retire'({ review, caseId, retired }, { reviews }) {
    checkIdle(reviews, review);
    changeCases(reviews.get(review), (writer) => {
      if (readCaseContent(writer.store, caseId).state === 'absent') throw new UserError(caseErrors.noSuchCase);
      writer.setCase(caseId, { state: retired ? 'retired' : 'included' });
    });
    return null;
  },

  'cases.shared': ({ review }, { reviews }) =>
    readSharedClaims(reviews.get(review).store).flatMap(({ key, text, level, retired }) =>
      retired ? [] : [{ key, text, level }],
    ),

  'cases.previewShare': ({ review, key, ...content }, { reviews, jobs }) =>
    jobs.run(caseJobs.sharedEffect, { path: reviews.get(review).path, key: key ?? '', content }),

  async 'cases.share'({ review, ...edit }, { reviews }) {
    await shareClaim(reviews.get(review), edit);
    return null;
  },

  async 'cases.undo'({ review, change }, { reviews }) {
    const open = reviews.get(review);
    const last = standingChanges(readChanges(open.store)).findLast(({ id }) => id === (change ?? id));
    if (!last) return false;
    if (last.steps.some(({ type }) => type === 'case' || type === 'answer')) checkIdle(reviews, review);
    await undoChange(open, last);
    return true;
  },
};
