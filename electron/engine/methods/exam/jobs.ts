export const examJobs = {};
