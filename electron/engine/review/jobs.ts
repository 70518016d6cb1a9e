export const reviewJobs = {
  'review.check': async () => (await import('./file-jobs')).checkReview,
  'review.copy': async () => (await import('./file-jobs')).copyReview,
  'review.sample': async () => (await import('./file-jobs')).saveSample,
  'review.identify': async () => (await import('./file-jobs')).identifyFile,
  'review.rescore': async () => (await import('./rescore-job')).rescore,
  'review.cases': async () => (await import('./query-jobs')).listCases,
  'review.search': async () => (await import('./query-jobs')).searchCases,
  'review.select': async () => (await import('./query-jobs')).selectItems,
};
