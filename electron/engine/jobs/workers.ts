import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { LoadRequest } from './contract';

/** Jobs make many short-lived objects, and more room for those means fewer pauses to collect them. */
const resourceLimits = { maxOldGenerationSizeMb: 1536, maxYoungGenerationSizeMb: 96 };

/** A worker that is given the name of its first job loads that job's code at once. */
export function startWorker(buildFolder: string, firstJob?: string): Worker {
  // The caller's own flags, such as `--input-type` or a loader, are not meant for our worker.
  const worker = new Worker(join(buildFolder, 'worker.js'), { execArgv: [], resourceLimits });
  if (firstJob) worker.postMessage({ load: firstJob } satisfies LoadRequest);
  return worker;
}
