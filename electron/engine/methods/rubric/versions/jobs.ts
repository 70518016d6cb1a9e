import { defineJobs } from '../../../jobs/contract';

export const versionJobs = defineJobs('versions', {
  preview: async () => (await import('./add')).previewJob,
  add: async () => (await import('./add')).addJob,
  related: async () => (await import('./related-reviews')).relatedReviewsJob,
  compare: async () => (await import('./compare-job')).compareJob,
});
