import { FileCheck, TriangleAlert, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunStatus } from '../../shared/api/runs';
import { commonMessages } from '../../shared/messages/common';
import { shellMessages as m } from '../../shared/messages/shell';
import { goTo, reviewerIn, showError, showReview, useAction, useApp, useRun, useT } from '../app';
import { otherRuns } from '../app/runs';
import { client } from '../client';
import { Badge, LinkButton, Progress } from '../ui';

function Jobs(): ReactNode {
  const t = useT();
  return useApp((state) => state.jobs).map(({ job, label, share }) => (
    <div key={job} className="status-item status-job">
      <span className="truncate">{t(label)}</span>
      <Progress label={t(label)} value={share} />
      <LinkButton
        aria-label={`${t(commonMessages.cancel)}: ${t(label)}`}
        onClick={() => client.call('app.cancelJob', { job }).catch(showError)}
      >
        {t(commonMessages.cancel)}
      </LinkButton>
    </div>
  ));
}

function RunProgress({ run, title, onOpen }: { run: RunStatus | null; title?: string; onOpen(): void }): ReactNode {
  const t = useT();
  if (!run || run.state === 'finished' || run.state === 'cancelled') return null;
  const state = t(m.runStates[run.state]);
  const label = title === undefined ? state : `${title} · ${state}`;
  const troubled = run.state !== 'running' || run.judges.some((judge) => judge.paused || judge.silentMs);
  return (
    <div className="status-item status-run">
      {troubled && <TriangleAlert />}
      <LinkButton className="truncate" onClick={onOpen}>
        {label} {t(commonMessages.countOf(run.done, run.total))}
      </LinkButton>
      <Progress label={label} value={run.done / run.total} tone={troubled ? 'warning' : 'accent'} />
    </div>
  );
}

/** The open review's run, and every other that is still sending text and spending. */
function Runs(): ReactNode {
  const run = useRun();
  const others = otherRuns({ review: useApp((state) => state.review), runs: useApp((state) => state.runs) });
  const open = useAction(async (review: string) => showReview(await client.call('review.info', { review }), 'judges'));
  return (
    <>
      {others.map(({ review, title, status }) => (
        <RunProgress key={review} run={status} title={title} onOpen={() => open.run(review)} />
      ))}
      <RunProgress run={run} onOpen={() => goTo('judges')} />
    </>
  );
}

export function StatusBar(): ReactNode {
  const t = useT();
  // A file that is being set up is not the open review, and must not seem to be the sample.
  const review = useApp((state) => (state.route.screen === 'setup' ? null : state.review));
  const reviewer = useApp(reviewerIn);
  return (
    <footer className="status-bar">
      {review?.sample && <Badge tone="warning">{t(m.sample)}</Badge>}
      {review?.caution && (
        <Badge tone="warning" icon={TriangleAlert} title={t(review.caution)}>
          <span className="truncate">{t(review.caution)}</span>
        </Badge>
      )}
      <div className="status-item status-path" title={review ? t(m.savedIn(review.path)) : undefined}>
        {review && (
          <>
            <FileCheck />
            <span className="truncate">{review.path}</span>
          </>
        )}
      </div>
      <Jobs />
      <Runs />
      {reviewer && (
        <div className="status-item">
          <UserRound />
          <span className="truncate">{reviewer}</span>
        </div>
      )}
    </footer>
  );
}
