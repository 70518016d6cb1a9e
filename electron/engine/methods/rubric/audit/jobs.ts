import { defineJobs } from '../../../jobs/contract';

export const auditJobs = defineJobs('audit', {
  check: async () => (await import('./draw')).checkJob,
  preview: async () => (await import('./draw')).previewJob,
  draw: async () => (await import('./draw')).drawJob,
  plan: async () => (await import('./timed-jobs')).planJob,
  stretch: async () => (await import('./timed-jobs')).stretchJob,
});
