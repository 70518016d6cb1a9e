import { type RunOptions, type RunStatus, sameOptions } from '../../../shared/api/runs';
import { categoryNamer } from '../../../shared/categories';
import { entry, sumOf } from '../../../shared/collections';
import { toProblem, UserError } from '../../../shared/errors';
import { runMessages } from '../../../shared/messages/runs';
import type { AnswerRecord } from '../../../shared/model';
import { hasVoted } from '../../../shared/panel';
import { canonical } from '../../../shared/setup';
import { distinctTexts, joinTexts } from '../../../shared/text';
import type { JudgeDescription, JudgePool, ModelReply, Outcome } from '../judges/contract';
import type { OpenReview } from '../review/open-review';
import type { Task, WrittenRequest } from './contract';
import { GENERATION } from './generate-answer';
import { GroupCommit } from './group-commit';
import { connectionOf, Lane } from './lane';
import { endingEvenly } from './order';
import { Pause } from './pause';
import { askedIn, checkPrices, type Plan, type Planning } from './plan';
import { carriedOn } from './progress';
import { requestFor, saveReply, stepOf } from './requests';
import type { Usage } from './spending';
import { addUsage, expectedUse, totalSpending } from './spending';
import { saveOptions, saveStatus } from './stored-runs';

const REPORT_INTERVAL_MS = 400;

/** Ends a task that is to be tried again later: its recipient has halted, or the budget has no room for it. */
class Postponed extends Error {}

export interface RunParts {
  id: number;
  review: OpenReview;
  pool: JudgePool;
  planning: Planning;
  plan: Plan;
  /** Where the run stood, if it is being continued. */
  earlier: RunStatus | null;
  report(status: RunStatus, options: RunOptions): void;
}

type Budgets = Pick<RunOptions, 'budget' | 'tokenBudget'>;

const budgetsOf = ({ budget, tokenBudget }: RunOptions): Budgets => ({ budget, tokenBudget });

type Ending = Pick<RunStatus, 'state' | 'problem' | 'stoppedBy'>;

const keyOf = ({ step, recipient, answerId, claimIds }: Task): string => `${step} ${answerId} ${claimIds} ${recipient}`;

/** One run, for any method: it takes tasks from each recipient's lane, and saves every reply as it arrives. */
export class Run {
  readonly ended: Promise<RunStatus>;
  private readonly parts: Omit<RunParts, 'plan'> & Pick<Plan, 'warnings' | 'otherSetup' | 'change'>;
  private readonly lanes = new Map<string, Lane>();
  /** A task is begun once in a run, however many others find it due. One that failed waits for the next run. */
  private readonly seen = new Set<string>();
  private readonly pending = new Map<number, Set<Task>>();
  private readonly blocked = new Map<string, number>();
  private readonly categoryName = categoryNamer();
  private readonly commit: GroupCommit;
  private readonly pausing = new Pause();
  private readonly asked: string[];
  private budgets: Budgets;
  /** The requests made when the budget first had no room; null while it has. */
  private budgetFullAt: number | null = null;
  private ending: Ending | null = null;
  private final: RunStatus | null = null;
  private endedBy: 'closing' | 'cancelled' | 'successor' | null = null;
  private whenIdle = (): void => undefined;

  constructor({ plan, ...parts }: RunParts) {
    const { tasks, warnings, otherSetup, change } = plan;
    this.asked = askedIn(plan);
    this.budgets = budgetsOf(parts.planning.options);
    this.parts = { ...parts, warnings, otherSetup, change };
    this.commit = new GroupCommit(parts.review, ({ db }) => saveStatus(db, this.status()));
    for (const task of tasks) this.lane(task.recipient);
    this.add(endingEvenly(tasks, parts.planning.options.concurrency));
    this.store();
    this.ended = this.carryOut();
  }

  get active(): boolean {
    return this.final === null;
  }

  get options(): RunOptions {
    return { ...this.parts.planning.options, ...this.budgets };
  }

