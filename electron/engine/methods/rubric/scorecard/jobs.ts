import { defineJobs } from '../../../jobs/contract';

export const scorecardJobs = defineJobs('scorecard', {
  read: async () => (await import('./read')).readScorecard,
  plan: async () => (await import('./plan')).planTrial,
});
