import { z } from 'zod';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import type { Audit, AuditItem, Draw } from '../../../shared/statistics/audit';
import type { Database } from '../store/database';
import { newKey } from '../store/hash';

const id = z.number().int();
const verdict = z.string().nullable();

const storedSchema = z.object({
  seed: z.number(),
  share: z.number(),
  at: z.string(),
  detail: z.object({
    populations: z.array(z.object({ modelId: id, fingerprint: z.number() })),
    /** Claims decided before the draw. They are not rows of `audit_items`, which is the audit's queue. */
    earlier: z.array(z.tuple([id, id, verdict])),
  }),
  drawn: z.array(z.tuple([id, id, verdict, z.number().gt(0).max(1)])),
});

/** Null when there is no audit of that id, as in a review that has never had one. */
export function readAudit(db: Database, auditId: number): Audit | null {
  const stored = db.json(
    `SELECT json_object('seed', seed, 'share', share, 'at', at, 'detail', json(detail), 'drawn',
       (SELECT json_group_array(json_array(answer_id, claim_id, verdict, p)) FROM audit_items WHERE audit_id = ?1))
     FROM audits WHERE id = ?1`,
    auditId,
  );
  if (stored === null) return null;
  const parsed = storedSchema.safeParse(stored);
  if (!parsed.success) throw new UserError(fileMessages.damaged(db.path));
  const { detail, drawn, ...audit } = parsed.data;
  const items = [
    ...detail.earlier.map(([answerId, claimId, verdict]) => ({ answerId, claimId, verdict, chance: 1, drawn: false })),
    ...drawn.map(([answerId, claimId, verdict, chance]) => ({ answerId, claimId, verdict, chance, drawn: true })),
  ];
  return { ...audit, populations: detail.populations, items };
}

/** Puts claims in the current audit's queue. */
export function addToAudit(db: Database, items: readonly AuditItem[]): void {
  for (const { answerId, claimId, chance, verdict } of items) {
    db.run(
      `INSERT OR IGNORE INTO audit_items (audit_id, answer_id, claim_id, p, verdict, detail)
       VALUES ((SELECT max(id) FROM audits), ?, ?, ?, ?, '{}')`,
      answerId,
      claimId,
      chance,
      verdict,
    );
  }
}

/** The draw becomes the current audit. Earlier ones stay in the file. */
export function saveAudit(db: Database, { seed, share, populations, items }: Draw): void {
  const earlier = items.filter((item) => !item.drawn).map((item) => [item.answerId, item.claimId, item.verdict]);
  db.run(
    'INSERT INTO audits (uid, seed, share, at, detail) VALUES (?, ?, ?, ?, ?)',
    newKey(),
    seed,
    share,
    new Date().toISOString(),
    JSON.stringify({ populations, earlier }),
  );
  addToAudit(
    db,
    items.filter((item) => item.drawn),
  );
}
