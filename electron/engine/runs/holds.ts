import { UserError } from '../../../shared/errors';
import { runMessages } from '../../../shared/messages/runs';
import type { OpenReview } from '../review/open-review';

interface Hold {
  abort: AbortController;
  ended: Promise<unknown>;
}

/** Work that asks models or saves their replies outside a run. On one review it is done in turn. */
export class Holds {
  private readonly held = new WeakMap<OpenReview, Hold[]>();

  has(review: OpenReview): boolean {
    return Boolean(this.held.get(review)?.length);
  }

  async take<Result>(review: OpenReview, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const queue = this.held.get(review) ?? [];
    const abort = new AbortController();
    const result = Promise.resolve(queue.at(-1)?.ended)
      .then(() => {
        abort.signal.throwIfAborted();
        return work(abort.signal);
      })
      .finally(() => queue.shift());
    queue.push({ abort, ended: result.catch(() => undefined) });
    this.held.set(review, queue);
    return result;
  }

  /** Ends the work that is under way or waiting, and resolves once it has ended. */
  async interrupt(review: OpenReview): Promise<void> {
    const queue = this.held.get(review) ?? [];
    for (const { abort } of queue) abort.abort(new UserError(runMessages.batchInterrupted, 'stopped'));
    await queue.at(-1)?.ended;
  }
}
