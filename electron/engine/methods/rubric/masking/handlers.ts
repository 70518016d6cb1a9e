import { existsSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import type { Handlers } from '../../../../../shared/api/call';
import { UserError } from '../../../../../shared/errors';
import { fileMessages, reviewMessages } from '../../../../../shared/messages/engine';
import { maskingMessages as messages } from '../../../../../shared/messages/masking';
import type { importCalls } from '../../../../../shared/methods/rubric/import-calls';
import type { maskingCalls } from '../../../../../shared/methods/rubric/masking/calls';
import { rubricId } from '../../../../../shared/methods/rubric/model';
import type { versionCalls } from '../../../../../shared/methods/rubric/versions/calls';
import type { Context } from '../../../context';
import { realPath, unusedPath } from '../../../files/files';
import { renamePatiently } from '../../../files/rename';
import { IDENTIFIERS, REGISTER, readRegister } from '../../../masks/register';
import type { OpenReview } from '../../../review/open-review';
import { hasWaitingBatch } from '../../../store/batches';
import { changeCases } from '../cases/change';
import { importHandlers, reading } from '../import/handlers';
import { versionHandlers } from '../versions/handlers';
import type { Entered, InputRequest } from './decide-jobs';
import { maskingJobs } from './jobs';

/** Stores her choices, and masks the whole review if any is to mask. Returns the review, which is then a new object. */
async function carryOut(review: OpenReview, entered: Entered, { reviews, jobs, host }: Context): Promise<OpenReview> {
  const { register, masked, kept } = entered;
  if (reviews.get(review.handle) !== review) throw new UserError(messages.changedMeanwhile, 'stopped');
  if (masked === 0) {
    if (kept > 0) review.write([], (store) => store.setAttachment(IDENTIFIERS, REGISTER, register));
    return review;
  }
  if (review.rules.method.id !== rubricId) throw new UserError(messages.rubricOnly);
  if (review.store.meta('packet') !== null || review.blind === 'packet') throw new UserError(messages.packet);
  if (reviews.isRunning(review.handle)) throw new UserError(reviewMessages.running);
  if (hasWaitingBatch(review.store)) throw new UserError(messages.batchWaiting);
  const path = review.shownPath;
  if (!reviews.writable().includes(review)) throw new UserError(fileMessages.unwritable(path), 'stopped');
  const reopened = await reviews.reopenAfter(review, async () => {
    await jobs.run(
      maskingJobs.maskReview,
      { path, register, dataFolder: host.dataFolder },
      { label: messages.working },
    );
    return path;
  });
  reopened.announce(null);
  return reopened;
}

/** A value that an input brings may be in the review already, so the review is masked first, and the input then follows it. */
async function maskReviewFirst(review: OpenReview, input: InputRequest, context: Context): Promise<void> {
  const { identifiers: choices, path } = 'added' in input ? input.added : input.imported;
  if (!choices && readRegister(review.store).columns.every(([, choice]) => choice === 'keep')) return;
  const entered = await context.jobs.run(
    maskingJobs.enterInput,
    { input, reviewPath: review.path, dataFolder: context.host.dataFolder, choices: choices ?? {} },
    path === undefined ? {} : reading(path),
  );
  if (entered) await carryOut(review, entered, context);
}

type InputCalls = Pick<typeof importCalls, 'import.create'> & Pick<typeof versionCalls, 'answers.add'>;

export const maskingHandlers: Handlers<typeof maskingCalls & InputCalls, Context> = {
  async 'identifiers.decide'({ review: handle, ...choices }, context) {
    const { reviews, jobs, app, host } = context;
    const review = reviews.get(handle);
    const { path, shownPath } = review;
    const others = app.recent().flatMap((recent) => (recent.path === shownPath ? [] : [recent.path]));
    const entered = await jobs.run(maskingJobs.enter, {
      path,
      shownPath,
      others,
      choices,
      dataFolder: host.dataFolder,
    });
    const after = await carryOut(review, entered, context);
    const { masked, kept, droppedColumns, copies, inFileName } = entered;
    const dropped = after.store.db.json<number[]>(
      'SELECT json_group_array(id) FROM cases WHERE included AND position IN (SELECT value FROM json_each(?))',
      JSON.stringify(entered.droppedCases),
    );
    if (dropped.length > 0)
      changeCases(after, (writer) => dropped.map((id) => writer.setCase(id, { state: 'retired' })));
    return { masked, kept, droppedCases: dropped.length, droppedColumns, copies, inFileName };
  },

  async 'import.create'(request, context) {
    const { reviews, app } = context;
    const { identifiers, ...plain } = request;
    if (request.output !== undefined && existsSync(request.output)) {
      const wasOpen = reviews.find(realPath(request.output)) !== undefined;
      const review = await reviews.open(request.output);
      try {
        if (review.rules.method.id === rubricId) await maskReviewFirst(review, { imported: request }, context);
        return await importHandlers['import.create'](plain, context);
      } catch (error) {
        if (!wasOpen) await reviews.close(review.handle);
        throw error;
      }
    }
    const info = await importHandlers['import.create'](request, context);
    if (!identifiers || request.output !== undefined || !info.title.includes('[')) return info;
    if (info.title === parse(request.path).name) return info;
    // The input's name held a value, and the review was named after it.
    const path = unusedPath(dirname(info.path), info.title, 'review');
    const renamed = await reviews.reopenAfter(reviews.get(info.review), () => {
      renamePatiently(info.path, path);
      app.moveRecent(info.path, path);
      return path;
    });
    return reviews.info(renamed);
  },

  async 'answers.add'({ review, identifiers, ...request }, context) {
    const open = context.reviews.get(review);
    if (identifiers || readRegister(open.store).columns.length > 0) {
      // Masking cannot be undone, so it waits until the file is known to fit.
      const { obstacle, obstacleCode } = await versionHandlers['answers.preview']({ review, ...request }, context);
      if (obstacle) throw new UserError(obstacle, 'input', obstacleCode);
      await maskReviewFirst(open, { added: { ...request, identifiers } }, context);
    }
    return versionHandlers['answers.add']({ review, ...request }, context);
  },
};
