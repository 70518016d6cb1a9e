import { parentPort } from 'node:worker_threads';
import { toProblem, UserError } from '../../../shared/errors';
import { callMessages } from '../../../shared/messages/engine';
import { explainWriteError } from '../files/files';
import type { Job, JobContext, JobMessage, JobRequest, LoadRequest } from './contract';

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

/** An error in the middle of a write, as on a full disk, names no file. It is then the one that the job was to write. */
function fileOf(error: unknown, input: unknown): string {
  const { output } = Object(input);
  return String(Object(error).path ?? output ?? 'the file');
}

/** Makes this thread a worker. Each job gets `tools` beside its way to report progress. */
export function serveJobs(jobs: readonly Job[], tools: object): void {
  const memory = {};
  const loadJob = (name: string): ReturnType<Job['load']> | undefined => jobs.find((it) => it.name === name)?.load();
  parentPort?.on('message', async (request: JobRequest | LoadRequest) => {
    if ('load' in request) return void loadJob(request.load)?.catch(() => undefined);
    const { name, input, cancelled } = request;
    try {
      const job = await loadJob(name);
      if (!job) throw new Error(`The worker has no job named ${name}`);
      post({ type: 'done', value: await job(input as never, { ...tools, memory, ...contextFor(cancelled) } as never) });
    } catch (error) {
      post({ type: 'failed', problem: toProblem(explainWriteError(error, fileOf(error, input))) });
    }
  });
}
