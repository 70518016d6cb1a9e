import { setMaxListeners } from 'node:events';
import type { RunOptions, RunStatus } from '../../../shared/api/runs';
import { sumOf } from '../../../shared/collections';
import { toProblem } from '../../../shared/errors';
import { runMessages } from '../../../shared/messages/runs';
import { joinTexts, type Text } from '../../../shared/text';
import type { JudgeDescription, JudgePool, Outcome } from '../judges/contract';
import type { OpenReview } from '../review/open-review';
import { hashOf } from '../store/hash';
import type { Question, RunContext, Work } from './contract';
import { addUsage, expectedUse, totalSpending, type Usage } from './estimate';
import { GroupCommit } from './group-commit';
import { Lane } from './lane';
import { endingEvenly } from './order';
import { Pause } from './pause';

const REPORT_INTERVAL_MS = 400;

/** Ends a piece of work that is to be tried again: its judge halted, or the budget has no room for it. */
class PutOff extends Error {}

export interface RunSetup {
  review: OpenReview;
  pool: JudgePool;
  options: RunOptions;
  work: Work[];
  warnings: Text[];
  describe(judge: string): JudgeDescription;
  report(status: RunStatus): void;
}

type Ending = Pick<RunStatus, 'state' | 'problem'>;

/** One run, for any method: it draws work from each judge's lane, and saves every reply as it arrives. */
export class Run {
  readonly ended: Promise<RunStatus>;
  private readonly setup: Omit<RunSetup, 'work'>;
  private readonly lanes = new Map<string, Lane>();
  private readonly blocked = new Map<string, number>();
  private readonly commit: GroupCommit;
  private readonly pausing = new Pause();
  private readonly abort = new AbortController();
  private readonly context: RunContext;
  private asking = 0;
  /** The requests made when the budget first had no room; null while it has. */
  private budgetFullAt: number | null = null;
  private ending: Ending | null = null;
  private final: RunStatus | null = null;
  private whenIdle = (): void => undefined;

  constructor({ work, ...setup }: RunSetup) {
    this.setup = setup;
    this.commit = new GroupCommit(setup.review);
    setMaxListeners(0, this.abort.signal);
    this.context = {
      read: (answerId) => setup.review.store.record(answerId),
      ask: (question) => this.ask(question),
      write: (answerId, save) => this.commit.write(answerId, save),
      reportFailure: (judge, answerId, { kind, reason }, items) => {
        this.lane(judge).countFailure(reason, items);
        if (kind !== 'filtered') return;
        const { category } = setup.review.store.record(answerId).case;
        this.blocked.set(category, (this.blocked.get(category) ?? 0) + items);
      },
      add: (added) => {
        this.lane(added.judge).put(added);
        // Later, since it may be called inside the transaction that saves what the new work will read.
        queueMicrotask(() => this.advance());
      },
    };
    for (const piece of work) this.lane(piece.judge);
    for (const piece of endingEvenly(work, setup.options.concurrency).toReversed()) this.lane(piece.judge).put(piece);
    this.ended = this.carryOut();
  }

  get active(): boolean {
    return this.final === null;
  }

  status(): RunStatus {
    if (this.final) return this.final;
    const lanes = [...this.lanes.values()];
    const judges = lanes.map((lane) => lane.progress());
    const done = sumOf(judges, (judge) => judge.done);
    const total = sumOf(judges, (judge) => judge.total);
    const left = sumOf(lanes, (lane) => (lane.halted ? 0 : lane.active + lane.waiting));
    const elapsedMs = this.pausing.workingMs;
    return {
      state: this.pausing.on ? 'paused' : 'running',
      problem: null,
      warnings: this.setup.warnings,
      done,
      total,
      elapsedMs,
      perMinute: (done * 60_000) / Math.max(elapsedMs, 1),
      remainingMs: done === 0 ? null : (left * elapsedMs) / done,
      judges,
      blocked: [...this.blocked].map(([category, count]) => ({ category, count })),
      ...totalSpending(judges),
    };
  }

  pause(): void {
    if (!this.ending) this.pausing.begin();
  }

  async resume(): Promise<void> {
    if (this.ending) return;
    const halted = [...this.lanes.values()].filter((lane) => lane.halted);
    if (halted.length > 0) await this.setup.pool.revive();
    for (const lane of halted) lane.halted = null;
    this.pausing.end();
    this.advance();
  }

  cancel(): void {
    this.end({ state: 'cancelled', problem: null });
  }

