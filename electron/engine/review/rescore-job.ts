import type { JobContext } from '../jobs/contract';
import { openDatabase } from '../store/format';
import type { Marks } from '../store/records';
import { Store } from '../store/store';
import { ReviewReader } from './reader';
import type { RuleChange } from './rules';
import { replaceAllStandings, standingOf } from './standings';

/**
 * Stores new rules together with the standings that they give, in one short transaction at the end, so that cancelling
 * changes nothing. Rows written after the returned marks are not in them, so they stay marked as out of date.
 */
export function rescore({ path, change }: { path: string; change: Required<RuleChange> }, job: JobContext): Marks {
  const store = new Store(openDatabase(path));
  try {
    const reader = store.db.transaction(() => new ReviewReader(store, job, change), 'DEFERRED');
    const standings = Array.from(reader.answers(), standingOf);
    store.db.transaction(() => {
      store.setMeta({ ...change, derivedBy: null });
      replaceAllStandings(store.db, standings);
    });
    return reader.marks;
  } finally {
    store.db.close();
  }
}
