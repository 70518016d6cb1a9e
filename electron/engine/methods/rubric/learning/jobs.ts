import { defineJobs } from '../../../jobs/contract';

export const learningJobs = defineJobs('learning', {
  summary: async () => (await import('./work')).summaryJob,
  overrides: async () => (await import('./work')).overridesJob,
  guidanceIn: async () => (await import('./work')).guidanceInJob,
});
