export const resultJobs = {};
