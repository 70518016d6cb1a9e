export const claimTreeJobs = {};
