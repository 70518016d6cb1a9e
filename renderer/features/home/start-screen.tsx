import './home.css';
import { FileUp, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { homeMessages as m } from '../../../shared/messages/home';
import { shellMessages } from '../../../shared/messages/shell';
import { openFiles, useAction, useT } from '../../app';
import { openSample } from '../../app/navigation';
import { client } from '../../client';
import { Button, Grid, Page, Row } from '../../ui';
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

export function WaysToStart(): ReactNode {
  const t = useT();
  const choose = useAction(async () => openFiles(await client.chooseFiles({ multiple: true })));
  const methods = useMethodViews();
  return (
    <>
      <div className="home-drop">
        <FileUp />
        <div>
          <strong>{t(m.drop)}</strong>
          <p className="muted">{t(m.dropHint)}</p>
        </div>
        <Button variant="primary" icon={FolderOpen} onClick={() => choose.run()}>
          {t(m.open)}
        </Button>
      </div>
      <Grid min={300}>
        {methods.map((method) => (
          <MethodCard key={method.id} method={method} />
        ))}
      </Grid>
    </>
  );
}

/** Cases, before any review is open. */
export function StartScreen(): ReactNode {
  const t = useT();
  return (
    <Page title={t(shellMessages.screens.cases)}>
      <WaysToStart />
    </Page>
  );
}
