import type { ReactNode } from 'react';
import type { RunStatus } from '../../../shared/api/runs';
import { runScreenMessages as m } from '../../../shared/messages/run-screen';
import { distinctTexts, keyOfText, type Text } from '../../../shared/text';
import { useT } from '../../app';
import { Disclosure, Notice, Progress, Section } from '../../ui';
import { judgeName } from './judge-setup';
import { Failures, JudgeProgressTable, RunFigures, shareDone } from './run-details';

/** Why the run is not moving. Judges that have paused for one reason are named together, so that it is said once. */
function Hindrances({ run }: { run: RunStatus }): ReactNode {
  const t = useT();
  const halted = run.judges.flatMap(({ judge, paused }) => (paused ? [{ judge, reason: paused }] : []));
  const reasons = distinctTexts(halted.map(({ reason }) => reason));
  const judgesWith = (reason: Text): string =>
    halted.flatMap((it) => (keyOfText(it.reason) === keyOfText(reason) ? [it.judge] : [])).join(', ');
  const silent = run.state === 'running' ? run.judges.filter(({ silentMs }) => silentMs !== undefined) : [];
  return (
    <>
      {run.stoppedBy && (
        <Notice tone={run.stoppedBy.code === 'run.interrupted' ? 'neutral' : 'bad'}>{t(run.stoppedBy.text)}</Notice>
      )}
      {reasons.map((reason) => (
        <Notice key={keyOfText(reason)} tone="bad" title={t(m.judgePaused(judgesWith(reason)))}>
          {t(reason)}
        </Notice>
      ))}
      {silent.map(({ judge, silentMs = 0 }) => (
        <Notice key={judge} tone="warning">
          {t(m.silent(judgeName(judge), m.duration(silentMs)))}
        </Notice>
      ))}
    </>
  );
}

/** Where the review's last run stands. */
export function RunCard({ run }: { run: RunStatus }): ReactNode {
  const t = useT();
  return (
    <>
      <Section card title={<span aria-live="polite">{t(m.states[run.state])}</span>}>
        <Progress label={t(m.progress)} value={shareDone(run)} tone={run.state === 'finished' ? 'good' : 'accent'} />
        <RunFigures run={run} />
        <Hindrances run={run} />
        {run.judges.length > 1 && (
          <Disclosure summary={t(m.byModel)}>
            <JudgeProgressTable judges={run.judges} />
          </Disclosure>
        )}
      </Section>
      <Failures run={run} />
    </>
  );
}
