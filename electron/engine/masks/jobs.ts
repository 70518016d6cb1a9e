import { defineJobs } from '../jobs/contract';

export const maskJobs = defineJobs('masks', {
  list: async () => (await import('./scan-review')).listJob,
});
