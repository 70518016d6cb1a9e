import type { RunOptions, RunStatus, StoredRun } from '../../../shared/api/runs';
import { isUnderWay } from '../../../shared/api/runs';
import { toProblem, UserError } from '../../../shared/errors';
import { runMessages } from '../../../shared/messages/runs';
import type { OpenReview } from '../review/open-review';
import { supersedeBatchRun } from '../store/batches';
import type { Database } from '../store/database';
import type { Store } from '../store/store';

/** Oldest first. A run whose process ended under it is shown as stopped. */
export function readRuns(db: Database): StoredRun[] {
  const runs = db.json<StoredRun[]>(
    `SELECT json_group_array(json_object('options', json(options), 'startedAt', started_at, 'status', json(status))
       ORDER BY id) FROM runs WHERE status != '{}'`,
  );
  const stoppedBy = toProblem(new UserError(runMessages.interrupted, 'stopped'));
  const interrupted = { state: 'stopped', stoppedBy, problem: stoppedBy.text, remainingMs: null } as const;
  return runs.map((run) => (isUnderWay(run.status) ? { ...run, status: { ...run.status, ...interrupted } } : run));
}

function saveRun(db: Database, options: RunOptions, id: number | null): number {
  return Number(
    db.value(
      `INSERT INTO runs VALUES (?, ?, ?, '{}') ON CONFLICT (id) DO UPDATE SET options = excluded.options RETURNING id`,
      id,
      new Date().toISOString(),
      JSON.stringify(options),
    ),
  );
}

/** Adds a run, or with an id gives that run new options. Returns its id. */
export function saveOptions(review: OpenReview, options: RunOptions, id: number | null): number {
  const save = (store: Store): number => {
    store.setMeta({ lastRun: options });
    supersedeBatchRun(store);
    return saveRun(store.db, options, id);
  };
  return review.write([], save, { announce: false });
}

export function saveStatus(db: Database, status: RunStatus): void {
  db.run('UPDATE runs SET status = ? WHERE id = ?', JSON.stringify(status), status.id);
}
