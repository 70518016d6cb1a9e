import { existsSync } from 'node:fs';
import type { RunOptions } from '../../../shared/api/runs';
import { groupBy } from '../../../shared/collections';
import { toProblem, UserError } from '../../../shared/errors';
import { batchMessages as messages } from '../../../shared/messages/batches';
import { runMessages } from '../../../shared/messages/runs';
import { refuseIfLocked } from '../review/local-only';
import type { Task } from '../runs/contract';
import { askedIn } from '../runs/plan';
import type { RunServices } from '../runs/services';
import { hashOf } from '../store/hash';
import type { BatchRun, Ledger } from './ledger';
import { LiveRequests } from './live-requests';
import { ProviderFault } from './provider';
import { affordable, beginRound, beginRun, dueTasks, finishRun, planRound, type Round, sentFor } from './round';
import { SentBatches, stop } from './sent-batches';

/** Rounds follow each other with nobody watching, so there is an end to them whatever goes wrong. */
const MOST_ROUNDS = 40;

/** Asking through batch services, round after round. It keeps nothing in memory between looks. */
export class ServiceRun {
  private readonly batches: SentBatches;

  constructor(
    private readonly ledger: Ledger,
    private readonly context: RunServices,
    private readonly signal: AbortSignal,
  ) {
    this.batches = new SentBatches(ledger, context, signal);
  }

  async start(options: RunOptions): Promise<void> {
    const { ledger, context } = this;
    const copy = this.copyError();
    if (copy && ledger.waiting().length > 0) throw copy;
    if (copy) ledger.remove('batch');
    await this.followAll();
    const round = await planRound(ledger, options, context);
    const judges = askedIn(round.plan);
    const live = judges.filter((id) => !round.planning.describe(id).batch).join(', ');
    if (judges.length > 0) refuseIfLocked(ledger.review);
    if (live && judges.every((id) => !round.planning.describe(id).batch) && !ledger.presentRun()?.round) {
      throw new UserError(messages.noneCanBatch(live));
    }
    // The pool checks keys and addresses, so a run that cannot begin leaves the panel and the scores as they were.
    await (await context.judges.openPool(judges, options, ledger.review)).close();
    if (live) round.plan.warnings.push(messages.askedLive(live));
    const trouble = ledger.get('batch-run')?.trouble ?? null;
    const begun = await beginRound(ledger, round);
    beginRun(ledger, 'service', begun);
    ledger.changeRun((run) => (run.trouble = trouble));
    ledger.review.announce([]);
    await this.sendRounds(begun);
  }

  async collect(): Promise<void> {
    await this.followAll();
    const run = this.ledger.presentRun();
    if (run?.way === 'service' && !run.ended && run.unplanned && !this.copyError()) await this.sendRounds();
  }

  async cancel(forget: boolean): Promise<void> {
    const { ledger } = this;
    ledger.commit(() => {
      ledger.changeRun((run) => run.ended !== 'finished' && Object.assign(run, { ended: 'cancelled', problem: null }));
      for (const batch of ledger.waiting()) ledger.set('batch', batch.id, { cancel: 'wanted', ...batch });
    });
    await this.followAll();
    if (!forget) return;
    ledger.commit(() => {
      for (const { judge, remoteId, id } of ledger.batches())
        ledger.note(messages.forgotten(judge.host, remoteId ?? id));
      ledger.remove('batch');
      ledger.changeRun((run) => (run.trouble = null));
    });
  }

  /** A copy that collected would delete the original's replies, and both would send the next round. */
  private copyError(): UserError | null {
    const { ledger, context } = this;
    const place = ledger.presentRun()?.place;
    const isOriginal = (path: string): boolean =>
      path !== ledger.review.shownPath && hashOf(path) === place && existsSync(path);
    const original = context.app.recent().find(({ path }) => isOriginal(path));
    return original ? new UserError(messages.isCopy(original.path), 'stopped') : null;
  }

