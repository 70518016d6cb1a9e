import { defineJobs } from '../../jobs/contract';

export const examJobs = defineJobs('exam', {
  preview: async () => (await import('./enrol')).previewExam,
  load: async () => (await import('./enrol')).loadExam,
  readTemplate: async () => (await import('./enrol')).readTemplate,
  save: async () => (await import('./enrol')).saveSittings,
  leaderboard: async () => (await import('./export')).leaderboardJob,
  exportResults: async () => (await import('./export')).resultsJob,
});
