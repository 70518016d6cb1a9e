import { defineJobs } from '../../../jobs/contract';

export const exportJobs = defineJobs('rubric', {
  analyse: async () => (await import('./analysis-files')).analyseJob,
});
