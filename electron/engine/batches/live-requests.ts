import type { Spending } from '../../../shared/api/runs';
import { groupBy } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { batchMessages } from '../../../shared/messages/batches';
import { joinTexts } from '../../../shared/text';
import type { JudgePool, Outcome } from '../judges/contract';
import type { Task, WrittenRequest } from '../runs/contract';
import { GroupCommit } from '../runs/group-commit';
import type { Planning } from '../runs/plan';
import { saveReply, stepOf } from '../runs/requests';
import { expectedUse } from '../runs/spending';
import { charge, reserveFor, withinBudget } from './allowance';
import { noteOutcome } from './intake';
import type { Ledger } from './ledger';
import { bodyKeyOf, requestOf } from './request-file';

/** A request may fail for its own words, so a body is given up only after several. */
const MOST_TRIALS = 3;

/** The live requests of a batch run: the one that tries out each model, and all for a model with no batch service. */
export class LiveRequests {
  made = 0;
  /** The budget had no room for one. */
  overBudget = false;
  private readonly reserved = new Set<Spending>();
  private readonly commit: GroupCommit;

  constructor(
    private readonly ledger: Ledger,
    private readonly planning: Planning,
    private readonly pool: JudgePool,
    private readonly signal: AbortSignal,
  ) {
    this.commit = new GroupCommit(ledger.review, () => undefined);
  }

  /** A batch shows a refused parameter only hours later, so each sort of request is first sent once, live. */
  async tryOut(tasks: Task[]): Promise<void> {
    const { ledger, planning } = this;
    for (const alike of groupBy(tasks, ({ recipient, step }) => `${step} ${recipient}`).values()) {
      for (const [trial, task] of alike.slice(0, MOST_TRIALS).entries()) {
        const made = await requestOf(ledger.review, planning, task);
        if (!made) continue;
        const key = bodyKeyOf(planning.describe(task.recipient), made.request.ask);
        if (ledger.get('batch-body', key)) break;
        const outcome = await this.ask(made.request, key);
        if (!outcome) return;
        if (outcome.type === 'failure' && trial === MOST_TRIALS - 1 && !ledger.get('batch-body', key)) {
          throw new UserError(joinTexts([batchMessages.firstRequestFailed(task.recipient), outcome.reason]), 'stopped');
        }
      }
    }
  }

  async askAll(tasks: Task[]): Promise<void> {
    const { ledger, planning } = this;
    const work = async (queue: Task[]): Promise<void> => {
      for (let task = queue.pop(); task && !this.overBudget; task = queue.pop()) {
        const made = await requestOf(ledger.review, planning, task);
        if (made) await this.ask(made.request);
        if (this.made % 20 === 0) this.commit.announce();
      }
    };
    const queues = [...groupBy(tasks.toReversed(), ({ recipient }) => recipient).values()];
    const workers = queues.flatMap((queue) => Array.from({ length: planning.options.concurrency }, () => work(queue)));
    // All must have ended before a fault is passed on, so that none writes to a review that has been closed.
    for (const ended of await Promise.allSettled(workers)) if (ended.status === 'rejected') throw ended.reason;
  }

  /** Null where the budget has no room. */
  private async ask(request: WrittenRequest, bodyKey?: string): Promise<Outcome<unknown> | null> {
    const { ledger, planning, pool, signal } = this;
    const { task, ask } = request;
    const judge = planning.describe(task.recipient);
    const expected = expectedUse(judge.id, ask);
    const run = ledger.get('batch-run');
    const reserve = run && reserveFor(run, judge, 'live', expected);
    const waiting = ledger.waiting().map(({ reserved }) => reserved);
    if (!reserve || !withinBudget(run, [...waiting, ...this.reserved, reserve])) {
      this.overBudget = true;
      return null;
    }
    const keep = (outcome: Outcome<unknown>): Promise<void> =>
      this.commit.write(task.answerId, (store) => {
        saveReply(store, planning.planner, { request, outcome, runId: null });
        ledger.changeRun((present) => {
          if (outcome.call.inputTokens > 0) charge(present, judge, 'live', outcome.call, expected);
          noteOutcome(ledger, present, planning.planner, request, outcome);
        });
        const taken = outcome.type === 'reply' || outcome.kind === 'unreadable';
        if (bodyKey && taken) ledger.set('batch-body', bodyKey, pool.adaptations(judge.id));
      });
    this.reserved.add(reserve);
    try {
      const outcome = await pool.ask(judge.id, ask, {
        signal,
        keep,
        read: (reply) => stepOf(planning.planner, task).read(request, reply),
        beforeSend: () => Promise.resolve(),
      });
      if (outcome.type === 'halt') throw new UserError(outcome.reason, 'stopped');
      this.made += 1;
      return outcome;
    } finally {
      this.reserved.delete(reserve);
    }
  }
}
