import { FileText, FolderSearch, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ListedReview } from '../../../shared/api/home';
import { fileNameOf } from '../../../shared/file-names';
import { homeMessages as m } from '../../../shared/messages/home';
import { summaryOf } from '../../../shared/steps';
import { showWhenOpen, useAction, useApp, useCall, useT, useTime } from '../../app';
import { client } from '../../client';
import { Badge, IconButton, Loaded } from '../../ui';
import { useMethodViews } from '../method-views';
import { RemoveDialog, RenameDialog } from './review-dialogs';

type Asked = 'rename' | 'remove';

function ReviewRow({ review, onAsk }: { review: ListedReview; onAsk(asked: Asked): void }): ReactNode {
  const t = useT();
  const time = useTime();
  const { path, title, facts, run, changedAt } = review;
  const method = useMethodViews().find(({ id }) => id === review.method);
  const isOpen = useApp((state) => state.review?.path === path);
  const open = useAction(() => showWhenOpen(client.call('review.open', { path })));
  const reveal = useAction(() => client.call('home.reveal', { path }));
  const Icon = method?.home.icon ?? FileText;
  return (
    <li aria-label={title}>
      <button type="button" className="home-open" title={path} onClick={() => open.busy || open.run()}>
        <Icon />
        <span className="home-names">
          <strong className="truncate">{title}</strong> {isOpen && <Badge tone="accent">{t(m.openNow)}</Badge>}
          <span className="truncate muted small">{fileNameOf(path)}</span>
        </span>{' '}
        <span className="home-state truncate small">
          {facts && t(summaryOf(facts, run, method?.Audit !== undefined))}
        </span>{' '}
        <time className="muted small numeric" dateTime={changedAt} title={t(m.lastChange)}>
          {time(changedAt)}
        </time>
      </button>
      <IconButton size="small" icon={Pencil} label={t(m.rename)} onClick={() => onAsk('rename')} />
      <IconButton size="small" icon={FolderSearch} label={t(m.reveal)} onClick={() => reveal.run()} />
      <IconButton size="small" icon={Trash2} label={t(m.remove)} onClick={() => onAsk('remove')} />
    </li>
  );
}

export function ReviewList(): ReactNode {
  const t = useT();
  const list = useCall('home.list', {});
  const [asked, setAsked] = useState<{ what: Asked; review: ListedReview } | null>(null);
  // A run that ends, or a file that is recovered, changes the list while she looks at it.
  const news = useApp(
    ({ review, runs, batchesEnded }) =>
      `${review?.path} ${batchesEnded} ${Object.values(runs).map((it) => it.status?.state)}`,
  );
  const [seen, setSeen] = useState(news);
  if (seen !== news) {
    setSeen(news);
    list.reload();
  }
  function close(): void {
    setAsked(null);
    list.reload();
  }
  return (
    <Loaded state={list}>
      {({ reviews, hasBin }) => (
        <>
          {reviews.length === 0 ? (
            <p className="muted">{t(m.noRecent)}</p>
          ) : (
            <ul className="home-recent">
              {reviews.map((review) => (
                <ReviewRow key={review.path} review={review} onAsk={(what) => setAsked({ what, review })} />
              ))}
            </ul>
          )}
          {asked?.what === 'rename' && <RenameDialog review={asked.review} onClose={close} />}
          {asked?.what === 'remove' && <RemoveDialog review={asked.review} hasBin={hasBin} onClose={close} />}
        </>
      )}
    </Loaded>
  );
}
