import type { RunOptions, RunStatus } from '../../../shared/api/runs';
import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import { runMessages } from '../../../shared/messages/runs';
import type { OpenReview } from '../review/open-review';
import { addMissingAnswers, planningFor, planRun } from './plan';
import { Run } from './run';
import type { RunServices } from './services';
import { readRuns, saveRun } from './stored-runs';

export type RunListener = (review: OpenReview, status: RunStatus) => void;

export interface RunRequest {
  options: RunOptions;
  /** Whether to go on with the last run, if that one did not finish. */
  continuing: boolean;
}

async function prepare(
  review: OpenReview,
  { options, continuing }: RunRequest,
  context: RunServices,
  listener: RunListener,
): Promise<Run> {
  const planning = await planningFor(review, options, context);
  let plan = await planRun(review, planning);
  const judges = [...plan.expected.keys()];
  const unpriced = judges.find((judge) => planning.describe(judge).price === null);
  if (options.budget !== undefined && unpriced) throw new UserError(runMessages.budgetNeedsPrice(unpriced));

  // The pool checks keys and addresses, so a run that cannot begin leaves the panel and the scores as they were.
  const pool = await context.judges.openPool(judges, options);
  try {
    await review.changeRules({ panel: planning.panel });
    if (await addMissingAnswers(review, planning.generated)) plan = await planRun(review, planning);
    const { repeats } = plan;
    if (repeats.length > 0) await review.writeMany((store) => repeats.forEach(store.repeatVote, store));
    const last = continuing ? readRuns(review.store.db).at(-1)?.status : undefined;
    const earlier = last && last.state !== 'finished' ? last : null;
    const id = review.write(
      [],
      (store) => {
        store.setMeta({ lastRun: options });
        return saveRun(store.db, options, earlier?.id ?? null);
      },
      { announce: false },
    );
    return new Run({ id, review, pool, planning, plan, earlier, report: (status) => listener(review, status) });
  } catch (error) {
    await pool.close();
    throw error;
  }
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

  async start(review: OpenReview, request: RunRequest, context: RunServices): Promise<Run> {
    if (this.isActive(review)) throw new UserError(reviewMessages.running);
    const preparing = prepare(review, request, context, this.listener);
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
