import { defineJobs } from '../../../jobs/contract';

export const briefJobs = defineJobs('brief', {
  facts: async () => (await import('./facts')).factsJob,
  write: async () => (await import('./write')).writeJob,
});
