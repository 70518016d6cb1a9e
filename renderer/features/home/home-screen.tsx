import './home.css';
import { FileText, FileUp, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AppInfo } from '../../../shared/api/app';
import { fileNameOf } from '../../../shared/file-names';
import { homeMessages as m } from '../../../shared/messages/home';
import { openFiles, showReview, useAction, useApp, useCall, useT, useTime } from '../../app';
import { openSample } from '../../app/navigation';
import { client } from '../../client';
import { Badge, Button, Grid, Loaded, Notice, Page, Row, Section } from '../../ui';
import type { MethodView } from '../method-view';
import { useMethodViews } from '../method-views';

function MethodCard({ method: { id, home } }: { method: MethodView }): ReactNode {
  const t = useT();
  const sample = useAction(() => openSample(id));
  return (
    <section className="card home-method" aria-label={t(home.title)}>
      <h2>
        <home.icon />
        {t(home.title)}
      </h2>
      <p className="muted">{t(home.description)}</p>
      <Row>
        <Button busy={sample.busy} onClick={() => sample.run()}>
          {t(home.sample)}
        </Button>
        <home.Start />
      </Row>
    </section>
  );
}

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
  const choose = useAction(async () => openFiles(await client.chooseFiles({ multiple: true })));
  const methods = useMethodViews();
  return (
    <Page title="Second Opinion" description={t(m.tagline)}>
      <div className="home-drop">
        <FileUp />
        <strong>{t(m.drop)}</strong>
        <p className="muted">{t(m.dropHint)}</p>
        <Button variant="primary" icon={FolderOpen} onClick={() => choose.run()}>
          {t(m.open)}
        </Button>
      </div>
      <Grid min={300}>
        {methods.map((method) => (
          <MethodCard key={method.id} method={method} />
        ))}
      </Grid>
      <Section title={t(m.recent)} description={info.data && t(m.keptIn(info.data.reviewsFolder))}>
        {info.data?.reviewsFolderRefused && (
          <Notice tone="warning">{t(m.folderRefused(info.data.reviewsFolder))}</Notice>
        )}
        <Loaded state={info}>{({ recent }) => <Recent recent={recent} />}</Loaded>
      </Section>
    </Page>
  );
}
