import { FileUp, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { JudgeSetup } from '../../../shared/api/judges';
import type { ReviewInfo } from '../../../shared/api/review';
import { isUnderWay } from '../../../shared/api/runs';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { scoringScreenMessages as scoringWords } from '../../../shared/messages/scoring-screen';
import type { Text } from '../../../shared/text';
import { showError, toast, useAction, useApp, useCall, useRun, useT } from '../../app';
import { refreshRun } from '../../app/runs';
import { latestRun } from '../../app/store';
import { client } from '../../client';
import { Button, Card, Empty, Loaded, Loading, Page, Section, Stack } from '../../ui';
import { Warnings } from '../../ui/notice-lists';
import { WaitingPanel } from '../batches/waiting-panel';
import { WaitingCases } from '../cases/waiting-cases';
import { HandOffer } from '../hand/hand-offer';
import { useMethodViews } from '../method-views';
import { UndoScoring } from '../scoring/undo-scoring';
import { AddModelsDialog } from './add-models-dialog';
import { BatchCard } from './batch-card';
import { useJudgeSetup } from './judge-setup';
import { JudgeTable } from './judge-table';
import { JudgeTrials } from './judge-trials';
import { OfflineJudges } from './offline-judges';
import { Providers } from './providers';
import { RunCard } from './run-card';
import { useRunChoices } from './run-choices';
import { StartPanel } from './start-panel';
import './judges.css';

interface JudgesProps {
  /** Null where no run can be started: with no review open, or while it is blind. */
  info: ReviewInfo | null;
  setup: JudgeSetup;
  reload(): void;
}

function Judges({ info, setup, reload }: JudgesProps): ReactNode {
  const t = useT();
  const choices = useRunChoices(info, setup);
  const run = useRun();
  const batches = useCall('batch.status', info && { review: info.review });
  const batch = isUnderWay(run) ? null : (batches.data ?? null);
  const inBatch = batch?.way === 'service' && batch.state === 'waiting';
  const RunStep = useMethodViews().find(({ id }) => id === info?.method)?.RunStep;
  const [adding, setAdding] = useState<{ provider?: string } | null>(null);
  const [warnings, setWarnings] = useState<Text[]>([]);
  const importConfig = useAction(async () => {
    const paths = await client.chooseFiles({ multiple: true });
    if (paths.length === 0) return;
    const imported = await client.call('judges.import', { paths });
    setWarnings(imported.warnings);
    toast(m.imported(imported.ids.length));
    reload();
  });
  const closeDialog = (added: string[]): void => {
    setAdding(null);
    reload();
    if (choices && added.length > 0) {
      // A model that is new to an exam has no sitting to finish, so it can only be meant as a second reader.
      const isEntered = info?.panel.candidate?.some(({ id }) => added.includes(id));
      const role = info?.roles.includes('reader') && !isEntered ? 'reader' : choices.mainRole;
      choices.setRole(role, [...(choices.options.roles[role] ?? []), ...added]);
    }
  };
  const addFrom = (provider: string): void => setAdding({ provider });
  const hasModels = setup.judges.length > 0 || Boolean(choices?.earlier.length);
  if (info && (!choices || batches.loading)) return <Loading />;
  return (
    <div className="judges-layout">
      <Stack gap={5}>
        {batch?.way === 'service' && <BatchCard batch={batch} />}
        {info && run && !batch && <RunCard run={run} />}
        <Section
          title={t(m.yourModels)}
          actions={
            <>
              <Button
                variant="quiet"
                icon={FileUp}
                title={t(m.importHint)}
                busy={importConfig.busy}
                onClick={() => importConfig.run()}
              >
                {t(m.importConfig)}
              </Button>
              <Button
                variant={setup.judges.length === 0 ? 'primary' : 'default'}
                icon={Plus}
                onClick={() => setAdding({})}
              >
                {t(m.addModels)}
              </Button>
            </>
          }
        >
          <Warnings warnings={info?.awaitedPanel ? [...warnings, scoringWords.awaiting] : warnings} />
          {hasModels ? (
            <JudgeTable setup={setup} choices={choices} onChange={reload} />
          ) : (
            <Card>
              <Empty title={t(m.noModels)}>{t(m.noModelsHint)}</Empty>
            </Card>
          )}
          {info && <UndoScoring info={info} />}
        </Section>
        {hasModels && choices && RunStep && <RunStep choices={choices} judges={setup.judges} />}
        {info && <JudgeTrials />}
        {info && !isUnderWay(run) && !inBatch && <HandOffer review={info.review} />}
      </Stack>
      {info && choices && (
        <div className="judges-start">
          {inBatch ? (
            <WaitingPanel review={info.review} batch={batch} options={choices.options} />
          ) : (
            <StartPanel info={info} setup={setup} choices={choices} batch={batch} />
          )}
        </div>
      )}
      <Stack gap={5}>
        <Providers setup={setup} onAddModels={addFrom} onChange={reload} />
        <OfflineJudges builtin={setup.builtin} onAddModels={addFrom} onChange={reload} />
      </Stack>
      {adding && <AddModelsDialog setup={setup} provider={adding.provider} onClose={closeDialog} />}
    </div>
  );
}

export function JudgesScreen(): ReactNode {
  const t = useT();
  const info = useApp(({ review }) => (review?.blind ? null : review));
  const setup = useJudgeSetup();
  const runKnown = useApp((state) => latestRun(state) !== undefined);
  // It is not known yet if the review was opened blind.
  const loading = info !== null && !runKnown;
  useEffect(() => void (loading && refreshRun().catch(showError)), [loading]);
  return (
    <Page title={t(m.title)} description={t(info && !info.roles.includes('judge') ? m.examDescription : m.description)}>
      <WaitingCases />
      <Loaded state={setup}>
        {(data) => (loading ? <Loading /> : <Judges info={info} setup={data} reload={setup.reload} />)}
      </Loaded>
    </Page>
  );
}
