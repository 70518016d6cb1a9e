import type { Handlers } from '../../../../../shared/api/call';
import { exportMessages } from '../../../../../shared/messages/export';
import type { deeperCalls } from '../../../../../shared/methods/rubric/calls';
import { imageFormats } from '../../../../../shared/methods/rubric/charts/settings';
import { rubricExportMessages } from '../../../../../shared/methods/rubric/messages/export';
import { checkFormat } from '../../../../../shared/output-format';
import type { Context } from '../../../context';
import { writeWhole } from '../../../files/files';
import type { FiguresSource } from '../../../review/reader';
import { openRubric } from '../open-rubric';
import { resultJobs } from './jobs';

function sourceOf(review: string, { reviews }: Context): FiguresSource {
  const { forFigures } = openRubric(review, { reviews }, rubricExportMessages.rubricOnly);
  return forFigures;
}

export const resultHandlers: Handlers<typeof deeperCalls, Context> = {
  'results.subgroups': ({ review, column }, context) =>
    context.jobs.run(resultJobs.subgroups, { ...sourceOf(review, context), column }, { remembers: true }),

  'results.biasChecks': ({ review }, context) =>
    context.jobs.run(resultJobs.biasChecks, sourceOf(review, context), { remembers: true }),

  'results.figure': async ({ review, ...request }, context) => {
    const { path } = sourceOf(review, context);
    checkFormat(request.output, imageFormats);
    const warnings = await writeWhole(request.output, (partial) =>
      context.jobs.run(resultJobs.figure, { ...request, path, partial }, { label: exportMessages.exporting }),
    );
    return { warnings };
  },
};
