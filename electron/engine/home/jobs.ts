import { defineJobs } from '../jobs/contract';

export const homeJobs = defineJobs('home', {
  describe: async () => (await import('./describe')).describeReviews,
});
