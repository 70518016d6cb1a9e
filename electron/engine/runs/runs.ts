import { randomUUID } from 'node:crypto';
import type { LatestRun, RunEvent, RunOptions, RunStatus } from '../../../shared/api/runs';
import { UserError } from '../../../shared/errors';
import { batchMessages } from '../../../shared/messages/batches';
import { reviewMessages } from '../../../shared/messages/engine';
import type { Text } from '../../../shared/text';
import type { OpenReview } from '../review/open-review';
import { batchFact, hasWaitingBatch } from '../store/batches';
import { Holds } from './holds';
import { addMissingAnswers, askedIn, checkPrices, planningFor, planRun } from './plan';
import { inPresentCurrencies } from './progress';
import { Run, type RunParts } from './run';
import type { RunServices } from './services';
import { readRuns, saveOptions } from './stored-runs';
import { Trials } from './trials';

export interface RunRequest {
  options: RunOptions;
  /** Whether to go on with the last run, if that one did not finish. */
  continuing: boolean;
}

/** A method's own asking of models, such as drafting. Like a run, it ends before its review is closed or replaced. */
export interface OtherWork {
  readonly active: boolean;
  end(): Promise<void>;
}

async function prepare(
  review: OpenReview,
  { options, continuing }: RunRequest,
  context: RunServices,
  report: RunParts['report'],
): Promise<Run> {
  const planning = await planningFor(review, options, context);
  let plan = await planRun(review, planning);
  const judges = askedIn(plan);
  const last = continuing ? readRuns(review.store.db).at(-1)?.status : undefined;
  const earlier =
    last && last.state !== 'finished'
      ? inPresentCurrencies(
          last,
          judges.map((id) => planning.describe(id)),
        )
      : null;
  checkPrices(judges, planning, earlier?.judges);

  // The pool checks keys and addresses, so a run that cannot begin leaves the panel and the scores as they were.
  const pool = await context.judges.openPool(judges, options, review);
  try {
    const { change, warnings } = plan;
    await change.begin(judges);
    if (await addMissingAnswers(review, planning.generated)) {
      plan = { ...(await planRun(review, planning)), change, warnings };
    }
    const { repeats } = plan;
    if (repeats.length > 0) await review.writeMany((store) => repeats.forEach(store.repeatVote, store));
    const id = saveOptions(review, options, earlier?.id ?? null);
    return new Run({ id, review, pool, planning, plan, earlier, report });
  } catch (error) {
    await pool.close();
    throw error;
  }
}

/** Each open review's latest run. A review has at most one going on. */
export class Runs {
  readonly otherWork = new WeakMap<OpenReview, OtherWork>();
  readonly trials = new Trials();
  readonly holds = new Holds();
  private readonly started = new WeakMap<OpenReview, Run>();
  private readonly preparing = new WeakMap<OpenReview, Promise<Run>>();
  private readonly launch = randomUUID();
  private revision = 0;

  constructor(private readonly listener: (event: RunEvent) => void) {}

  latest(review: OpenReview): Run | undefined {
    return this.started.get(review);
  }

  /** The last run, live or as it is stored. */
  describe(review: OpenReview): LatestRun {
    const live = this.started.get(review);
    if (live) return this.stamped(review, live.status(), live.active ? live.options : review.store.meta('lastRun'));
    const status = readRuns(review.store.db).at(-1)?.status ?? null;
    return this.stamped(review, status, review.store.meta('lastRun'));
  }

  isActive(review: OpenReview): boolean {
    if (this.otherWork.get(review)?.active) return true;
    return this.holds.has(review) || this.isLive(review);
  }

  /** Why nothing may be done that needs the votes to stand still, or null. A batch counts between its rounds too. */
  votesToCome(review: OpenReview, whileRunning: Text): Text | null {
    if (batchFact(review.store) === 'waiting' || hasWaitingBatch(review.store)) return batchMessages.votesToCome;
    return this.isActive(review) ? whileRunning : null;
  }

  refuseIfVotesToCome(review: OpenReview, whileRunning: Text): void {
    const reason = this.votesToCome(review, whileRunning);
    if (reason) throw new UserError(reason);
  }

  /** Whether a run is under way, as opposed to work on a batch. */
  isLive(review: OpenReview): boolean {
    return this.preparing.has(review) || (this.started.get(review)?.active ?? false);
  }

  async start(review: OpenReview, request: RunRequest, context: RunServices): Promise<Run> {
    const present = this.started.get(review);
    if (hasWaitingBatch(review.store)) throw new UserError(batchMessages.waiting, 'stopped');
    if (this.holds.has(review) || this.preparing.has(review) || (present?.active && !request.continuing)) {
      throw new UserError(reviewMessages.running);
    }
    const preparing = this.takeOver(review, request, context);
    this.preparing.set(review, preparing);
    try {
      return await preparing;
    } finally {
      this.preparing.delete(review);
    }
  }

  /** Ends the review's run, and waits until what it received is saved. */
  async end(review: OpenReview, cause: 'closing' | 'cancelled' = 'closing'): Promise<void> {
    if (cause === 'closing') await this.trials.stop(review);
    if (cause === 'closing') await this.holds.interrupt(review);
    await this.preparing.get(review)?.catch(() => undefined);
    if (cause === 'closing') await this.otherWork.get(review)?.end();
    const run = this.started.get(review);
    run?.cancel(cause);
    await run?.ended;
  }

  /** A run that is under way goes on as it is if its plan still holds, so that no reply in flight is paid for twice. */
  private async takeOver(review: OpenReview, request: RunRequest, context: RunServices): Promise<Run> {
    const present = this.started.get(review);
    if (present?.canResumeWith(request.options)) {
      present.takeBudgets(request.options);
      await present.resume();
      return present;
    }
    const report = (status: RunStatus, options: RunOptions): void =>
      this.listener({ type: 'run', ...this.stamped(review, status, options), status });
    const replaced = present?.active ? present : null;
    await replaced?.handOver();
    try {
      const run = await prepare(review, request, context, report);
      this.started.set(review, run);
      return run;
    } catch (error) {
      if (replaced) report(replaced.status(), replaced.options);
      throw error;
    }
  }

  private stamped(review: OpenReview, status: RunStatus | null, options: RunOptions | null): LatestRun {
    const title = review.store.meta('title');
    return { review: review.handle, title, status, options, launch: this.launch, revision: ++this.revision };
  }
}
