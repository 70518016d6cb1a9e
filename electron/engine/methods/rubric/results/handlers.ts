import type { Handlers } from '../../../../../shared/api/call';
import { UserError } from '../../../../../shared/errors';
import { exportMessages } from '../../../../../shared/messages/export';
import type { deeperCalls } from '../../../../../shared/methods/rubric/calls';
import { imageFormats } from '../../../../../shared/methods/rubric/charts/settings';
import { rubricExportMessages } from '../../../../../shared/methods/rubric/messages/export';
import { rubricId } from '../../../../../shared/methods/rubric/model';
import { checkFormat } from '../../../../../shared/output-format';
import type { Context } from '../../../context';
import { writeWhole } from '../../../files/files';
import { resultJobs } from './jobs';

function pathOf(review: string, { reviews }: Context): string {
  const { path, rules } = reviews.get(review);
  if (rules.method.id !== rubricId) throw new UserError(rubricExportMessages.rubricOnly);
  return path;
}

export const resultHandlers: Handlers<typeof deeperCalls, Context> = {
  'results.subgroups': ({ review, column }, context) =>
    context.jobs.run(resultJobs.subgroups, { path: pathOf(review, context), column }),

  'results.biasChecks': ({ review }, context) =>
    context.jobs.run(resultJobs.biasChecks, { path: pathOf(review, context) }),

  'results.figure': async ({ review, ...request }, context) => {
    const path = pathOf(review, context);
    checkFormat(request.output, imageFormats);
    const warnings = await writeWhole(request.output, (partial) =>
      context.jobs.run(resultJobs.figure, { ...request, path, partial }, { label: exportMessages.exporting }),
    );
    return { warnings };
  },
};
