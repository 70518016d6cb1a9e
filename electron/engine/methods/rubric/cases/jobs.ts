import { defineJobs } from '../../../jobs/contract';

export const caseJobs = defineJobs('cases', {
  emptyStudy: async () => (await import('./empty-study')).emptyStudyJob,
  sharedEffect: async () => (await import('./shared-effect')).sharedEffectJob,
});
