import { defineJobs } from '../../jobs/contract';

export const claimTreeJobs = defineJobs('claimTree', {
  preview: async () => (await import('./create')).previewJob,
  create: async () => (await import('./create')).createJob,
  retrieve: async () => (await import('./retrieve')).retrieveJob,
  figures: async () => (await import('./results')).figuresJob,
  checks: async () => (await import('./links')).checksJob,
  origin: async () => (await import('./links')).originJob,
  setAside: async () => (await import('./results')).setAsideJob,
  report: async () => (await import('./results')).reportJob,
});
