import { Database } from '../store/database';
import { Store } from '../store/store';

/** A file that is locked is passed over, rather than waited for. */
const WAIT_MS = 200;

/** Which packet a file is a copy of, and who has worked in it. Null for any other file, and for one that cannot be read. */
function packetIn(path: string): { packet: string; reviewers: string[] } | null {
  let db: Database | undefined;
  try {
    db = new Database(path, { readOnly: true, waitMs: WAIT_MS });
    const store = new Store(db);
    // A blind packet of format 1 has no key, but was made at a moment of its own.
    const packet = store.meta('packet') ?? (store.meta('blind') === 'packet' ? store.meta('createdAt') : null);
    if (packet === null) return null;
    return {
      packet: `${store.meta('id')} ${packet}`,
      reviewers: db.json('SELECT json_group_array(DISTINCT reviewer) FROM actions'),
    };
  } catch {
    // Opening the file reports what is wrong with it.
    return null;
  } finally {
    db?.close();
  }
}

/** For a packet that nobody has worked in, the first of the `known` files that is the same packet with her work in it. */
export function findOwnCopy({
  path,
  known,
  reviewer,
}: {
  path: string;
  known: string[];
  reviewer: string;
}): string | null {
  const given = packetIn(path);
  if (!given || given.reviewers.length > 0) return null;
  const isOwn = (other: string): boolean => {
    const found = packetIn(other);
    return found?.packet === given.packet && found.reviewers.includes(reviewer);
  };
  return known.find(isOwn) ?? null;
}
