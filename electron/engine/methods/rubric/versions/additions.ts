import type { Store } from '../../../store/store';

/** What one use of "Add answers" brought, by row ids. */
export interface StoredAddition {
  fileName: string;
  at: string;
  models: number[];
  cases: number[];
  /** Answers that it gave to models and cases that were there before. */
  filled: number[];
}

const KIND = 'additions';

/** Oldest first. */
export function readAdditions(store: Store): StoredAddition[] {
  return store.attachment(KIND, 'all') ?? [];
}

export function recordAddition(store: Store, addition: StoredAddition): void {
  store.setAttachment(KIND, 'all', [...readAdditions(store), addition]);
}

/** Deletes nothing. What an input has brought since is no longer marked as added, and stays. */
export function takeBackLast(store: Store): void {
  const additions = readAdditions(store);
  const last = additions.pop();
  if (!last) return;
  const among = "id IN (SELECT value FROM json_each(?)) AND detail ->> 'addedAt' = ?";
  // The name is freed, so that a mended file can be added under it.
  store.db.run(
    `UPDATE models SET included = 0, detail = json_set(detail, '$.takenBack', name), name = name || ' (taken back ' || id || ')'
     WHERE ${among}`,
    ...[JSON.stringify(last.models), last.at],
  );
  store.db.run(
    `UPDATE cases SET included = 0, detail = json_remove(detail, '$.retired') WHERE ${among}`,
    JSON.stringify(last.cases),
    last.at,
  );
  const filled = store.db.all<{ id: number }>(
    `SELECT id FROM answers WHERE ${among}`,
    JSON.stringify(last.filled),
    last.at,
  );
  for (const { id } of filled) store.setAnswer(id, '', {});
  store.setAttachment(KIND, 'all', additions);
}