  status(): RunStatus {
    if (this.final) return this.final;
    const { id, earlier, warnings, otherSetup } = this.parts;
    const lanes = [...this.lanes.values()];
    const { workingMs } = this.pausing;
    const judges = carriedOn(
      earlier?.judges ?? [],
      lanes.map((lane) => lane.progress(workingMs)),
    );
    const doneNow = sumOf(lanes, (lane) => lane.done);
    const left = sumOf(lanes, (lane) => (lane.halted ? 0 : lane.left));
    const foreseeable = doneNow > 0 && judges.every(({ silentMs }) => silentMs === undefined);
    return {
      ...{ id, warnings, otherSetup, judges },
      state: this.pausing.on ? 'paused' : 'running',
      problem: null,
      stoppedBy: null,
      done: sumOf(judges, (judge) => judge.done),
      total: sumOf(judges, (judge) => judge.total),
      elapsedMs: (earlier?.elapsedMs ?? 0) + workingMs,
      perMinute: (doneNow * 60_000) / Math.max(workingMs, 1),
      remainingMs: foreseeable ? (left * workingMs) / doneNow : null,
      blocked: [...this.blocked].map(([category, count]) => ({ category, count })),
      ...totalSpending(judges),
    };
  }

  pause(): void {
    if (!this.ending) this.pausing.begin();
  }

  /** Whether it is under way, and was planned for these options (budgets apart) and the models and prices set up now. */
  canResumeWith(options: RunOptions): boolean {
    const planned = (judge: JudgeDescription | null): string => canonical([judge?.model ?? null, judge?.price ?? null]);
    const unchanged = (lane: Lane): boolean => planned(lane.judge) === planned(this.presentJudge(lane));
    return (
      !this.ending &&
      !options.withdraw?.some((id) => this.lanes.has(id)) &&
      sameOptions({ ...options, ...this.budgets }, this.options) &&
      [...this.lanes.values()].every(unchanged)
    );
  }

  /** A budget is no part of the plan, so the requests in flight go on. */
  takeBudgets(options: RunOptions): void {
    const { id, review, planning } = this.parts;
    const changed = { ...this.options, ...budgetsOf(options) };
    if (sameOptions(changed, this.options)) return;
    checkPrices(this.asked, { ...planning, options: changed }, this.parts.earlier?.judges);
    saveOptions(review, changed, id);
    this.budgets = budgetsOf(options);
    this.budgetFullAt = null;
  }

  async resume(): Promise<void> {
    if (this.ending) return;
    const present = new Map([...this.lanes.values()].map((lane) => [lane, this.presentConnection(lane)]));
    await this.parts.pool.revive();
    for (const [lane, connection] of present) {
      lane.halted = connection === null ? runMessages.judgeRemoved : null;
      if (connection === lane.connection) continue;
      // A request that hangs at the old address would keep its place until it timed out.
      lane.abandonRequests(new Postponed());
      lane.connection = connection ?? lane.connection;
    }
    this.pausing.end();
    this.advance();
  }

  cancel(cause: 'closing' | 'cancelled'): void {
    if (!this.ending) this.endedBy = cause;
    this.end({ state: 'cancelled', problem: null, stoppedBy: null });
  }

  /** Ends without a word to listeners, since the run goes on under a new plan. */
  async handOver(): Promise<void> {
    if (!this.ending) this.endedBy = 'successor';
    this.end({ state: 'stopped', problem: null, stoppedBy: null });
    await this.ended;
  }

  private async carryOut(): Promise<RunStatus> {
    const report = (): void => {
      this.commit.announce();
      if (this.active) this.parts.change.check();
      if (this.endedBy !== 'successor') this.parts.report(this.status(), this.options);
    };
    const reporting = setInterval(() => {
      for (const lane of this.lanes.values()) if (lane.left > 0) this.haltIfChanged(lane);
      report();
    }, REPORT_INTERVAL_MS);
    await new Promise<void>((resolve) => {
      this.whenIdle = resolve;
      this.advance();
    });
    clearInterval(reporting);
    await this.parts.pool.close();
    this.parts.warnings = [...this.parts.warnings, ...(await this.parts.change.end(this.ending?.state))];
    // Closing a review is no wish to cancel its run. Stored as under way, it is read back as interrupted.
    if (this.endedBy === 'closing') this.store();
    this.final = { ...this.status(), ...this.ending, remainingMs: null };
    if (this.endedBy !== 'closing') this.store();
    report();
    return this.final;
  }

  private store(): void {
    try {
      saveStatus(this.parts.review.store.db, this.status());
    } catch (error) {
      // On a full disk the run keeps the status that was saved with its last reply.
      if (!(error instanceof UserError)) throw error;
    }
  }

