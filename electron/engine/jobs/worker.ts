import { parentPort } from 'node:worker_threads';
import { toProblem, UserError } from '../../../shared/errors';
import { callMessages } from '../../../shared/messages/engine';
import { explainWriteError } from '../app/files';
import type { JobContext, JobMessage, JobRequest } from './contract';
import { type JobName, jobTable } from './table';

const PROGRESS_INTERVAL_MS = 100;

const post = (message: JobMessage): void => parentPort?.postMessage(message);

function contextFor(cancelled: Int32Array): JobContext {
  let reportedAt = Date.now();
  return {
    progress(share) {
      if (Atomics.load(cancelled, 0) === 1) throw new UserError(callMessages.cancelled, 'stopped');
      if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = Date.now();
      post({ type: 'progress', share });
    },
  };
}

parentPort?.on('message', async ({ name, input, cancelled }: JobRequest) => {
  try {
    const job = (await jobTable[name as JobName]()) as (input: unknown, job: JobContext) => unknown;
    post({ type: 'done', value: await job(input, contextFor(cancelled)) });
  } catch (error) {
    const path = error instanceof Error && 'path' in error ? String(error.path) : 'the file';
    post({ type: 'failed', problem: toProblem(explainWriteError(error, path)) });
  }
});
