export const auditJobs = {};