  private async carryOut(): Promise<RunStatus> {
    const report = (): void => {
      this.commit.announce();
      this.setup.report(this.status());
    };
    const reporting = setInterval(report, REPORT_INTERVAL_MS);
    await new Promise<void>((resolve) => {
      this.whenIdle = resolve;
      this.advance();
    });
    clearInterval(reporting);
    await this.setup.pool.close();
    this.final = { ...this.status(), ...this.ending, remainingMs: null };
    report();
    return this.final;
  }

  private lane(judge: string): Lane {
    const lane = this.lanes.get(judge) ?? new Lane(this.setup.describe(judge));
    this.lanes.set(judge, lane);
    return lane;
  }

  private end(ending: Ending): void {
    this.ending ??= ending;
    this.abort.abort();
    this.pausing.end();
    this.advance();
  }

  private advance(): void {
    const lanes = [...this.lanes.values()];
    if (!this.ending && this.budgetFullAt === null) for (const lane of lanes) this.fill(lane);
    if (this.asking > 0 || lanes.some((lane) => lane.active > 0)) return;

    // Requests in flight may have used less than was reserved for them, which leaves room for more.
    if (!this.ending && this.budgetFullAt !== null && this.budgetFullAt < this.requestsMade()) {
      this.budgetFullAt = null;
      this.advance();
      return;
    }
    const halts = new Map(lanes.flatMap(({ halted }) => (halted ? [[halted.en, halted] as const] : [])));
    const problems: Text[] = [...halts.values(), ...(this.budgetFullAt === null ? [] : [runMessages.budgetReached])];
    this.ending ??=
      problems.length > 0
        ? { state: 'stopped', problem: joinTexts(problems, '\n') }
        : { state: 'finished', problem: null };
    this.whenIdle();
  }

  private fill(lane: Lane): void {
    while (lane.active < this.setup.options.concurrency) {
      const work = lane.take();
      if (!work) return;
      lane.active += 1;
      void this.perform(lane, work);
    }
  }

  private async perform(lane: Lane, work: Work): Promise<void> {
    try {
      await Promise.resolve().then(() => work.run(this.context));
      lane.done += 1;
    } catch (error) {
      lane.put(work);
      if (error instanceof PutOff) lane.halted ??= this.lanes.get(error.message)?.halted ?? null;
      else this.end({ state: 'stopped', problem: toProblem(error).text });
    }
    lane.active -= 1;
    this.advance();
  }

  private requestsMade(): number {
    return sumOf(this.lanes.values(), (lane) => lane.used.requests);
  }

  private overBudget(): boolean {
    const { budget = Number.POSITIVE_INFINITY, tokenBudget = Number.POSITIVE_INFINITY } = this.setup.options;
    const { cost, inputTokens, outputTokens } = totalSpending([...this.lanes.values()].map((lane) => lane.committed()));
    return (cost ?? 0) > budget || inputTokens + outputTokens > tokenBudget;
  }

  private async ask<T>({ judge, answerId, promptVersion, request, save }: Question<T>): Promise<Outcome<T>> {
    const lane = this.lane(judge);
    const { signal } = this.abort;
    let reservation: Usage | null = null;
    const release = (): void => {
      if (reservation) lane.reserved = addUsage(lane.reserved, reservation, -1);
      reservation = null;
    };
    const beforeSend = async (): Promise<void> => {
      await this.pausing.wait();
      signal.throwIfAborted();
      if (reservation) return;
      reservation = expectedUse(judge, request);
      lane.reserved = addUsage(lane.reserved, reservation);
      if (!this.overBudget()) return;
      release();
      this.budgetFullAt ??= this.requestsMade();
      throw new PutOff();
    };
    const keep = (outcome: Outcome<T>): Promise<void> => {
      release();
      lane.used = addUsage(lane.used, outcome.call);
      const call = { ...outcome.call, answerId, promptVersion, promptHash: hashOf(request.prompt) };
      const kind = outcome.type === 'reply' ? 'reply' : outcome.kind;
      return this.commit.write(answerId, (store) => save(outcome, store, store.addCall({ ...call, outcome: kind })));
    };

    this.asking += 1;
    try {
      const outcome = await this.setup.pool.ask(judge, request, { signal, beforeSend, keep });
      if (outcome.type !== 'halt') return outcome;
      lane.halted = outcome.reason;
      throw new PutOff(judge);
    } finally {
      release();
      this.asking -= 1;
      setImmediate(() => this.advance());
    }
  }
}
