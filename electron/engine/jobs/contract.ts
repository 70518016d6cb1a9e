import type { Problem } from '../../../shared/errors';

export interface JobContext {
  /** Reports the share done, from 0 to 1. Throws once the job has been cancelled. */
  progress(share: number): void;
  /** Lasts as long as the worker. Only jobs that are run with `remembers` are sure to get the same one. */
  memory?: { kept?: unknown; rehearsal?: unknown };
}

/** Loads a job's function. `never` lets each job name its own input, and what it needs of the worker. */
type JobLoader = () => Promise<(input: never, context: never) => unknown>;

/** Work for a worker. The engine's thread sends only its name, and the worker loads it on first use. */
export interface Job<Loader extends JobLoader = JobLoader> {
  name: string;
  load: Loader;
}

type FunctionOf<Declared extends Job> = Awaited<ReturnType<Declared['load']>>;
export type JobInput<Declared extends Job> = Parameters<FunctionOf<Declared>>[0];
export type JobOutput<Declared extends Job> = Awaited<ReturnType<FunctionOf<Declared>>>;

export function defineJobs<Loaders extends Record<string, JobLoader>>(
  group: string,
  loaders: Loaders,
): { [Name in keyof Loaders]: Job<Loaders[Name]> } {
  const jobs = Object.entries(loaders).map(([name, load]) => [name, { name: `${group}.${name}`, load }]);
  return Object.fromEntries(jobs);
}

export interface JobRequest {
  name: string;
  input: unknown;
  /** Set to 1 to cancel. Shared memory reaches a worker that is too busy to read its messages. */
  cancelled: Int32Array;
}

/** Has a job's code loaded ahead of time. It gets no reply. */
export interface LoadRequest {
  load: string;
}

export type JobMessage =
  { type: 'progress'; share: number } | { type: 'done'; value: unknown } | { type: 'failed'; problem: Problem };
