import { defineJobs } from '../jobs/contract';

export const evidenceJobs = defineJobs('evidence', {
  add: async () => (await import('./sources')).addSources,
  editions: async () => (await import('./editions')).describeEditions,
  index: async () => (await import('./sources')).buildIndex,
  search: async () => (await import('./search-index')).searchJob,
});
