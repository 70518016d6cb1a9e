import { setMaxListeners } from 'node:events';
import type { JudgeProgress, Spending } from '../../../shared/api/runs';
import { sumOf } from '../../../shared/collections';
import { canonical } from '../../../shared/setup';
import type { Text } from '../../../shared/text';
import { keyOfText } from '../../../shared/text';
import type { JudgeDescription } from '../judges/contract';
import type { Task } from './contract';
import { addUsage, noUsage, priced, type Usage } from './spending';

const REASONS_SHOWN = 3;
/** A judge counts as silent after this long, or after twice its longest wait so far if that is longer. */
const SILENT_AFTER_MS = 10_000;

function sharedAbort(): AbortController {
  const abort = new AbortController();
  setMaxListeners(0, abort.signal);
  return abort;
}

export function connectionOf({ host, route, model, settings }: JudgeDescription): string {
  return canonical([host, route, model, settings]);
}

/** The tasks of one judge, or one model under test. Each has a lane of its own, so a slow or halted one holds up no other. */
export class Lane {
  readonly judge: JudgeDescription;
  done = 0;
  unanswered = 0;
  halted: Text | null = null;
  /** Its address and settings when the run last connected to it. */
  connection: string;
  used: Usage = noUsage;
  /** Expected of the requests in flight. */
  reserved: Usage = noUsage;
  /** Last in, first out: a task that follows from a finished one goes first, so whole answers are ready early. */
  private readonly stack: Task[] = [];
  /** The tasks that were taken and not yet released, each with whether it counts as done. */
  private readonly taken = new Map<Task, boolean>();
  private readonly failures = new Map<string, { reason: Text; count: number }>();
  private abort = sharedAbort();
  /** On the run's clock, which stands still during a pause. */
  private waitingSince = 0;
  private longestWaitMs = 0;

  constructor(judge: JudgeDescription) {
    this.judge = judge;
    this.connection = connectionOf(judge);
  }

  get active(): number {
    return this.taken.size;
  }

  get left(): number {
    return this.stack.length + [...this.taken.values()].filter((finished) => !finished).length;
  }

  get signal(): AbortSignal {
    return this.abort.signal;
  }

  /** Ends the requests that are waiting or in flight. Later ones are not affected. */
  abandonRequests(reason?: Error): void {
    this.abort.abort(reason);
    this.abort = sharedAbort();
  }

  heard(now: number): void {
    this.longestWaitMs = Math.max(this.longestWaitMs, now - this.waitingSince);
    this.waitingSince = now;
  }

  put(task: Task): void {
    if (this.taken.get(task)) this.done -= 1;
    this.stack.push(task);
  }

  take(now: number): Task | undefined {
    if (this.active === 0) this.waitingSince = now;
    const task = this.halted ? undefined : this.stack.pop();
    if (task) this.taken.set(task, false);
    return task;
  }

  finish(task: Task): void {
    if (!this.taken.get(task)) this.done += 1;
    this.taken.set(task, true);
  }

  hasFinished(task: Task): boolean {
    return this.taken.get(task) === true;
  }

  release(task: Task): void {
    this.taken.delete(task);
  }

  countFailure(reason: Text, items: number): void {
    this.failures.set(keyOfText(reason), { reason, count: (this.failures.get(keyOfText(reason))?.count ?? 0) + items });
  }

  /** What is spent or about to be. */
  committed(): Spending {
    return priced(addUsage(this.used, this.reserved), this.judge);
  }

  progress(now: number): JudgeProgress {
    const waitedMs = this.active > 0 && !this.halted ? now - this.waitingSince : 0;
    const failures = [...this.failures.values()].sort((a, b) => b.count - a.count);
    return {
      judge: this.judge.id,
      done: this.done,
      total: this.done + this.left,
      failures: sumOf(failures, (failure) => failure.count),
      unanswered: this.unanswered,
      failureReasons: failures.slice(0, REASONS_SHOWN),
      paused: this.halted,
      ...(waitedMs > Math.max(SILENT_AFTER_MS, 2 * this.longestWaitMs) && { silentMs: waitedMs }),
      ...priced(this.used, this.judge),
    };
  }
}
