import type { Detail } from '../../../shared/model';
import type { Database } from './database';
import { newKey } from './hash';

export interface DrawnClaim {
  answerId: number;
  claimId: number;
  chance: number;
  verdict: string | null;
  /** Its answer's place in a timed audit's order. */
  place?: number;
}

/** It becomes the current audit. Earlier ones stay in the file. */
export function addAudit(db: Database, { seed, share, detail }: { seed: number; share: number; detail: Detail }): void {
  db.run(
    'INSERT INTO audits (uid, seed, share, at, detail) VALUES (?, ?, ?, ?, ?)',
    ...[newKey(), seed, share, new Date().toISOString(), JSON.stringify(detail)],
  );
}

/** Puts claims in the current audit's queue. */
export function addToAudit(db: Database, items: readonly DrawnClaim[]): void {
  for (const { answerId, claimId, chance, verdict, place } of items) {
    db.run(
      `INSERT OR IGNORE INTO audit_items (audit_id, answer_id, claim_id, p, verdict, detail)
       VALUES ((SELECT max(id) FROM audits), ?, ?, ?, ?, ?)`,
      answerId,
      claimId,
      chance,
      verdict,
      JSON.stringify({ place }),
    );
  }
}

export function answersInAudit(db: Database): number[] {
  return db.json(
    'SELECT json_group_array(DISTINCT answer_id) FROM audit_items WHERE audit_id = (SELECT max(id) FROM audits)',
  );
}

/** The answers that have claims at these places in a timed audit's order. `elsewhere`: at another place too. */
export function answersAt(db: Database, places: readonly number[]): { answerId: number; elsewhere: number }[] {
  if (places.length === 0) return [];
  return db.all(
    `SELECT answer_id AS answerId, NOT min(here) AS elsewhere FROM (
       SELECT answer_id, detail ->> 'place' IN (SELECT value FROM json_each(?)) AS here
       FROM audit_items WHERE audit_id = (SELECT max(id) FROM audits))
     GROUP BY answer_id HAVING max(here)`,
    JSON.stringify(places),
  );
}

/**
 * How many of a returned file's claims only a replaced audit asked for. It is 0 if any of them was in no audit, since
 * the file is then a packet of another kind.
 */
export function countOfReplacedAudit(db: Database, claims: readonly { answerKey: string; claimKey: string }[]): number {
  const present = db.value<number>('SELECT max(id) FROM audits');
  const latest = claims.map(({ answerKey, claimKey }) =>
    db.value<number | null>(
      `SELECT max(audit_id) FROM audit_items JOIN claims ON claims.id = claim_id
       WHERE audit_id IN (SELECT id FROM audits) AND audit_items.answer_id = (SELECT id FROM answers WHERE key = ?)
         AND claims.key = ?`,
      answerKey,
      claimKey,
    ),
  );
  return latest.every(Boolean) ? latest.filter((id) => id !== present).length : 0;
}
