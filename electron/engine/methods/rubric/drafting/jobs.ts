import { defineJobs } from '../../../jobs/contract';

export const draftingJobs = defineJobs('drafting', {
  outline: async () => (await import('./outline')).outlineJob,
  passages: async () => (await import('./outline')).passagesJob,
  sheet: async () => (await import('./sheet')).sheetJob,
});
