import { openDatabase } from '../store/format';
import type { Marks } from '../store/records';
import { Store } from '../store/store';
import { indexEntryOf, replaceAnswerIndex } from './answer-index';
import type { ReviewJob } from './method';
import { ReviewReader } from './reader';
import type { RuleChange } from './rules';

/**
 * Stores new rules together with the answer index that they give, in one short transaction at the end, so that cancelling
 * changes nothing. Rows written after the returned marks are not in it, so it stays marked as out of date.
 */
export function rescore({ path, change }: { path: string; change: Required<RuleChange> }, job: ReviewJob): Marks {
  const store = new Store(openDatabase(path));
  try {
    const reader = store.db.transaction(() => new ReviewReader(store, job, change), 'DEFERRED');
    const entries = Array.from(reader.answers(), (answer) => indexEntryOf(answer, reader.method));
    store.db.transaction(() => {
      store.setMeta({ ...change, derivedBy: null });
      replaceAnswerIndex(store.db, entries);
    });
    return reader.marks;
  } finally {
    store.db.close();
  }
}
