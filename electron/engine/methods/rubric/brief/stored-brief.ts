import { UserError } from '../../../../../shared/errors';
import { fileMessages } from '../../../../../shared/messages/engine';
import { type Brief, briefSchema } from '../../../../../shared/methods/rubric/brief/model';
import type { Store } from '../../../store/store';

const PLACE = ['brief', 'current'] as const;

export function readBrief(store: Store): Brief {
  const parsed = briefSchema.safeParse(store.attachment(...PLACE) ?? {});
  if (!parsed.success) throw new UserError(fileMessages.damaged(store.db.shownPath));
  return parsed.data;
}

export function saveBrief(store: Store, brief: Brief): void {
  store.setAttachment(...PLACE, brief);
}
