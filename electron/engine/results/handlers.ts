import type { Handlers } from '../../../shared/api/call';
import type { ResultCalls } from '../../../shared/api/results';
import { exportMessages } from '../../../shared/messages/export';
import { formatOf } from '../../../shared/output-format';
import { writeWhole } from '../files/files';
import { copyReview } from '../review/handlers';
import type { ReviewServices } from '../review/services';
import { resultJobs } from './jobs';

const exporting = { label: exportMessages.exporting };

export const resultHandlers: Handlers<ResultCalls, ReviewServices> = {
  'results.report': ({ review }, { reviews, jobs }) =>
    jobs.run(resultJobs.report, reviews.get(review).forFigures, { label: exportMessages.computing, remembers: true }),

  'results.formats': ({ review }, { reviews, jobs }) =>
    jobs.run(resultJobs.formats, { path: reviews.get(review).path }),

  'results.prepareExport': async ({ review }, { reviews, jobs }) => {
    await jobs.run(resultJobs.rehearse, { path: reviews.get(review).path });
    return null;
  },

  'results.export': async ({ review, output }, context) => {
    const open = context.reviews.get(review);
    const write = (partial: string): Promise<void> =>
      context.jobs.run(resultJobs.export, { path: open.path, output, partial }, exporting);
    await (formatOf(output) === 'review' ? copyReview(context, open, output) : writeWhole(output, write));
    return null;
  },

  'results.exportAndReport': async ({ review, output }, context) => {
    const open = context.reviews.get(review);
    if (formatOf(output) === 'review') {
      await copyReview(context, open, output);
      return resultHandlers['results.report']({ review }, context);
    }
    return writeWhole(output, (partial) =>
      context.jobs.run(resultJobs.exportAndReport, { path: open.path, output, partial }, exporting),
    );
  },
};
