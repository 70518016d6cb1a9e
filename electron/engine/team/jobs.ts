import { defineJobs } from '../jobs/contract';

export const teamJobs = defineJobs('team', {
  packet: async () => (await import('./packet')).packetJob,
  readReview: async () => (await import('./read-review')).readReturnedReview,
  readSheet: async () => (await import('./read-sheet')).readSheetJob,
  agreement: async () => (await import('./agreement')).agreementJob,
});
