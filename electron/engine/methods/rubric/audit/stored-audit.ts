import { z } from 'zod';
import { UserError } from '../../../../../shared/errors';
import { fileMessages } from '../../../../../shared/messages/engine';
import type { Audit, Draw } from '../../../../../shared/methods/rubric/audit/draw';
import { addAudit, addToAudit } from '../../../store/audits';
import type { Database } from '../../../store/database';
import type { Store } from '../../../store/store';

const id = z.number().int();
const verdict = z.string().nullable();

const chance = z.number().gt(0).max(1);

const stepSchema = z.object({
  answerId: id,
  modelId: id,
  reading: z.number().min(0),
  size: z.number().gt(0),
  nextRank: z.number().gt(0).nullable(),
  claims: z.array(z.tuple([id, chance])),
});

const storedSchema = z.object({
  seed: z.number(),
  share: z.number(),
  at: z.string(),
  // A blind packet's audit has no detail: it is only a list of the claims to decide.
  detail: z.object({
    populations: z.array(z.object({ modelId: id, fingerprint: z.number() })).default([]),
    /** Claims decided before the draw. They are not rows of `audit_items`, which is the audit's queue. */
    earlier: z.array(z.tuple([id, id, verdict])).default([]),
    /** A timed audit's whole order, of which `audit_items` holds a beginning. */
    order: z.array(stepSchema).optional(),
  }),
  drawn: z.array(z.tuple([id, id, verdict, chance])),
  queued: z.number().int(),
});

/** Null when there is no audit of that id, as in a review that has never had one. */
export function readAudit(db: Database, auditId: number): Audit | null {
  const stored = db.json(
    `SELECT json_object('seed', seed, 'share', share, 'at', at, 'detail', json(detail),
       'queued', (SELECT ifnull(max(detail ->> 'place') + 1, 0) FROM audit_items WHERE audit_id = ?1), 'drawn',
       (SELECT json_group_array(json_array(answer_id, claim_id, verdict, p)) FROM audit_items WHERE audit_id = ?1))
     FROM audits WHERE id = ?1`,
    auditId,
  );
  if (stored === null) return null;
  const parsed = storedSchema.safeParse(stored);
  if (!parsed.success) throw new UserError(fileMessages.damaged(db.shownPath));
  const { detail, drawn, queued, ...audit } = parsed.data;
  const items = [
    ...detail.earlier.map(([answerId, claimId, verdict]) => ({ answerId, claimId, verdict, chance: 1, drawn: false })),
    ...drawn.map(([answerId, claimId, verdict, chance]) => ({ answerId, claimId, verdict, chance, drawn: true })),
  ];
  return { ...audit, populations: detail.populations, items, timed: detail.order && { order: detail.order, queued } };
}

/** The draw becomes the current audit. Earlier ones stay in the file. */
export function saveAudit(store: Store, { seed, share, populations, items, timed }: Draw): void {
  const { db } = store;
  store.setMeta({ handedPlaces: [] });
  const earlier = items.filter((item) => !item.drawn).map((item) => [item.answerId, item.claimId, item.verdict]);
  addAudit(db, { seed, share, detail: { populations, earlier, order: timed?.order } });
  addToAudit(
    db,
    items.filter((item) => item.drawn),
  );
}
