import './next-step.css';
import type { ReactNode } from 'react';
import type { TimeLeft } from '../../../shared/api/review';
import { isUnderWay } from '../../../shared/api/runs';
import { pathMessages as m } from '../../../shared/messages/path';
import { reviewScreenMessages } from '../../../shared/messages/review-screen';
import { type PathStep, recommendedPath } from '../../../shared/recommended-path';
import { joinTexts, type Text } from '../../../shared/text';
import { goTo, useReview, useRun, useT } from '../../app';
import { type ReviewSession, useReviewState, useSession } from './session/session';

/** Null where there is nothing to recommend: while blind, or until a run has given something to check. */
export function usePath(): PathStep[] | null {
  const { blind, byHand, roles, panel } = useReview();
  const { method } = useSession();
  const running = isUnderWay(useRun());
  const queues = useReviewState(({ progress }) => progress?.queues);
  if (blind || !queues?.some(({ total }) => total > 0)) return null;
  const unasked = roles.includes('judge') && !panel.judge?.length;
  const judging = running ? 'running' : unasked ? 'none' : 'done';
  const path = recommendedPath({
    queues,
    byHand: byHand !== null,
    judging,
    hasAudits: Boolean(method.Audit) && !unasked,
  });
  return running && path.length === 0 ? null : path;
}

/** Grading by hand and audits are done blind, so they begin on their own screens. */
export function takeStep(step: PathStep | undefined, session: ReviewSession, byHand: boolean): void {
  if (step === undefined) goTo('results');
  else if (step === 'judge' || byHand) goTo('judges');
  else if (step === 'audit' || step === 'drawAudit') goTo('audit');
  else void session.openQueue(step);
}

export function stepTitle(step: PathStep | undefined): Text {
  const titles: Partial<Record<PathStep, Text>> = m.steps;
  return (step && titles[step]) ?? m.steps.results;
}

export function NextStep({ time }: { time: TimeLeft | undefined }): ReactNode {
  const t = useT();
  const session = useSession();
  const { byHand } = useReview();
  const path = usePath();
  if (!path) return null;
  const [step, ...later] = path;
  const times: Partial<Record<PathStep, number>> = time?.seconds ?? {};
  const seconds = step && times[step];
  const length = step === 'drawAudit' ? m.yourChoice : seconds ? m.about(m.time(seconds)) : null;
  const names = later.flatMap((it) => {
    const queue = it === 'drawAudit' ? 'audit' : it;
    return queue === 'judge' ? [] : [session.method.queueNames?.[queue] ?? reviewScreenMessages.queues[queue]];
  });
  return (
    <div className="next-step">
      <button type="button" onClick={() => takeStep(step, session, byHand !== null)}>
        <span className="small">{t(m.title)}</span> <strong>{t(stepTitle(step))}</strong>{' '}
        {length && <span className="small">{t(length)}</span>}
      </button>
      {names.length > 0 && <p className="muted small">{t(m.afterThat(joinTexts(names, ' → ')))}</p>}
    </div>
  );
}

export function QueueTime({ seconds, measured }: { seconds?: number; measured?: boolean }): ReactNode {
  const t = useT();
  return (
    <span className="queue-time" title={t(measured ? m.ownPace : m.usualPace)}>
      {seconds ? t(m.time(seconds)) : ''}
    </span>
  );
}
