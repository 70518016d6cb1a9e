export const examJobs = {
  'exam.preview': async () => (await import('./enrol')).previewExam,
  'exam.load': async () => (await import('./enrol')).loadExam,
  'exam.readTemplate': async () => (await import('./enrol')).readTemplate,
  'exam.save': async () => (await import('./enrol')).saveSittings,
  'exam.leaderboard': async () => (await import('./export')).leaderboardJob,
  'exam.exportResults': async () => (await import('./export')).resultsJob,
};
