import { defineJobs } from '../jobs/contract';

export const encodingJobs = defineJobs('encoding', {
  check: async () => (await import('./doubtful-files')).doubtfulFiles,
});
