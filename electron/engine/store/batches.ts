import type { Store } from './store';

/** Whether a provider has, or may have, a batch of this review whose replies are not saved yet. */
export function hasWaitingBatch({ db }: Store): boolean {
  return db.value("SELECT 1 FROM attachments WHERE kind = 'batch' AND value ->> 'stage' IN ('creating', 'sent')") === 1;
}
