import type { RunOptions, RunStatus } from '../../../shared/api/runs';
import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import { runMessages } from '../../../shared/messages/runs';
import type { OpenReview } from '../review/open-review';
import { addMissingAnswers, lineupFor, planRun } from './plan';
import { Run } from './run';
import type { RunServices } from './services';

export type RunListener = (review: OpenReview, status: RunStatus) => void;

async function prepare(
  review: OpenReview,
  options: RunOptions,
  context: RunServices,
  listener: RunListener,
): Promise<Run> {
  const lineup = await lineupFor(review, options, context);
  let plan = await planRun(review, lineup);
  const judges = [...plan.expected.keys()];
  const unpriced = judges.find((judge) => lineup.describe(judge).price === null);
  if (options.budget !== undefined && unpriced) throw new UserError(runMessages.budgetNeedsPrice(unpriced));

  // The pool checks keys and addresses, so a run that cannot begin leaves the panel and the scores as they were.
  const pool = await context.judges.openPool(judges, options);
  try {
    await review.changeRules({ panel: lineup.panel });
    review.store.setMeta({ lastRun: options });
    if (await addMissingAnswers(review, lineup.generated)) plan = await planRun(review, lineup);
  } catch (error) {
    await pool.close();
    throw error;
  }
  return new Run({
    review,
    pool,
    options,
    work: plan.work,
    warnings: plan.warnings,
    describe: lineup.describe,
    report: (status) => listener(review, status),
  });
}

/** Each open review's latest run. A review has at most one going on. */
export class Runs {
  private readonly started = new WeakMap<OpenReview, Run>();
  private readonly preparing = new WeakMap<OpenReview, Promise<Run>>();

  constructor(private readonly listener: RunListener) {}

  latest(review: OpenReview): Run | undefined {
    return this.started.get(review);
  }

  isActive(review: OpenReview): boolean {
    return this.preparing.has(review) || (this.started.get(review)?.active ?? false);
  }

  async start(review: OpenReview, options: RunOptions, context: RunServices): Promise<Run> {
    if (this.isActive(review)) throw new UserError(reviewMessages.running);
    const preparing = prepare(review, options, context, this.listener);
    this.preparing.set(review, preparing);
    try {
      const run = await preparing;
      this.started.set(review, run);
      return run;
    } finally {
      this.preparing.delete(review);
    }
  }

  /** Cancels the review's run, and waits until what it received is saved. */
  async end(review: OpenReview): Promise<void> {
    await this.preparing.get(review)?.catch(() => undefined);
    const run = this.started.get(review);
    run?.cancel();
    await run?.ended;
  }
}
