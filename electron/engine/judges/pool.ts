import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../../shared/errors';
import { haltMessages, setupMessages } from '../../../shared/messages/judges';
import { RequestAttempts, type Retry } from './attempts';
import type { AskOptions, Halt, JudgePool, ModelRequest, Outcome } from './contract';
import type { Channel, Judge } from './judge';
import { Health } from './pacing/health';
import { Scheduler, type Slot } from './pacing/scheduler';
import type { Timeouts } from './pacing/timeouts';

export interface PoolOptions {
  concurrency: number;
  maxRetries: number;
  timeouts: Timeouts;
  /** Reads a judge's present settings and key. */
  connect(id: string): Promise<{ judge: Judge; channel: Channel }>;
  release(): Promise<void>;
}

interface Member {
  judge: Judge;
  channel: Channel;
  scheduler: Scheduler;
  health: Health;
  halt: Halt | null;
}

export class Pool implements JudgePool {
  private readonly members = new Map<string, Member>();
  private readonly schedulers = new Map<string, Scheduler>();
  private readonly closing = new AbortController();
  private readonly signals = new WeakMap<AbortSignal, AbortSignal>();

  private constructor(private readonly options: PoolOptions) {}

  static async open(ids: string[], options: PoolOptions): Promise<Pool> {
    const pool = new Pool(options);
    for (const id of new Set(ids)) await pool.admit(id);
    return pool;
  }

  async ask<T>(id: string, request: ModelRequest, options: AskOptions<T>): Promise<Outcome<T> | Halt> {
    const signal = this.untilClosed(options.signal);
    const attempts = new RequestAttempts(
      this.member(id).judge,
      request,
      options.read,
      this.options.maxRetries,
      this.options.timeouts,
    );
    const wait = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
    for (let retry = false; ; retry = true) {
      signal.throwIfAborted();
      const { halt, scheduler } = this.member(id);
      if (halt) return halt;
      const slot = await scheduler.acquire(id, signal, retry);
      if (!slot) continue;
      let step: Outcome<T> | Halt | Retry;
      try {
        await options.beforeSend();
        signal.throwIfAborted();
        step = await this.attempt(id, request, attempts, slot, signal);
        if (step.type === 'reply' || step.type === 'failure') await options.keep(step);
        if (step.type !== 'retry') return step;
        if (step.holdSlot) await wait(step.afterMs);
      } finally {
        slot.release();
      }
      if (!step.holdSlot && step.afterMs > 0) await wait(step.afterMs);
    }
  }

  adaptations(id: string): string[] {
    return [...(this.member(id).channel.learned ?? [])];
  }

  async revive(): Promise<void> {
    for (const [id, member] of [...this.members]) {
      try {
        await this.admit(id);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.halt(member, { type: 'halt', reason: error.text });
      }
    }
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.options.release();
  }

  private async admit(id: string): Promise<void> {
    const { judge, channel } = await this.options.connect(id);
    // The run counts votes by model, so one that changes under it would be asked in vain.
    const before = this.members.get(id)?.judge.model;
    if (before !== undefined && before !== judge.model) throw new UserError(haltMessages.modelChanged);
    const concurrency = Math.min(this.options.concurrency, channel.concurrency ?? Number.POSITIVE_INFINITY);
    const scheduler = this.schedulers.get(channel.endpoint) ?? new Scheduler(concurrency);
    this.schedulers.set(channel.endpoint, scheduler);
    this.members.set(id, { judge, channel, scheduler, health: new Health(this.options.timeouts), halt: null });
  }

  private member(id: string): Member {
    const member = this.members.get(id);
    if (!member) throw new UserError(setupMessages.unknownJudge(id));
    return member;
  }

  private async attempt<T>(
    id: string,
    request: ModelRequest,
    attempts: RequestAttempts<T>,
    slot: Slot,
    signal: AbortSignal,
  ): Promise<Outcome<T> | Halt | Retry> {
    const member = this.member(id);
    if (member.halt) return member.halt;
    const started = performance.now();
    const attempt = await member.health.watch(attempts, member.channel.send(request, attempts.history, signal));
    const step = attempts.next(attempt, {
      judge: member.judge,
      latencyMs: performance.now() - started,
      slot,
      health: member.health,
    });
    if (step.type !== 'halt') return step;
    // A request that left before the judge was revived says nothing about its new settings.
    if (member !== this.member(id)) return { type: 'retry', afterMs: 0, holdSlot: false };
    return this.halt(member, step);
  }

  /** The first reason stands, so the user is told one thing, once. */
  private halt(member: Member, halt: Halt): Halt {
    member.halt ??= halt;
    member.scheduler.dismiss(member.judge.id);
    return member.halt;
  }

  private untilClosed(signal: AbortSignal): AbortSignal {
    const known = this.signals.get(signal);
    if (known) return known;
    const either = new AbortController();
    setMaxListeners(0, either.signal, this.closing.signal);
    for (const source of [signal, this.closing.signal]) {
      if (source.aborted) either.abort(source.reason);
      else source.addEventListener('abort', () => either.abort(source.reason), { once: true });
    }
    this.signals.set(signal, either.signal);
    return either.signal;
  }
}
