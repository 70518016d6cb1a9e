import { existsSync } from 'node:fs';
import type { Handlers } from '../../../../../shared/api/call';
import { UserError } from '../../../../../shared/errors';
import { reviewMessages } from '../../../../../shared/messages/engine';
import type { caseCalls } from '../../../../../shared/methods/rubric/cases/calls';
import { caseErrors } from '../../../../../shared/methods/rubric/messages/cases';
import type { Context } from '../../../context';
import { unusedPath } from '../../../files/files';
import { addCases, addRubricClaims } from './change';
import { readChanges, standingChanges } from './change-log';
import { caseJobs } from './jobs';
import { undoChange } from './undo';

export const caseHandlers: Handlers<typeof caseCalls, Context> = {
  async 'cases.startStudy'({ title, output }, { jobs, reviews, host }) {
    const path = output ?? unusedPath(host.reviewsFolder, title, 'review');
    if (existsSync(path)) throw new UserError(caseErrors.exists(path));
    const save = (target: string): Promise<null> => jobs.run(caseJobs.emptyStudy, { title, output: target });
    return reviews.info(await reviews.openAfter(path, save));
  },

  'cases.add': ({ review, cases }, { reviews }) => addCases(reviews.get(review), cases).map(({ id }) => id),

  'cases.addClaims': ({ review, caseId, claims }, { reviews }) => addRubricClaims(reviews.get(review), caseId, claims),

  async 'cases.undo'({ review, change }, { reviews }) {
    const open = reviews.get(review);
    const last = standingChanges(readChanges(open.store)).findLast(({ id }) => id === (change ?? id));
    if (!last) return false;
    if (reviews.isRunning(review) && last.steps.some(({ type }) => type === 'case' || type === 'answer'))
      throw new UserError(reviewMessages.running);
    await undoChange(open, last);
    return true;
  },
};
