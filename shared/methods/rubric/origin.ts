import { z } from 'zod';
import { passageSchema } from '../../evidence/model';
import type { ClaimContent } from '../../model';

// A colleague's file and an export that is read again are untrusted, so the stored draft is parsed.
const draftedSchema = z.object({
  model: z.string().catch(''),
  text: z.string(),
  level: z.string(),
  citation: passageSchema.extend({ quote: z.string() }).nullable().catch(null),
});
export type StoredDraft = z.output<typeof draftedSchema>;
export type Cited = NonNullable<StoredDraft['citation']>;

export type Origin = 'drafted' | 'edited' | 'byHand' | 'imported';

/** The claim as a model drafted it. Null for any other claim. */
export function storedDraftOf({ detail }: Pick<ClaimContent, 'detail'>): StoredDraft | null {
  return detail.drafted === undefined ? null : (draftedSchema.safeParse(detail.drafted).data ?? null);
}

/** `edited` is a drafted claim whose words or level a reviewer has changed. */
export function originOf(claim: Omit<ClaimContent, 'retired'>): Origin {
  const draft = storedDraftOf(claim);
  if (draft) return draft.text === claim.text && draft.level === claim.level ? 'drafted' : 'edited';
  return claim.detail.added ? 'byHand' : 'imported';
}
