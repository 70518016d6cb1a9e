import { defineJobs } from '../jobs/contract';

export const teamJobs = defineJobs('team', {
  packet: async () => (await import('./packet')).packetJob,
  merge: async () => (await import('./merge-job')).mergeJob,
  roster: async () => (await import('./roster')).rosterJob,
  naming: async () => (await import('./roster')).namingJob,
  agreement: async () => (await import('./agreement')).agreementJob,
});
