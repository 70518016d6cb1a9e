import { defineJobs } from '../jobs/contract';

export const reviewJobs = defineJobs('review', {
  check: async () => (await import('./file-jobs')).checkReview,
  copy: async () => (await import('./file-jobs')).copyReview,
  sample: async () => (await import('./file-jobs')).saveSample,
  identify: async () => (await import('./file-jobs')).identifyFile,
  ownCopy: async () => (await import('./own-copy')).findOwnCopy,
  rescore: async () => (await import('./rescore-job')).rescore,
  previewSettings: async () => (await import('./preview-change')).previewSettings,
  voters: async () => (await import('./voters')).listVoters,
  cases: async () => (await import('./query-jobs')).listCases,
  search: async () => (await import('./query-jobs')).searchCases,
  select: async () => (await import('./query-jobs')).selectItems,
});
