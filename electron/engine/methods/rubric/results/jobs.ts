import { defineJobs } from '../../../jobs/contract';

export const resultJobs = defineJobs('rubricResults', {
  subgroups: async () => (await import('./work')).subgroupsJob,
  biasChecks: async () => (await import('./work')).biasChecksJob,
  figure: async () => (await import('./work')).figureJob,
});