  private lane(recipient: string): Lane {
    return entry(this.lanes, recipient, () => new Lane(this.parts.planning.describe(recipient)));
  }

  /** They are taken in this order, before any that were added earlier. */
  private add(tasks: readonly Task[]): void {
    for (const task of tasks.toReversed()) {
      if (this.seen.has(keyOf(task))) continue;
      this.seen.add(keyOf(task));
      entry(this.pending, task.answerId, () => new Set<Task>()).add(task);
      this.lane(task.recipient).put(task);
    }
  }

  private end(ending: Ending): void {
    this.ending ??= ending;
    for (const lane of this.lanes.values()) lane.abandonRequests();
    this.pausing.end();
    this.advance();
  }

  private advance(): void {
    const lanes = [...this.lanes.values()];
    if (!this.ending && this.budgetFullAt === null) for (const lane of lanes) this.fill(lane);
    if (lanes.some((lane) => lane.active > 0)) return;

    // Requests in flight may have used less than was reserved for them, which leaves room for more.
    if (!this.ending && this.budgetFullAt !== null && this.budgetFullAt < this.requestsMade()) {
      this.budgetFullAt = null;
      this.advance();
      return;
    }
    const stoppedBy =
      this.budgetFullAt === null ? null : toProblem(new UserError(runMessages.budgetReached, 'stopped'));
    const problems = distinctTexts([
      ...lanes.flatMap(({ halted }) => halted ?? []),
      ...(stoppedBy ? [stoppedBy.text] : []),
    ]);
    this.ending ??=
      problems.length > 0
        ? { state: 'stopped', problem: joinTexts(problems, '\n'), stoppedBy }
        : { state: 'finished', problem: null, stoppedBy };
    this.whenIdle();
  }

  private fill(lane: Lane): void {
    while (lane.active < this.parts.planning.options.concurrency) {
      const task = lane.take(this.pausing.workingMs);
      if (!task) return;
      void this.perform(lane, task);
    }
  }

  private async perform(lane: Lane, task: Task): Promise<void> {
    const { planning, review } = this.parts;
    const read = (claimIds?: number[]): AnswerRecord => planning.view(review.store.record(task.answerId, claimIds));
    try {
      // After a turn, so that whoever is filling the lanes finishes first.
      await Promise.resolve();
      const record = read(stepOf(planning.planner, task).needsOnlyItsClaims ? task.claimIds : undefined);
      await this.answer(lane, task, record, () => lane.finish(task));
      lane.finish(task);
      const pending = this.pending.get(task.answerId) ?? new Set();
      pending.delete(task);
      this.add(stepOf(planning.planner, task).next?.(task, { read, pending: [...pending] }, planning) ?? []);
    } catch (error) {
      lane.put(task);
      // A judge can be removed while its request is being written. That halts the judge, and not the whole run.
      const judgeIsGone = error instanceof UserError && this.haltIfChanged(lane);
      if (!(error instanceof Postponed || judgeIsGone)) {
        const stoppedBy = toProblem(error);
        this.end({ state: 'stopped', problem: stoppedBy.text, stoppedBy });
      }
    }
    lane.release(task);
    this.advance();
  }

  /** Asks until all that the task is about has a reply or a recorded failure. */
  private async answer(lane: Lane, task: Task, record: AnswerRecord, whenWhole?: () => void): Promise<void> {
    const { planning } = this.parts;
    this.checkConnection(lane);
    const request = await requestFor(planning.planner, task, record, planning);
    if (request === null) return;
    if ('repeat' in request) return this.commit.write(task.answerId, (store) => store.repeatVote(request.repeat));
    let remainder: Task[] = [];
    const outcome = await this.ask(lane, request, record, (saved) => {
      remainder = stepOf(planning.planner, task).remainder?.(request, saved) ?? [];
      // Now, so that the progress which is stored with this reply counts it.
      if (remainder.length === 0) whenWhole?.();
    });
    for (const smaller of remainder) await this.answer(lane, smaller, record);
    if (outcome.type === 'reply' || remainder.length > 0) return;
    const items = request.ask.ids?.length ?? 1;
    const category = this.categoryName(record.case.category);
    const stands = planning.setups.replacesVotes && this.hasEarlierVotes(task, record);
    lane.countFailure(stands ? joinTexts([outcome.reason, runMessages.earlierVoteCounts]) : outcome.reason, items);
    if (task.step === GENERATION) lane.unanswered += items;
    if (outcome.kind === 'filtered') this.blocked.set(category, (this.blocked.get(category) ?? 0) + items);
  }

