import { defineJobs } from '../../../jobs/contract';

export const maskingJobs = defineJobs('masking', {
  enter: async () => (await import('./decide-jobs')).enterChoicesJob,
  enterInput: async () => (await import('./decide-jobs')).enterInputChoicesJob,
  maskReview: async () => (await import('./mask-review')).maskReviewJob,
});
