import type { resultCalls } from '../../../shared/api/results';
import { exportMessages } from '../../../shared/messages/export';
import { resultMessages } from '../../../shared/messages/results';
import { formatOf } from '../../../shared/output-format';
import { writeWhole } from '../app/files';
import type { Handlers } from '../context';
import { copyReview } from '../review/handlers';

const exporting = { label: exportMessages.exporting };

export const resultHandlers: Handlers<typeof resultCalls> = {
  'results.report': ({ review }, { reviews, jobs }) =>
    jobs.run('results.report', { path: reviews.get(review).path }, { label: resultMessages.computing }),

  'results.formats': ({ review }, { reviews, jobs }) => jobs.run('results.formats', { path: reviews.get(review).path }),

  'results.export': async ({ review, output }, context) => {
    const open = context.reviews.get(review);
    const write = (partial: string): Promise<void> =>
      context.jobs.run('results.export', { path: open.path, output, partial }, exporting);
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
      context.jobs.run('results.exportAndReport', { path: open.path, output, partial }, exporting),
    );
  },

  'results.analyse': async ({ review, output, part, settings }, { reviews, jobs }) => {
    const { path } = reviews.get(review);
    const warnings = await writeWhole(output, (partial) =>
      jobs.run('results.analyse', { path, output, partial, part, settings }, exporting),
    );
    return { warnings };
  },
};
