import { auditJobs } from '../audit/jobs';
import { claimTreeJobs } from '../methods/claim-tree/jobs';
import { examJobs } from '../methods/exam/jobs';
import { importJobs } from '../methods/rubric/import/jobs';
import { resultJobs } from '../results/jobs';
import { reviewJobs } from '../review/jobs';

/** Everything that runs in a worker, each loaded on first use. */
export const jobTable = { ...reviewJobs, ...importJobs, ...resultJobs, ...auditJobs, ...examJobs, ...claimTreeJobs };

export type JobName = keyof typeof jobTable;
type JobOf<Name extends JobName> = Awaited<ReturnType<(typeof jobTable)[Name]>>;
export type JobInput<Name extends JobName> = Parameters<JobOf<Name>>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<JobOf<Name>>>;
