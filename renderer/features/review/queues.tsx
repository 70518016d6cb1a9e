import { Check, Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import type { QueueId } from '../../../shared/assessment';
import { handMessages } from '../../../shared/messages/hand';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import { formatCount, type Text } from '../../../shared/text';
import type { Translate } from '../../app';
import { goTo, useApp, useCall, useReview, useT } from '../../app';
import { Button } from '../../ui';
import { BackToGrading } from '../hand/back-to-grading';
import { NextStep, QueueTime, stepTitle, takeStep, usePath } from './next-step';
import { OwnChanges } from './own-changes';
import { requiresBlindReview } from './session/open-at';
import { type ReviewSession, useReviewState, useSession } from './session/session';

/** These fill only through the reviewers' own work or an optional step, and are not listed until they do. */
const LISTED_WHEN_FILLED: readonly QueueId[] = ['suspected', 'conflict', 'stale', 'audit'];

function nameOf(queue: QueueId, { method }: ReviewSession): Text {
  return method.queueNames?.[queue] ?? m.queues[queue];
}

/** A queue that the method has renamed no longer means what the shared hint says. */
function hintOf(queue: QueueId, { method }: ReviewSession, t: Translate): string | undefined {
  const shared: Partial<Record<QueueId, Text>> = method.queueNames?.[queue] ? {} : m.queueHints;
  const hint = method.queueHints?.[queue] ?? shared[queue];
  return hint && t(hint);
}

/** In a narrow window the queues are one row that scrolls. */
const reveal = (button: HTMLElement | null): void =>
  void button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

export function Queues(): ReactNode {
  const t = useT();
  const session = useSession();
  const { blind, byHand, settling } = useReview();
  const blindHint = settling ? handMessages.settlingHint : byHand ? handMessages.blindHint : m.blindHint;
  const { scope, progress, view } = useReviewState((state) => state);
  const time = useCall('review.timeLeft', { review: session.review }).data;
  const selection = scope?.selection;
  const listed = progress?.queues.filter(
    ({ queue, total }) =>
      queue === scope?.queue ||
      (!session.method.unlistedQueues?.includes(queue) && (total > 0 || !LISTED_WHEN_FILLED.includes(queue))),
  );
  return (
    <nav className="review-queues" aria-label={t(m.queuesTitle)}>
      <NextStep time={time} />
      <h2>
        {t(m.queuesTitle)} <span>{t(m.left)}</span>
      </h2>
      {selection && !selection.filter.changedBy && (
        <div className="queue queue-selection" aria-current="true">
          <span>{t(selection.title)}</span>
          <span className="small">
            {t(
              m.answerOf(
                selection.answers.findIndex(({ answerId }) => answerId === view?.answer.id) + 1,
                selection.answers.length,
              ),
            )}
          </span>
        </div>
      )}
      {listed?.map(({ queue, total, open }) => (
        <button
          key={queue}
          type="button"
          className="queue"
          aria-current={queue === scope?.queue || undefined}
          title={hintOf(queue, session, t)}
          onClick={() =>
            requiresBlindReview({ queue, total, open }, blind) ? goTo('audit') : session.openQueue(queue)
          }
          ref={queue === scope?.queue ? reveal : undefined}
        >
          <span className="queue-name">{t(nameOf(queue, session))}</span>{' '}
          <span className="queue-count" aria-hidden="true">
            {total > 0 && open === 0 ? <Check /> : formatCount(open)}
            {open > 0 && open < total && <span className="queue-total">/{formatCount(total)}</span>}
          </span>
          <span className="visually-hidden">{t(m.leftOf(open, total))}</span>
          <QueueTime seconds={time?.seconds[queue]} measured={time?.measured} />
          <span className="queue-progress" data-begun={open < total}>
            <span style={{ width: `${(1 - open / (total || 1)) * 100}%` }} />
          </span>
        </button>
      ))}
      {!blind && <OwnChanges />}
      <div className="review-queues-end">
        {blind && <p className="muted small">{t(blindHint)}</p>}
        <Button
          variant="quiet"
          size="small"
          icon={Keyboard}
          keyHint="?"
          onClick={() => useApp.setState({ showingKeys: true })}
        >
          {t(m.keysTitle)}
        </Button>
      </div>
    </nav>
  );
}

/** What to do once a queue holds no more work. */
export function NextQueue(): ReactNode {
  const t = useT();
  const session = useSession();
  const { blind, byHand } = useReview();
  const path = usePath();
  const scope = useReviewState((state) => state.scope?.queue);
  const next = useReviewState(({ progress }) =>
    progress?.queues.find(({ queue, open }) => open > 0 && queue !== scope),
  );
  const offer = (label: Text, go: () => unknown): ReactNode => (
    <Button size="small" variant="primary" onClick={go}>
      {t(label)}
    </Button>
  );
  const step = path?.find((it) => it !== scope);
  if (path) return offer(stepTitle(step), () => takeStep(step, session, byHand !== null));
  if (blind === 'hand' && next?.queue !== 'all') return <BackToGrading size="small" />;
  if (blind === 'audit') return offer(m.finishAudit, () => goTo('audit'));
  if (blind === 'packet' && (scope === 'audit' || !next)) return <span className="muted">{t(m.returnPacket)}</span>;
  if (next && requiresBlindReview(next, blind)) return offer(m.goOnWith(m.queues.audit), () => goTo('audit'));
  if (next) return offer(m.goOnWith(nameOf(next.queue, session)), () => session.openQueue(next.queue));
  return offer(m.seeResults, () => goTo('results'));
}
