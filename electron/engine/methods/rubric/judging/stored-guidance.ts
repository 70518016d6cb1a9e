import { z } from 'zod';
import { UserError } from '../../../../../shared/errors';
import { fileMessages } from '../../../../../shared/messages/engine';
import { type Guidance, guidanceSchema } from '../../../../../shared/methods/rubric/learning/guidance';
import type { Store } from '../../../store/store';

const PLACE = ['guidance', 'versions'] as const;

/** Oldest first. */
export function guidanceVersions(store: Store): Guidance[] {
  const parsed = z.array(guidanceSchema).safeParse(store.attachment(...PLACE) ?? []);
  if (!parsed.success) throw new UserError(fileMessages.damaged(store.db.shownPath));
  return parsed.data;
}

export function presentGuidance(store: Store): Guidance | null {
  const last = guidanceVersions(store).at(-1);
  return last?.text ? last : null;
}

export function addGuidance(store: Store, guidance: Omit<Guidance, 'version'>): void {
  const earlier = guidanceVersions(store);
  store.setAttachment(...PLACE, [...earlier, { ...guidance, version: earlier.length + 1 }]);
}
