import type { Handlers } from '../../../../shared/api/call';
import { exportMessages } from '../../../../shared/messages/export';
import type { rubricCalls } from '../../../../shared/methods/rubric/calls';
import { rubricExportMessages } from '../../../../shared/methods/rubric/messages/export';
import type { Context } from '../../context';
import { writeWhole } from '../../files/files';
import { auditHandlers } from './audit/handlers';
import { briefHandlers } from './brief/handlers';
import { caseHandlers } from './cases/handlers';
import { draftingHandlers } from './drafting/handlers';
import { exportJobs } from './export/jobs';
import { guidelineJobs } from './guideline/jobs';
import { importHandlers } from './import/handlers';
import { learningHandlers } from './learning/handlers';
import { maskingHandlers } from './masking/handlers';
import { openRubric } from './open-rubric';
import { resultHandlers } from './results/handlers';
import { scorecardHandlers } from './scorecard/handlers';
import { versionHandlers } from './versions/handlers';

export const rubricHandlers: Handlers<typeof rubricCalls, Context> = {
  ...importHandlers,
  ...caseHandlers,
  ...auditHandlers,
  ...briefHandlers,
  ...learningHandlers,
  ...draftingHandlers,
  ...resultHandlers,
  ...versionHandlers,
  ...scorecardHandlers,
  // Last, since it takes over the two calls that read an input into a review.
  ...maskingHandlers,

  'guideline.summary': ({ review }, { reviews, jobs }) => {
    const { path } = openRubric(review, { reviews }, rubricExportMessages.rubricOnly);
    return jobs.run(guidelineJobs.summary, { path });
  },

  'results.analyse': async ({ review, output, part, settings }, { reviews, jobs }) => {
    const { path } = openRubric(review, { reviews }, rubricExportMessages.rubricOnly);
    const warnings = await writeWhole(output, (partial) =>
      jobs.run(exportJobs.analyse, { path, output, partial, part, settings }, { label: exportMessages.exporting }),
    );
    return { warnings };
  },
};