  private hasEarlierVotes({ claimIds, recipient }: Task, { answer }: AnswerRecord): boolean {
    const { items } = this.parts.review.assess(answer.id).assessment;
    const voted = items.filter(({ votes }) => hasVoted(votes, recipient)).map(({ claim }) => claim.id);
    return claimIds.length > 0 && claimIds.every((id) => voted.includes(id));
  }

  /** Null once its model has been removed. */
  private presentJudge({ judge }: Lane): JudgeDescription | null {
    try {
      return this.parts.planning.describe(judge.id);
    } catch (error) {
      if (error instanceof UserError) return null;
      throw error;
    }
  }

  private presentConnection(lane: Lane): string | null {
    const judge = this.presentJudge(lane);
    return judge && connectionOf(judge);
  }

  private haltIfChanged(lane: Lane): boolean {
    const present = this.presentConnection(lane);
    if (present === lane.connection) return false;
    lane.halted ??= present === null ? runMessages.judgeRemoved : runMessages.judgeChanged;
    return true;
  }

  /** No text goes to an address that is no longer set up, and no vote is recorded under settings that were not sent. */
  private checkConnection(lane: Lane, madeFor = lane.connection): void {
    if (this.haltIfChanged(lane) || lane.connection !== madeFor) throw new Postponed();
  }

  private awaitsReplies(answerId: number): boolean {
    return [...(this.pending.get(answerId) ?? [])].some((task) => !this.lane(task.recipient).hasFinished(task));
  }

  private requestsMade(): number {
    return sumOf(this.lanes.values(), (lane) => lane.used.requests);
  }

  private overBudget(): boolean {
    const { budget = Number.POSITIVE_INFINITY, tokenBudget = Number.POSITIVE_INFINITY } = this.budgets;
    const spending = [
      ...(this.parts.earlier?.judges ?? []),
      ...[...this.lanes.values()].map((lane) => lane.committed()),
    ];
    return (
      sumOf(spending, ({ cost }) => cost ?? 0) > budget ||
      sumOf(spending, ({ inputTokens, outputTokens }) => inputTokens + outputTokens) > tokenBudget
    );
  }

  private async ask(
    lane: Lane,
    request: WrittenRequest,
    record: AnswerRecord,
    beforeSaving: (outcome: Outcome<unknown>) => void,
  ): Promise<Outcome<unknown>> {
    const { id: runId, pool, planning } = this.parts;
    const { task, ask } = request;
    const madeFor = lane.connection;
    const { signal } = lane;
    let reservation: Usage | null = null;
    const release = (): void => {
      if (reservation) lane.reserved = addUsage(lane.reserved, reservation, -1);
      reservation = null;
    };
    const beforeSend = async (): Promise<void> => {
      await this.pausing.wait();
      signal.throwIfAborted();
      this.checkConnection(lane, madeFor);
      if (reservation) return;
      reservation = expectedUse(task.recipient, ask);
      lane.reserved = addUsage(lane.reserved, reservation);
      if (!this.overBudget()) return;
      release();
      this.budgetFullAt ??= this.requestsMade();
      throw new Postponed();
    };
    const read = (reply: ModelReply): unknown => stepOf(planning.planner, task).read(request, reply);
    const keep = (outcome: Outcome<unknown>): Promise<void> => {
      release();
      lane.heard(this.pausing.workingMs);
      lane.used = addUsage(lane.used, outcome.call);
      beforeSaving(outcome);
      return this.commit.write(
        task.answerId,
        (store) => saveReply(store, planning.planner, { request, outcome, runId, record }),
        this.awaitsReplies(task.answerId),
      );
    };

    try {
      if (this.ending) throw new Postponed();
      const outcome = await pool.ask(task.recipient, ask, { signal, read, beforeSend, keep });
      if (outcome.type !== 'halt') return outcome;
      if (!this.haltIfChanged(lane)) lane.halted = outcome.reason;
      throw new Postponed();
    } finally {
      // A provider charges for a request that we stop waiting for, and never tells us how much.
      if (reservation && signal.aborted) lane.used = addUsage(lane.used, reservation);
      release();
    }
  }
}
