import './home.css';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AppInfo } from '../../../shared/api/app';
import { fileNameOf } from '../../../shared/file-names';
import { homeMessages as m } from '../../../shared/messages/home';
import { showReview, useAction, useApp, useCall, useT, useTime } from '../../app';
import { client } from '../../client';
import { Badge, Loaded, Notice, Page, Section } from '../../ui';
import { useMethodViews } from '../method-views';
import { WaysToStart } from './start-screen';

function Recent({ recent }: Pick<AppInfo, 'recent'>): ReactNode {
  const t = useT();
  const time = useTime();
  const methods = useMethodViews();
  const openPath = useApp((state) => state.review?.path);
  const open = useAction(async (path: string) => showReview(await client.call('review.open', { path })));
  if (recent.length === 0) return <p className="muted">{t(m.noRecent)}</p>;
  return (
    <ul className="home-recent">
      {recent.map(({ path, title, method, openedAt }) => {
        const Icon = methods.find(({ id }) => id === method)?.home.icon ?? FileText;
        return (
          <li key={path}>
            <button type="button" title={path} onClick={() => open.busy || open.run(path)}>
              <Icon />
              <strong className="truncate">{title}</strong>{' '}
              {path === openPath && <Badge tone="accent">{t(m.openNow)}</Badge>}
              <span className="grow truncate muted small">{fileNameOf(path)}</span>{' '}
              <time className="muted small numeric" dateTime={openedAt}>
                {time(openedAt)}
              </time>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function HomeScreen(): ReactNode {
  const t = useT();
  const info = useCall('app.info', {});
  return (
    <Page title="Second Opinion" description={t(m.tagline)}>
      <WaysToStart />
      <Section title={t(m.recent)} description={info.data && t(m.keptIn(info.data.reviewsFolder))}>
        {info.data?.reviewsFolderRefused && (
          <Notice tone="warning">{t(m.folderRefused(info.data.reviewsFolder))}</Notice>
        )}
        <Loaded state={info}>{({ recent }) => <Recent recent={recent} />}</Loaded>
      </Section>
    </Page>
  );
}
