import type { RunStatus } from '../../../shared/api/runs';
import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import type { OpenReview } from '../review/open-review';

/** Asks models about a review in order to measure them. Unlike a run, it changes no score and no panel. */
export interface RunningTrial {
  readonly active: boolean;
  readonly ended: Promise<RunStatus>;
  status(): RunStatus;
  /** Returns once what it has received is saved. */
  stop(): Promise<void>;
}

/** Each open review's latest trial. A review has at most one going on. */
export class Trials {
  private readonly started = new WeakMap<OpenReview, RunningTrial>();
  private readonly preparing = new WeakMap<OpenReview, Promise<RunningTrial>>();

  latest(review: OpenReview): RunningTrial | undefined {
    return this.started.get(review);
  }

  async start(review: OpenReview, prepare: () => Promise<RunningTrial>): Promise<RunningTrial> {
    if (this.preparing.has(review) || this.started.get(review)?.active) throw new UserError(reviewMessages.running);
    const preparing = prepare();
    this.preparing.set(review, preparing);
    try {
      const trial = await preparing;
      this.started.set(review, trial);
      return trial;
    } finally {
      this.preparing.delete(review);
    }
  }

  async stop(review: OpenReview): Promise<void> {
    await this.preparing.get(review)?.catch(() => undefined);
    await this.started.get(review)?.stop();
  }
}