  /** One provider's fault holds up no other's batch. */
  private async followAll(): Promise<void> {
    const copy = this.copyError();
    let trouble: BatchRun['trouble'] = null;
    for (const batch of this.ledger.batches()) {
      try {
        if (copy) throw copy;
        await this.batches.follow(batch);
      } catch (error) {
        this.signal.throwIfAborted();
        if (!(error instanceof UserError)) throw error;
        trouble ??= { ...toProblem(error), passing: error instanceof ProviderFault && error.passing };
      }
    }
    if (trouble || this.ledger.get('batch-run')?.trouble) this.ledger.changeRun((run) => (run.trouble = trouble));
  }

  private async sendRounds(first?: Round): Promise<void> {
    const { ledger, context } = this;
    const askedLive = new Set<string>();
    try {
      for (let [round, again] = [first, true]; again; round = undefined) {
        const run = ledger.presentRun();
        if (!run || run.ended) return;
        round ??= await planRound(ledger, run.options, context);
        again = await this.sendRound(run, round, askedLive);
      }
      ledger.changeRun((run) => (run.unplanned = false));
    } catch (error) {
      this.signal.throwIfAborted();
      if (!(error instanceof UserError)) throw error;
      const passing = error instanceof ProviderFault && error.passing;
      if (passing) ledger.changeRun((run) => (run.trouble = { ...toProblem(error), passing }));
      else ledger.changeRun((run) => stop(run, error));
    }
  }

  /** Returns whether live replies came, which may have made more requests possible. */
  private async sendRound(run: BatchRun, round: Round, askedLive: Set<string>): Promise<boolean> {
    const { ledger, context, signal } = this;
    const { planning, plan } = round;
    // A model with a batch on its way is sent nothing more, which is what keeps any request from going twice.
    const busy = new Set(ledger.waiting().map(({ judge }) => judge.id));
    const keyOf = ({ step, recipient, answerId, claimIds }: Task): string =>
      `${step} ${answerId} ${claimIds} ${recipient}`;
    const due = sentFor(ledger, run, round, dueTasks(ledger, round, 'service')).filter(
      (task) => !busy.has(task.recipient) && !askedLive.has(keyOf(task)),
    );
    if (due.length === 0) {
      if (busy.size === 0) await this.finish(round);
      return false;
    }
    ledger.changeRun((present) => (present.left = plan.tasks.length));
    const tasks = affordable(ledger, run, round, due);
    const recipients = [...new Set(tasks.map(({ recipient }) => recipient))];
    const batching = recipients.map((id) => planning.describe(id)).filter(({ batch }) => batch);
    const inBatch = ({ recipient }: Task): boolean => batching.some(({ id }) => id === recipient);

    const pool = await context.judges.openPool(recipients, run.options, ledger.review);
    const live = new LiveRequests(ledger, planning, pool, signal);
    try {
      await live.tryOut(tasks.filter(inBatch));
      if (live.made > 0) return true;
      if (!live.overBudget) {
        const byJudge = groupBy(tasks, ({ recipient }) => recipient);
        for (const judge of batching) await this.batches.send(run, planning, judge, byJudge.get(judge.id) ?? []);
        if (batching.length > 0 && busy.size === 0) this.countRound();
        const others = tasks.filter((task) => !inBatch(task));
        await live.askAll(others);
        if (!live.overBudget) for (const task of others) askedLive.add(keyOf(task));
      }
    } finally {
      await pool.close();
    }
    if (live.made > 0) return true;
    if (ledger.waiting().length > 0) return false;
    if (live.overBudget || tasks.length < due.length) throw new UserError(runMessages.budgetReached, 'stopped');
    await this.finish(round);
    return false;
  }

  private countRound(): void {
    this.ledger.changeRun((run) => {
      run.round += 1;
      if (run.round % MOST_ROUNDS === 0) stop(run, messages.manyRounds);
    });
  }

  private async finish({ plan }: Round): Promise<void> {
    const { ledger } = this;
    // A new judge that has voted takes over, though a few of its requests may have failed for good.
    const hasVoted = (judge: string): boolean =>
      ledger.review.store.db.value('SELECT 1 FROM votes WHERE judge = ? AND value IS NOT NULL LIMIT 1', judge) === 1;
    if (ledger.review.store.meta('awaitedPanel') && askedIn(plan).every(hasVoted)) await plan.change.begin([]);
    finishRun(ledger, plan.tasks.length);
  }
}
