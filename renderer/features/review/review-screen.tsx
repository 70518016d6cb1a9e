import './review.css';
import './claims.css';
import { CircleCheck, Inbox } from 'lucide-react';
import { type MouseEvent, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { AnswerView, ReviewInfo } from '../../../shared/api/review';
import { type Problem, toProblem } from '../../../shared/errors';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import { shellMessages } from '../../../shared/messages/shell';
import { goTo, useApp, useReview, useT } from '../../app';
import type { ReviewTarget } from '../../app/store';
import { Button, Empty, ErrorState, Loading } from '../../ui';
import { useMethodView } from '../method-views';
import { AnswerHeader, ScoreHeader } from './answer-header';
import { ClaimList } from './claim-list';
import { HistoryContext, HistoryDialog } from './history-dialog';
import { NextQueue, Queues } from './queues';
import { followChanges, keepPlace, readAhead } from './session/background';
import { confirmable } from './session/records';
import { ReviewSession, SessionContext, useReviewState, useSession } from './session/session';
import { useReviewKeys } from './use-review-keys';

export function ReviewScreen(): ReactNode {
  const info = useReview();
  // The key starts a new session when a blind audit begins, so that no vote loaded earlier stays on screen.
  return <SessionProvider key={`${info.blind} ${info.settling}`} info={info} />;
}

function SessionProvider({ info }: { info: ReviewInfo }): ReactNode {
  const method = useMethodView(info.method);
  const [session] = useState(() => new ReviewSession(info, method));
  const [problem, setProblem] = useState<Problem | null>(null);
  const target = useApp(({ route }) => (route.screen === 'review' ? route.target : undefined));
  /** The target that is already shown. Any other target is a request from another screen to move. */
  const reached = useRef<ReviewTarget | undefined | null>(null);

  useEffect(() => {
    const stops = [
      followChanges(session),
      readAhead(session),
      keepPlace(session, (moved) => {
        reached.current = moved;
        if (useApp.getState().route.screen === 'review')
          useApp.setState({ route: { screen: 'review', target: moved } });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [session]);

  useEffect(() => {
    if (target === reached.current) return;
    reached.current = target;
    void session.actionQueue.add(
      () =>
        session.open(target).then(
          () => setProblem(null),
          (error) => setProblem(toProblem(error)),
        ),
      { independent: true },
    );
    void session.saveComments();
  }, [session, target]);

  if (problem)
    return (
      <ErrorState problem={problem} onRetry={() => useApp.setState({ route: { screen: 'review', target: {} } })} />
    );
  return (
    <SessionContext value={session}>
      <Frame info={info} />
    </SessionContext>
  );
}

/** After a click, Enter must confirm the claim rather than press the same button again. */
function releaseFocus({ detail, target }: MouseEvent): void {
  const button = target instanceof Element ? target.closest('button') : null;
  if (detail > 0 && button && !button.closest('dialog')) button.blur();
}

function Frame({ info }: { info: ReviewInfo }): ReactNode {
  const t = useT();
  const session = useSession();
  const loaded = useReviewState((state) => state.scope !== null);
  const view = useReviewState((state) => state.view);
  const [showingHistory, setShowingHistory] = useState(false);
  const showHistory = useCallback(() => setShowingHistory(session.cursor.item !== null), [session]);
  useReviewKeys(session, showHistory);
  if (!loaded) return <Loading />;
  return (
    <div className="review" onClickCapture={releaseFocus}>
      <h1 className="visually-hidden">{t(shellMessages.screens.review)}</h1>
      <Queues />
      <HistoryContext value={showHistory}>
        {view ? <Answer info={info} view={view} /> : <NothingHere info={info} />}
      </HistoryContext>
      {showingHistory && <HistoryDialog info={info} onClose={() => setShowingHistory(false)} />}
    </div>
  );
}

function NothingHere({ info: { blind, byHand } }: { info: ReviewInfo }): ReactNode {
  const t = useT();
  const unjudged = useReviewState(
    ({ progress }) => !blind && !byHand && progress?.queues.every(({ total }) => total === 0),
  );
  const changedBy = useReviewState(({ scope }) => scope?.selection?.filter.changedBy);
  if (changedBy)
    return (
      <div className="review-nothing">
        <Empty icon={Inbox} title={t(changedBy.words || byHand ? m.noChangeFound : m.noOwnChanges)} />
      </div>
    );
  return (
    <div className="review-nothing">
      <Empty
        icon={Inbox}
        title={t(m.emptyQueue)}
        action={
          unjudged ? (
            <Button variant="primary" onClick={() => goTo('judges')}>
              {t(m.goToJudge)}
            </Button>
          ) : (
            <NextQueue />
          )
        }
      >
        {t(unjudged ? m.nothingJudged : m.emptyQueueHint)}
      </Empty>
    </div>
  );
}

function Answer({ info, view }: { info: ReviewInfo; view: AnswerView }): ReactNode {
  const t = useT();
  const session = useSession();
  const { items, claimId, lastAction } = useReviewState((state) => state);
  const newcomer = useApp((state) => !state.preferences.reviewer);
  const answerId = view.answer.id;
  const actions = useMemo(() => session.actionsFor(answerId), [session, answerId]);
  const { Reading, Claims = ClaimList } = session.method;
  const props = { info, view, item: items.find(({ claim }) => claim.id === claimId) ?? null, actions };
  const rest = info.blind ? 0 : confirmable(view.items).length;
  return (
    <>
      <section className="review-column review-answer" aria-label={t(m.questionAndAnswer)}>
        <AnswerHeader view={view} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div key={answerId} className="review-reading" tabIndex={0}>
          <Reading {...props} />
        </div>
      </section>
      <section className="review-column review-side" aria-label={t(m.claims)}>
        <ScoreHeader info={info} view={view} />
        {claimId === null && items.length > 0 && (
          <div className="review-finished">
            <CircleCheck />
            <strong className="grow">{t(m.queueFinished)}</strong>
            <NextQueue />
          </div>
        )}
        <div key={answerId} className="review-claims">
          <Claims {...props} />
        </div>
        <footer className="review-bar review-footer">
          <span className="grow muted small" role="status">
            {lastAction ? t(lastAction) : newcomer && t(m.firstStep)}
          </span>
          {rest > 0 && view.items.length > 1 && (
            <Button size="small" title={t(m.confirmRestHint)} onClick={() => session.confirmRestByButton()}>
              {t(m.confirmRest(rest))}
            </Button>
          )}
        </footer>
      </section>
    </>
  );
}
