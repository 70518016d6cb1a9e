import { defineJobs } from '../../../jobs/contract';

export const importJobs = defineJobs('import', {
  preview: async () => (await import('./inspect')).previewJob,
  inspect: async () => (await import('./inspect')).inspectJob,
  create: async () => (await import('./create')).createJob,
  template: async () => (await import('./template')).templateJob,
});
