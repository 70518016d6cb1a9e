import type { Place } from '../../../shared/api/app';
import type { Recovery, ReviewInfo } from '../../../shared/api/review';
import { fileMessages } from '../../../shared/messages/engine';
import { readModels } from '../store/records';
import type { OpenReview } from './open-review';
import { noticesOf } from './rules';

const syncedFolder =
  /^\\\\(?!\?\\[a-z]:)|[\\/](?:OneDrive[^\\/]*|Dropbox[^\\/]*|Google ?Drive[^\\/]*|My Drive|iCloud ?Drive|Mobile Documents|CloudStorage|Nextcloud|Box|Nutstore|坚果云|BaiduSyncdisk)[\\/]/i;

/** Steps through the index from one level to the next, so it does not grow with the number of claims. */
const LEVELS = `WITH RECURSIVE levels(level) AS (
    SELECT min(level) FROM claims WHERE level > ''
    UNION ALL SELECT (SELECT min(level) FROM claims WHERE level > levels.level) FROM levels WHERE level IS NOT NULL)
  SELECT json_group_array(level) FROM levels WHERE level IS NOT NULL`;

export function reviewInfo(review: OpenReview, place: Place | null, recovery: Recovery | null): ReviewInfo {
  const { store, rules, blind } = review;
  const earlier = blind ? undefined : store.meta('earlierScoring').at(-1);
  return {
    review: review.handle,
    path: review.shownPath,
    title: store.meta('title'),
    method: rules.method.id,
    sample: store.meta('sample'),
    blind,
    settling: review.settling,
    localOnly: review.localOnly,
    byHand: rules.byHand,
    reviewer: review.reviewer,
    cases: store.db.value<number>('SELECT count(*) FROM cases WHERE included = 1') ?? 0,
    models: blind ? [] : readModels(store.db),
    panel: blind ? {} : rules.panel,
    awaitedPanel: blind ? null : store.meta('awaitedPanel'),
    lastScoringChange: earlier ? (earlier.settings ? 'settings' : 'models') : null,
    canUndoLabels: !blind && store.meta('earlierLabels').length > 0,
    roles: rules.method.roles,
    packets: rules.method.packets,
    settings: rules.settings,
    levels: store.db.json(LEVELS),
    notices: blind ? [] : noticesOf(store, review.rules),
    caution: syncedFolder.test(review.shownPath) ? fileMessages.synced : null,
    recovery,
    place: blind === 'audit' && place?.queue !== 'audit' ? null : place,
  };
}
