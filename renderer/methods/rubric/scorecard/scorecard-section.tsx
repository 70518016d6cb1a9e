import { FlaskConical, Square } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { RunStatus } from '../../../../shared/api/runs';
import { scorecardMessages as m } from '../../../../shared/methods/rubric/messages/scorecard';
import { joinTexts, type Text, verbatim } from '../../../../shared/text';
import { useAction, useCall, useReview, useRun, useT } from '../../../app';
import { client } from '../../../client';
import { AddModelsDialog } from '../../../features/judges/add-models-dialog';
import { useJudgeSetup } from '../../../features/judges/judge-setup';
import { JudgeProgressTable } from '../../../features/judges/run-details';
import { Button, Disclosure, Notice, ProblemNotice, Section } from '../../../ui';
import { Warnings } from '../../../ui/notice-lists';
import { ScorecardTables } from './scorecard-tables';
import { type TrialChoices, TrialDialog } from './trial-dialog';

const PROGRESS_INTERVAL_MS = 500;

/** This launch's latest trial, read again while it runs. Its start and its end are announced as changes. */
function useTrial(review: string): RunStatus | null {
  const { data = null, reload } = useCall('scorecard.status', { review });
  const running = data?.state === 'running';
  useEffect(() => {
    const timer = running ? setInterval(reload, PROGRESS_INTERVAL_MS) : undefined;
    return () => clearInterval(timer);
  }, [running, reload]);
  return data;
}

function TrialProgress({ trial }: { trial: RunStatus }): ReactNode {
  const t = useT();
  const { state, judges, stoppedBy } = trial;
  const problems = judges.flatMap(({ judge, paused, failureReasons }) =>
    [...(paused ? [paused] : []), ...failureReasons.map(({ reason }) => reason)].map((reason) =>
      joinTexts([verbatim(`${judge}:`), reason]),
    ),
  );
  return (
    <>
      {state === 'running' && <p className="muted small">{t(m.keepOpen)}</p>}
      {state === 'running' && <JudgeProgressTable judges={judges} />}
      {state !== 'running' && state !== 'finished' && <Notice>{t(m.stopped)}</Notice>}
      <Warnings warnings={[...(stoppedBy ? [stoppedBy.text] : []), ...problems]} />
    </>
  );
}

/** It stays mounted during a trial, so that her choices are still there if she must resume. */
function TryJudges({ label, hidden }: { label: Text; hidden: boolean }): ReactNode {
  const t = useT();
  const { data: setup, reload } = useJudgeSetup();
  const [shown, setShown] = useState<'trial' | 'models' | null>(null);
  const [choices, setChoices] = useState<TrialChoices>({ judges: [], size: 12, alsoSingly: false });
  const takeAdded = (added: string[]): void => {
    reload();
    setChoices({ ...choices, judges: [...choices.judges, ...added] });
    setShown('trial');
  };
  return (
    <>
      {!hidden && (
        <Button icon={FlaskConical} onClick={() => setShown('trial')}>
          {t(label)}
        </Button>
      )}
      {setup && shown === 'trial' && (
        <TrialDialog
          {...{ setup, choices }}
          onChange={setChoices}
          onAddModels={() => setShown('models')}
          onClose={() => setShown(null)}
        />
      )}
      {setup && shown === 'models' && <AddModelsDialog setup={setup} onClose={takeAdded} />}
    </>
  );
}

interface ScorecardSectionProps {
  /** Shows the figures at once. Otherwise they are folded away until she tries a judge. */
  unfolded?: boolean;
  /** Stands in its place while nobody has labelled a claim. */
  children?: ReactNode;
}

export function ScorecardSection({ unfolded = false, children }: ScorecardSectionProps): ReactNode {
  const t = useT();
  const { review, byHand } = useReview();
  const trial = useTrial(review);
  const { data: card, error } = useCall('scorecard.read', { review }, { live: useRun()?.state !== 'running' });
  const stop = useAction(() => client.call('scorecard.stop', { review }));
  if (!card) return <ProblemNotice problem={error} />;
  const running = trial?.state === 'running';
  const { claims, cases, people } = card.labels;
  if (claims === 0 && !running) return children;
  const stopButton = running && (
    <Button icon={Square} busy={stop.busy} onClick={() => stop.run()}>
      {t(m.stop)}
    </Button>
  );
  // A study that is graded by hand speaks of no judge until she has tried one.
  const untried = byHand && !trial && card.judges.length === 0;
  const tables = card.judges.length > 0 && !running && <ScorecardTables card={card} />;
  return (
    <Section
      card={!unfolded}
      title={t(untried ? m.handTitle : m.title)}
      description={untried ? t(m.handOffer) : `${t(m.basis(claims, cases, people))} ${t(m.offer)}`}
      actions={
        <>
          {stopButton}
          <TryJudges label={byHand ? m.handOpen : m.open} hidden={running} />
        </>
      }
    >
      {trial && <TrialProgress trial={trial} />}
      {tables && (unfolded || trial ? tables : <Disclosure summary={t(m.show)}>{tables}</Disclosure>)}
    </Section>
  );
}
