import type { OpenReview } from '../review/open-review';
import type { Store } from '../store/store';

interface PendingWrite {
  answerId: number;
  moreToCome: boolean;
  save(store: Store): void;
  resolve(): void;
  reject(error: unknown): void;
}

/** A request takes this many turns of the event loop to leave. A commit holds the thread, so it lets those go first. */
export const TURNS_TO_SEND = 3;

function afterTurns(turns: number, work: () => void): void {
  setImmediate(turns > 1 ? () => afterTurns(turns - 1, work) : work);
}

/** Replies that arrive together share one transaction, since its cost is the wait for the disk. */
export class GroupCommit {
  private readonly unannounced = new Set<number>();
  private pending: PendingWrite[] = [];

  /** `withEach` is written in every transaction, after its replies. */
  constructor(
    private readonly review: OpenReview,
    private readonly withEach: (store: Store) => void,
  ) {}

  /** Resolves once the write is on disk. With `moreToCome`, the answer is indexed with a later write or at `announce`. */
  write(answerId: number, save: (store: Store) => void, moreToCome = false): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.pending.push({ answerId, moreToCome, save, resolve, reject }) === 1)
        afterTurns(TURNS_TO_SEND, () => this.flush());
    });
  }

  /** Tells listeners what changed since the last time, so that a fast run does not flood the window. */
  announce(): void {
    this.review.catchUp();
    if (this.unannounced.size > 0) this.review.announce([...this.unannounced]);
    this.unannounced.clear();
  }

  private flush(): void {
    const group = this.pending;
    this.pending = [];
    const indexed = group.flatMap(({ answerId, moreToCome }) => (moreToCome ? [] : answerId));
    const saveAll = (store: Store): void => {
      for (const write of group) write.save(store);
      const waiting = new Set([...store.meta('unindexed'), ...group.map(({ answerId }) => answerId)]);
      store.setMeta({ unindexed: [...waiting].filter((id) => !indexed.includes(id)) });
      this.withEach(store);
    };
    try {
      this.review.write(indexed, saveAll, { announce: false });
    } catch (error) {
      for (const write of group) write.reject(error);
      return;
    }
    for (const write of group) {
      this.unannounced.add(write.answerId);
      write.resolve();
    }
  }
}
