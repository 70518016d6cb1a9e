import { workerData } from 'node:worker_threads';
import { encodingJobs } from './encodings/jobs';
import { evidenceJobs } from './evidence/jobs';
import { homeJobs } from './home/jobs';
import type { Job } from './jobs/contract';
import { serveJobs } from './jobs/serve';
import { maskJobs } from './masks/jobs';
import { methods } from './methods/table';
import { resultJobs } from './results/jobs';
import { reviewJobs } from './review/jobs';
import { readAhead } from './review/read-ahead';
import { teamJobs } from './team/jobs';

const shared = [homeJobs, reviewJobs, evidenceJobs, encodingJobs, maskJobs, resultJobs, teamJobs].flatMap((table) =>
  Object.values<Job>(table),
);

if (workerData) readAhead(workerData);
else serveJobs([...shared, ...methods.all.flatMap((method) => method.jobs)], { methods, workerFile: __filename });
