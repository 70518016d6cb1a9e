export const claimTreeJobs = {
  'claimTree.addSources': async () => (await import('./library/stock')).addSources,
  'claimTree.index': async () => (await import('./library/stock')).buildIndex,
  'claimTree.search': async () => (await import('./library/search-index')).searchJob,
  'claimTree.preview': async () => (await import('./create')).previewJob,
  'claimTree.create': async () => (await import('./create')).createJob,
  'claimTree.retrieve': async () => (await import('./retrieve')).retrieveJob,
  'claimTree.figures': async () => (await import('./results')).figuresJob,
  'claimTree.report': async () => (await import('./results')).reportJob,
};
