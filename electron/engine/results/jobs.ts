import { defineJobs } from '../jobs/contract';

export const resultJobs = defineJobs('results', {
  report: async () => (await import('./report')).reportJob,
  formats: async () => (await import('./write')).formatsJob,
  export: async () => (await import('./write')).exportJob,
  exportAndReport: async () => (await import('./write')).exportAndReportJob,
  rehearse: async () => (await import('./write')).rehearseJob,
});
