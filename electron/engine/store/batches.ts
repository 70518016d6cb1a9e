import type { StudyFacts } from '../../../shared/api/review';
import type { Store } from './store';

/** Whether a provider has, or may have, a batch of this review whose replies are not saved yet. */
export function hasWaitingBatch({ db }: Store): boolean {
  return db.value("SELECT 1 FROM attachments WHERE kind = 'batch' AND value ->> 'stage' IN ('creating', 'sent')") === 1;
}

export function batchFact(store: Store): StudyFacts['batch'] {
  const goingOn = store.db.value(
    `SELECT value ->> 'way' = 'service' AND value ->> 'ended' IS NULL FROM attachments
     WHERE kind = 'batch-run' AND NOT value ->> 'superseded'`,
  );
  if (goingOn === undefined) return undefined;
  if (goingOn === 1 || hasWaitingBatch(store)) return 'waiting';
  const inFiles = store.db.value(
    `SELECT 1 FROM attachments run, json_each(run.value, '$.accounts') account
     WHERE kind = 'batch-run' AND run.value ->> 'ended' IS NULL AND account.value ->> 'inFiles' > 0`,
  );
  return inFiles === 1 ? 'inFiles' : 'idle';
}

/** A live run takes over, so no further round is sent. Results in files can still be taken in. */
export function supersedeBatchRun({ db }: Store): void {
  db.run("UPDATE attachments SET value = json_set(value, '$.superseded', json('true')) WHERE kind = 'batch-run'");
}
