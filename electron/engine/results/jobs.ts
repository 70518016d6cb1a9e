export const resultJobs = {
  'results.report': async () => (await import('./report')).reportJob,
  'results.formats': async () => (await import('./write')).formatsJob,
  'results.export': async () => (await import('./write')).exportJob,
  'results.analyse': async () => (await import('./write')).analyseJob,
};
