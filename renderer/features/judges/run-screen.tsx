import { CircleCheck, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunOptions, RunStatus } from '../../../shared/api/runs';
import { isUnderWay } from '../../../shared/api/runs';
import { runScreenMessages as m } from '../../../shared/messages/run-screen';
import type { Text } from '../../../shared/text';
import { distinctTexts, keyOfText } from '../../../shared/text';
import { goTo, openQueue, useAction, useApp, useCall, useReview, useT } from '../../app';
import { client } from '../../client';
import { Button, Empty, Loaded, Notice, Page, ProblemNotice, Progress, Section } from '../../ui';
import { JudgeProgressTable, MissingVotes, RunFigures, shareDone } from './run-details';
import { resumeRun } from './start-run';

function OpenJudges({ primary = false }: { primary?: boolean }): ReactNode {
  const t = useT();
  return (
    <Button variant={primary ? 'primary' : 'default'} onClick={() => goTo('judges')}>
      {t(m.openJudges)}
    </Button>
  );
}

/** Judges that have paused for one reason are named together, so that it is said once. */
function Pauses({ run }: { run: RunStatus }): ReactNode {
  const t = useT();
  const halted = run.judges.flatMap(({ judge, paused }) => (paused ? [{ judge, reason: paused }] : []));
  const reasons = distinctTexts(halted.map(({ reason }) => reason));
  const judgesWith = (reason: Text): string =>
    halted.flatMap((it) => (keyOfText(it.reason) === keyOfText(reason) ? [it.judge] : [])).join(', ');
  return (
    <>
      {run.stoppedBy && (
        <Notice tone="bad" action={<OpenJudges />}>
          {t(run.stoppedBy.text)}
        </Notice>
      )}
      {reasons.map((reason) => (
        <Notice key={keyOfText(reason)} tone="bad" title={t(m.judgePaused(judgesWith(reason)))} action={<OpenJudges />}>
          {t(reason)}
        </Notice>
      ))}
    </>
  );
}

function LiveRun({ review, run }: { review: string; run: RunStatus }): ReactNode {
  const t = useT();
  const underWay = isUnderWay(run);
  const control = useAction((name: 'run.pause' | 'run.cancel') => client.call(name, { review }));
  const info = useReview();
  const resume = useAction(() => resumeRun(info), { inline: true });
  const finished = run.state === 'finished';
  const running = run.state === 'running';
  const resumeButton = (
    <Button variant="primary" icon={Play} busy={resume.busy} onClick={() => resume.run()}>
      {t(m.resume)}
    </Button>
  );
  const pauseButton = (
    <Button icon={Pause} onClick={() => control.run('run.pause')}>
      {t(m.pause)}
    </Button>
  );
  // Pause and Resume take turns in one place, so the keyboard's focus stays.
  const actions = (
    <>
      {running && run.judges.some((judge) => judge.paused) && resumeButton}
      {running ? pauseButton : !finished && resumeButton}
      {underWay && <Button onClick={() => control.run('run.cancel')}>{t(m.cancel)}</Button>}
      {finished && <Button onClick={() => goTo('results')}>{t(m.results)}</Button>}
      <Button variant={finished ? 'primary' : 'default'} onClick={() => goTo('review')}>
        {t(m.review)}
      </Button>
    </>
  );
  const mend = finished && (
    <>
      <Button busy={resume.busy} onClick={() => resume.run()}>
        {t(m.askAgain)}
      </Button>
      <Button onClick={() => openQueue('unresolved')}>{t(m.reviewUnresolved)}</Button>
    </>
  );
  return (
    <>
      <Pauses run={run} />
      <ProblemNotice problem={resume.error} />
      <Section card title={<span aria-live="polite">{t(m.states[run.state])}</span>} actions={actions}>
        <Progress label={t(m.progress)} value={shareDone(run)} tone={finished ? 'good' : 'accent'} />
        <RunFigures run={run} />
      </Section>
      {run.judges.length > 0 && <JudgeProgressTable judges={run.judges} />}
      <MissingVotes run={run} actions={mend} />
    </>
  );
}

/** A run from an earlier launch. What is left of it is worked out afresh, since cases may have been added. */
function EarlierRun({ review, options }: { review: string; options: RunOptions }): ReactNode {
  const t = useT();
  const left = useCall('run.estimate', { review, options }, { live: false });
  const info = useReview();
  const stored = useCall('run.list', { review }, { live: false }).data?.at(-1)?.status;
  const resume = useAction(() => resumeRun(info), { inline: true });
  const problem = resume.error ?? left.error;
  if (problem) {
    return (
      <Notice tone="bad" action={<OpenJudges primary />}>
        {t(problem.text)}
      </Notice>
    );
  }
  const results = <Button onClick={() => goTo('results')}>{t(m.results)}</Button>;
  const goOn = (
    <Button variant="primary" icon={Play} busy={resume.busy} onClick={() => resume.run()}>
      {t(m.resume)}
    </Button>
  );
  return (
    <Loaded state={left}>
      {({ requests }) =>
        requests === 0 ? (
          <Empty icon={CircleCheck} title={t(m.complete)} action={results} />
        ) : (
          <Section card title={t(m.unfinished)} description={t(m.unfinishedHint(requests))} actions={goOn}>
            {stored && stored.state !== 'finished' && <RunFigures run={stored} />}
          </Section>
        )
      }
    </Loaded>
  );
}

export function RunScreen(): ReactNode {
  const t = useT();
  const { review } = useReview();
  const run = useApp((state) => state.run);
  const earlier = useCall('run.status', run ? null : { review }, { live: false });
  return (
    <Page title={t(m.title)} description={t(m.description)}>
      {run ? (
        <LiveRun review={review} run={run} />
      ) : (
        <Loaded state={earlier}>
          {({ lastOptions }) =>
            lastOptions ? (
              <EarlierRun review={review} options={lastOptions} />
            ) : (
              <Empty icon={Play} title={t(m.noRun)} action={<OpenJudges primary />}>
                {t(m.noRunHint)}
              </Empty>
            )
          }
        </Loaded>
      )}
    </Page>
  );
}
