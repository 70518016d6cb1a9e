import { createContext, type ReactNode } from 'react';
import type { HistoryEntry, ReviewInfo } from '../../../shared/api/review';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import { localeOf, useCall, useT, useTime } from '../../app';
import { Badge, Dialog, Loaded } from '../../ui';
import type { ItemContext } from '../method-view';
import { Opinion } from './opinions';
import { useReviewState } from './session/session';

/** Opens the current claim's history. */
export const HistoryContext = createContext<() => void>(() => undefined);

function Entry({ entry, context }: { entry: HistoryEntry; context: ItemContext }): ReactNode {
  const t = useT();
  const time = (
    <time className="opinion-time" dateTime={entry.at}>
      {useTime()(entry.at)}
    </time>
  );
  const { kind } = entry.type === 'decision' ? entry.decision : entry;
  const how = kind !== 'decide' && kind !== 'edit' && <Badge>{t(m.actionKinds[kind])}</Badge>;
  if (entry.type === 'decision') {
    return (
      <Opinion record={entry.decision} context={context}>
        {entry.decision.value === null && <Badge>{t(m.notDecided)}</Badge>}
        {how}
        {entry.decision.blind && <Badge>{t(m.madeBlind)}</Badge>}
        {entry.stale && <Badge tone="warning">{t(m.outdated)}</Badge>}
        {time}
      </Opinion>
    );
  }
  const { before, after } = entry;
  return (
    <li>
      <div className="opinion-head">
        <span className="truncate">{entry.reviewer}</span>
        <Badge tone="accent">
          {t(before.retired === after.retired ? m.claimEdited : after.retired ? m.claimRetired : m.claimAdded)}
        </Badge>
        {before.level !== after.level && (
          <Badge>
            {before.level} → {after.level}
          </Badge>
        )}
        {how}
        {time}
      </div>
      {before.text !== after.text && (
        <p className="opinion-words">
          <del>{before.text}</del>
          <br />
          <ins>{after.text}</ins>
        </p>
      )}
    </li>
  );
}

export function HistoryDialog({ info, onClose }: { info: ReviewInfo; onClose(): void }): ReactNode {
  const t = useT();
  const { view, items, claimId } = useReviewState((state) => state);
  const item = items.find(({ claim }) => claim.id === claimId);
  const history = useCall(
    'review.history',
    view && item ? { review: info.review, answerId: view.answer.id, claimId: item.claim.id } : null,
  );
  return (
    <Dialog
      title={t(m.history)}
      description={item && <span lang={localeOf(item.claim.text)}>{item.claim.text}</span>}
      wide
      onClose={onClose}
    >
      {view && item && (
        <Loaded state={history}>
          {(entries) =>
            entries.length === 0 ? (
              <p>{t(m.noHistory)}</p>
            ) : (
              <ol className="opinions history">
                {entries.map((entry, index) => (
                  <Entry key={index} entry={entry} context={{ info, view, item }} />
                ))}
              </ol>
            )
          }
        </Loaded>
      )}
    </Dialog>
  );
}
