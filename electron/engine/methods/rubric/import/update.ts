import { existsSync } from 'node:fs';
import type { Detail } from '../../../../../shared/model';
import { claimKinds } from '../../../../../shared/rubric/model';
import { readReview } from '../../../review/reader';
import type { Database } from '../../../store/database';
import type { ReadCase } from './cases';
import { adopt, pair } from './pairing';

interface StoredClaim {
  key: string;
  text: string;
  /** Its id in the rubric, or else its place. */
  label: string | number;
  retired: number;
}

interface StoredCase {
  id: number;
  key: string;
  position: number;
  question: string;
}

function claimsOf(db: Database, { id }: StoredCase): StoredClaim[] {
  return db.all<StoredClaim>(
    `SELECT key, text, ifnull(detail ->> 'id', number) AS label, retired FROM claims
     WHERE case_id = ? AND answer_id IS NULL AND kind = ? AND source_hash IS NOT NULL ORDER BY retired, number`,
    id,
    claimKinds.rubric,
  );
}

function carryKeys(db: Database, cases: ReadCase[]): void {
  const stored = db.all<StoredCase>('SELECT id, key, position, question FROM cases ORDER BY included DESC, position');
  const drafts = cases.map(({ draft }) => draft);
  const firstClaim = (old: StoredCase): string => claimsOf(db, old)[0]?.text ?? '';
  const casePairs = pair(drafts, stored, [
    [({ key, question }) => key + question, ({ key, question }) => key + question],
    [({ question }) => question, ({ question }) => question],
    [({ position, claims }) => `${position} ${claims[0]?.text}`, (old) => `${old.position} ${firstClaim(old)}`],
    [({ key }) => key, ({ key }) => key],
  ]);
  adopt(drafts, casePairs);
  for (const { draft, claims } of cases) {
    const old = casePairs.get(draft);
    const fresh = claims.map((claim) => claim.draft);
    const claimPairs = pair(fresh, old ? claimsOf(db, old) : [], [
      [({ text }) => text, ({ text }) => text],
      [({ key }) => key, ({ key }) => key],
      [({ detail, number }) => detail.id ?? number, ({ label, retired }) => (retired ? null : label)],
    ]);
    adopt(fresh, claimPairs);
  }
}

/**
 * Gives a reworded question or claim the key that it has in the review, so that its decisions show as stale and are
 * not set aside with the old wording.
 */
export async function keepIdentities(path: string, cases: ReadCase[]): Promise<void> {
  if (existsSync(path))
    await readReview(path, ({ store }) => store.db.transaction(() => carryKeys(store.db, cases), 'DEFERRED'));
}

/** The settings that were made in the review itself, which an import leaves alone. */
export async function settingsMadeIn(path: string): Promise<Detail> {
  if (!existsSync(path)) return {};
  return readReview(path, ({ store, settings }) => {
    const imported = store.meta('importedSettings');
    return Object.fromEntries(Object.entries(settings).filter(([name]) => !imported.includes(name)));
  });
}
