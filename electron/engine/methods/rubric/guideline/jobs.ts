import { defineJobs } from '../../../jobs/contract';

export const guidelineJobs = defineJobs('guideline', {
  summary: async () => (await import('./summary')).summariseCheck,
});
