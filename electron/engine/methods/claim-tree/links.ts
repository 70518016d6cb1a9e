import {
  type CheckLink,
  type Origin,
  type OriginLink,
  originSchema,
} from '../../../../shared/methods/claim-tree/links';
import { Database } from '../../store/database';
import { Store } from '../../store/store';

/** Looks into each review without opening it. One that is busy or damaged is passed over. */
function findIn<Found>(paths: readonly string[], find: (store: Store, path: string) => Found | null): Found[] {
  return paths.flatMap((path) => {
    let db: Database | undefined;
    try {
      db = new Database(path, { readOnly: true, waitMs: 500 });
      return find(new Store(db), path) ?? [];
    } catch {
      return [];
    } finally {
      db?.close();
    }
  });
}

/** The fact-checks of an answer as it is worded now, newest first. */
export function checksJob({ paths, of }: { paths: string[]; of: Origin }): CheckLink[] {
  return findIn(paths, (store, path) => {
    const origin = originSchema.safeParse(store.meta('source').origin).data;
    const same = (['reviewId', 'answerKey', 'answerHash'] as const).every((key) => origin?.[key] === of[key]);
    return same && store.meta('packet') === null ? { path, createdAt: store.meta('createdAt') } : null;
  }).sort((first, second) => second.createdAt.localeCompare(first.createdAt));
}

/** Of several copies of the answer's review, the first in `paths` is taken. */
export function originJob({ paths, origin }: { paths: string[]; origin: Origin }): OriginLink {
  const [found = null] = findIn(paths, (store, path) => {
    if (store.meta('id') !== origin.reviewId || store.meta('blind') === 'packet') return null;
    const answer = store.db.get<{ id: number; hash: string }>(
      `SELECT answers.id, hash FROM answers JOIN cases ON cases.id = case_id JOIN models ON models.id = model_id
       WHERE answers.key = ? AND cases.included AND models.included`,
      origin.answerKey,
    );
    return answer ? { path, answerId: answer.id, changed: answer.hash !== origin.answerHash } : null;
  });
  return { title: origin.title, position: origin.position, found };
}
