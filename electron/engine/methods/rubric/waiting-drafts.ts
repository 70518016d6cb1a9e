import type { WaitingDrafts } from '../../../../shared/api/review';
import type { Store } from '../../store/store';
import { liveEntries, readEntries } from './drafting/entries';

/** Runs after every write, so a review with no drafts costs one look-up. */
export function waitingDrafts(store: Store): WaitingDrafts | null {
  if (!store.db.get("SELECT 1 FROM attachments WHERE kind IN ('draft-rubric', 'draft-question')")) return null;
  const counts = { waiting: 0, inCases: 0 };
  for (const { state, drafts } of liveEntries(readEntries(store))) {
    const claims = drafts.filter((draft) => draft.state === 'waiting').length;
    counts.waiting += claims + Number(state === 'waiting');
    if (state === 'accepted') counts.inCases += claims;
  }
  return counts.waiting > 0 ? counts : null;
}
