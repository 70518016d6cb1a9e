import type { Problem } from '../../../shared/errors';

export interface JobContext {
  /** Reports the share done, from 0 to 1. Throws once the job has been cancelled. */
  progress(share: number): void;
}

export interface JobRequest {
  name: string;
  input: unknown;
  /** Set to 1 to cancel. Shared memory reaches a worker that is too busy to read its messages. */
  cancelled: Int32Array;
}

export type JobMessage =
  { type: 'progress'; share: number } | { type: 'done'; value: unknown } | { type: 'failed'; problem: Problem };
