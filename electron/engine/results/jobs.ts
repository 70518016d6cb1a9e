export const resultJobs = {
  'results.report': async () => (await import('./report')).reportJob,
  'results.formats': async () => (await import('./write')).formatsJob,
  'results.export': async () => (await import('./write')).exportJob,
  'results.exportAndReport': async () => (await import('./write')).exportAndReportJob,
  'results.warmUp': async () => (await import('./write')).warmUpJob,
  'results.analyse': async () => (await import('./write')).analyseJob,
};
