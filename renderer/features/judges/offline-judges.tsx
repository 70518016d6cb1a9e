import { Download, FolderOpen, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BuiltinInfo, LocalServer } from '../../../shared/api/judges';
import { builtinMessages } from '../../../shared/messages/judges';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { useAction, useCall, useT } from '../../app';
import { client } from '../../client';
import { Button, Notice, ProblemNotice, Progress, Row, Section, Stack } from '../../ui';

function gigabytes(bytes: number): string {
  return `${(bytes / 1e9).toFixed(1)} GB`;
}

function BuiltinJudge({ builtin, onChange }: { builtin: BuiltinInfo; onChange(): void }): ReactNode {
  const t = useT();
  const { model, recommended, download } = builtin;
  const running = download.state === 'running';
  const toggle = useAction(() => client.call(running ? 'judges.pauseDownload' : 'judges.download', {}));
  const choose = useAction(async () => {
    const [path] = await client.chooseFiles({ extensions: ['gguf'] });
    if (path) await client.call('judges.chooseModelFile', { path }).then(onChange);
  });
  if (!builtin.installed) return <p className="muted">{t(builtinMessages.notInstalled)}</p>;
  const action = {
    none: m.download(recommended.name, gigabytes(download.total), recommended.host),
    running: m.pauseDownload,
    paused: m.resumeDownload,
    done: model === recommended.file ? null : m.useDownloaded(recommended.name),
  }[download.state];
  return (
    <Stack gap={2}>
      <p className="muted">
        {t(model ? m.builtinUses(model) : m.builtinHint)} {t(builtinMessages.caution)}
      </p>
      {(running || download.state === 'paused') && (
        <>
          <Progress label={t(m.downloading)} value={download.received / download.total} />
          <span className="muted small">{`${gigabytes(download.received)} / ${gigabytes(download.total)}`}</span>
        </>
      )}
      {download.problem && <Notice tone="bad">{t(download.problem)}</Notice>}
      <Row>
        {action && (
          <Button size="small" icon={running ? undefined : Download} busy={toggle.busy} onClick={() => toggle.run()}>
            {t(action)}
          </Button>
        )}
        <Button size="small" icon={FolderOpen} busy={choose.busy} onClick={() => choose.run()}>
          {t(m.chooseModelFile)}
        </Button>
      </Row>
    </Stack>
  );
}

interface OfflineJudgesProps {
  builtin: BuiltinInfo;
  onAddModels(provider: string): void;
  onChange(): void;
}

export function OfflineJudges({ builtin, onAddModels, onChange }: OfflineJudgesProps): ReactNode {
  const t = useT();
  const servers = useCall('judges.findLocal', {});
  const connect = useAction(async ({ preset, baseUrl }: LocalServer) =>
    onAddModels(await client.call('judges.saveProvider', { preset, baseUrl })),
  );
  return (
    <Section
      title={t(m.offline)}
      description={t(m.offlineHint)}
      actions={
        <Button size="small" variant="quiet" icon={RefreshCw} onClick={servers.reload}>
          {t(m.lookAgain)}
        </Button>
      }
    >
      <ProblemNotice problem={servers.error} />
      <ul className="source-list">
        {servers.data?.map((server) => (
          <li key={server.baseUrl}>
            <div className="grow">
              <strong>{server.name}</strong>
              <div className="muted small">{`${server.baseUrl} · ${t(m.modelCount(server.models.length))}`}</div>
            </div>
            <Button
              size="small"
              aria-label={`${t(m.chooseModels)}: ${server.baseUrl}`}
              onClick={() => connect.run(server)}
            >
              {t(m.chooseModels)}
            </Button>
          </li>
        ))}
        {!servers.data?.length && <li className="muted">{t(servers.loading ? m.looking : m.noServers)}</li>}
        <li>
          <div className="grow">
            <strong>{t(m.builtinName)}</strong>
            <BuiltinJudge builtin={builtin} onChange={onChange} />
          </div>
        </li>
      </ul>
    </Section>
  );
}
