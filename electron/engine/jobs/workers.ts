import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { LoadRequest } from './contract';

/** Jobs make many short-lived objects, and twice the usual room for those halves the pauses to collect them. */
const resourceLimits = { maxOldGenerationSizeMb: 1536, maxYoungGenerationSizeMb: 96 };

const spares = new Map<string, Worker>();

export function startWorker(buildFolder: string): Worker {
  const spare = spares.get(buildFolder);
  spares.delete(buildFolder);
  // The caller's own flags, such as `--input-type` or a loader, are not meant for our worker.
  return spare ?? new Worker(join(buildFolder, 'worker.js'), { execArgv: [], resourceLimits });
}

/** Starts the worker for the job of this name before there is an engine, so that the two load side by side. */
export function startSpareWorker(buildFolder: string, job: string): void {
  const worker = startWorker(buildFolder);
  // Whatever ends this one also ends the next, whose job reports it.
  worker.on('error', () => spares.delete(buildFolder)).unref();
  worker.postMessage({ load: job } satisfies LoadRequest);
  spares.set(buildFolder, worker);
}
