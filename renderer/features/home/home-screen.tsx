import './home.css';
import { Download, FileUp, FolderOpen, GraduationCap, ListChecks, ListTree, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AppInfo } from '../../../shared/api/app';
import { fileNameOf } from '../../../shared/file-names';
import { homeMessages as m } from '../../../shared/messages/home';
import { openFiles, openSetup, showReview, toast, useAction, useApp, useCall, useT, useTime } from '../../app';
import { openSample } from '../../app/navigation';
import { client } from '../../client';
import { Badge, Button, Grid, Loaded, Page, Row, Section } from '../../ui';

type MethodId = keyof typeof m.methods;

const methodIcons: Record<MethodId, LucideIcon> = { rubric: ListChecks, exam: GraduationCap, 'claim-tree': ListTree };
const methodIds = Object.keys(methodIcons) as MethodId[];

function MethodCard({ method, children }: { method: MethodId; children: ReactNode }): ReactNode {
  const t = useT();
  const sample = useAction(() => openSample(method));
  const Icon = methodIcons[method];
  const words = m.methods[method];
  return (
    <section className="card home-method" aria-label={t(words.title)}>
      <h2>
        <Icon />
        {t(words.title)}
      </h2>
      <p className="muted">{t(words.description)}</p>
      <Row>
        <Button busy={sample.busy} onClick={() => sample.run()}>
          {t(words.sample)}
        </Button>
        {children}
      </Row>
    </section>
  );
}

function Recent({ recent }: Pick<AppInfo, 'recent'>): ReactNode {
  const t = useT();
  const time = useTime();
  const openPath = useApp((state) => state.review?.path);
  const open = useAction(async (path: string) => showReview(await client.call('review.open', { path })));
  if (recent.length === 0) return <p className="muted">{t(m.noRecent)}</p>;
  return (
    <ul className="home-recent">
      {recent.map(({ path, title, method, openedAt }) => {
        const Icon = methodIcons[methodIds.find((id) => id === method) ?? 'rubric'];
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
  const template = useAction(async () => {
    if (await client.saveAs(t(m.templateName), (output) => client.call('import.template', { output })))
      toast(m.templateSaved);
  });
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
        <MethodCard method="rubric">
          <Button variant="quiet" icon={Download} busy={template.busy} onClick={() => template.run()}>
            {t(m.template)}
          </Button>
        </MethodCard>
        <MethodCard method="exam">
          <Button variant="quiet" onClick={() => openSetup('exam')}>
            {t(m.startExam)}
          </Button>
        </MethodCard>
        <MethodCard method="claim-tree">
          <Button variant="quiet" onClick={() => openSetup('claim-tree')}>
            {t(m.startFactCheck)}
          </Button>
        </MethodCard>
      </Grid>
      <Section title={t(m.recent)} description={info.data && t(m.keptIn(info.data.reviewsFolder))}>
        <Loaded state={info}>{({ recent }) => <Recent recent={recent} />}</Loaded>
      </Section>
    </Page>
  );
}
