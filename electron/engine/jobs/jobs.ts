import type { Worker } from 'node:worker_threads';
import type { JobEvent } from '../../../shared/api/app';
import { errorOf, UserError } from '../../../shared/errors';
import { callMessages } from '../../../shared/messages/engine';
import type { Text } from '../../../shared/text';
import type { Job, JobInput, JobMessage, JobOutput, JobRequest } from './contract';
import { startWorker } from './workers';

/** A cancelled job may stop by itself first, since ending a thread inside SQLite is not safe. */
const GRACE_MS = 3000;
/** A worker that ran this long holds memory that only its exit gives back. */
const RETIRE_AFTER_MS = 4000;
const FORGET_AFTER_MS = 15 * 60_000;

export interface JobOptions {
  /** Shows the job, with its progress and a way to cancel it. */
  label?: Text;
  deadlineMs?: number;
  /** Such jobs take turns in one worker, which stays for a while with what they left in its `memory`. */
  remembers?: boolean;
}

type Use = 'any' | 'remembering';

interface RunningJob {
  stop(reason: UserError): void;
  ended: Promise<unknown>;
}

/** Runs slow work off the engine's thread, keeping one worker warm for the next job. */
export class Jobs {
  private readonly buildFolder: string;
  private readonly emit: (event: JobEvent) => void;
  private readonly running = new Map<number, RunningJob>();
  private readonly idle = new Map<Use, { worker: Worker; timer?: NodeJS.Timeout }>();
  private lastRemembering: Promise<unknown> = Promise.resolve();
  private closings = 0;
  private lastId = 0;

  constructor(buildFolder: string, emit: (event: JobEvent) => void, firstWorker?: Worker) {
    this.buildFolder = buildFolder;
    this.emit = emit;
    if (firstWorker) void this.release(firstWorker, 'any', true);
  }

  run<Declared extends Job>(
    job: Declared,
    input: JobInput<Declared>,
    options: JobOptions = {},
  ): Promise<JobOutput<Declared>> {
    if (!options.remembers) return this.runNow(job, input, options, 'any');
    const { closings } = this;
    const result = this.lastRemembering.then(() => {
      if (closings !== this.closings) throw new UserError(callMessages.cancelled, 'stopped');
      return this.runNow(job, input, options, 'remembering');
    });
    this.lastRemembering = result.catch(() => undefined);
    return result;
  }

  private async runNow<Declared extends Job>(
    { name }: Declared,
    input: JobInput<Declared>,
    options: JobOptions,
    use: Use,
  ): Promise<JobOutput<Declared>> {
    const id = ++this.lastId;
    const startedAt = Date.now();
    const worker = this.take(use);
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const timers: NodeJS.Timeout[] = [];
    let stopReason: UserError | null = null;
    let answered = false;

    const report = (share: number | null, finished = false): void => {
      if (options.label) this.emit({ type: 'job', job: id, label: options.label, share, finished });
    };
    const stop = (reason: UserError): void => {
      stopReason ??= reason;
      Atomics.store(cancelled, 0, 1);
      timers.push(setTimeout(() => worker.terminate(), GRACE_MS));
    };
    const ended = new Promise<unknown>((resolve, reject) => {
      worker.on('message', (message: JobMessage) => {
        if (message.type === 'progress') return report(message.share);
        answered = true;
        if (message.type === 'done') resolve(message.value);
        else reject(stopReason ?? errorOf(message.problem));
      });
      worker.on('error', (error: NodeJS.ErrnoException) =>
        reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new UserError(callMessages.tooLarge) : error),
      );
      worker.on('exit', () => reject(stopReason ?? new Error(`The worker for ${name} ended early`)));
      worker.postMessage({ name, input, cancelled } satisfies JobRequest);
    });

    this.running.set(id, { stop, ended });
    if (options.deadlineMs)
      timers.push(setTimeout(() => stop(new UserError(callMessages.tooSlow)), options.deadlineMs));
    report(null);
    try {
      return (await ended) as JobOutput<Declared>;
    } finally {
      timers.forEach(clearTimeout);
      this.running.delete(id);
      await this.release(worker, use, answered && (use === 'remembering' || Date.now() - startedAt < RETIRE_AFTER_MS));
      report(1, true);
    }
  }

  cancel(id: number): void {
    this.running.get(id)?.stop(new UserError(callMessages.cancelled, 'stopped'));
  }

  async close(): Promise<void> {
    this.closings++;
    const running = [...this.running];
    for (const [id] of running) this.cancel(id);
    await Promise.allSettled(running.map(([, job]) => job.ended));
    await this.lastRemembering;
    await Promise.all([...this.idle.keys()].map((use) => this.takeIdle(use)?.terminate()));
  }

  private takeIdle(use: Use): Worker | undefined {
    const { worker, timer } = this.idle.get(use) ?? {};
    clearTimeout(timer);
    this.idle.delete(use);
    return worker;
  }

  private take(use: Use): Worker {
    const worker = this.takeIdle(use) ?? this.takeIdle('any') ?? startWorker(this.buildFolder);
    worker.removeAllListeners('error').removeAllListeners('exit').ref();
    return worker;
  }

  private async release(worker: Worker, use: Use, reusable: boolean): Promise<void> {
    worker.removeAllListeners('message');
    if (!reusable || this.idle.has(use)) {
      await worker.terminate();
      return;
    }
    worker.once('exit', () => {
      if (this.idle.get(use)?.worker === worker) this.takeIdle(use);
    });
    worker.unref();
    const forget = (): unknown => this.takeIdle(use)?.terminate();
    this.idle.set(use, {
      worker,
      timer: use === 'remembering' ? setTimeout(forget, FORGET_AFTER_MS).unref() : undefined,
    });
  }
}
