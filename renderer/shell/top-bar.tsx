import { ArrowLeft, ArrowRight, Check, EyeOff, House, Settings } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { handMessages } from '../../shared/messages/hand';
import { shellMessages } from '../../shared/messages/shell';
import { stepMessages as m } from '../../shared/messages/steps';
import { type NextAction, type StepId, type StepState, stepIds } from '../../shared/steps';
import { goTo, openQueue, useApp, useT } from '../app';
import { dismissGoodNews } from '../app/toast';
import { LockButton } from '../features/privacy/lock-button';
import { Badge, Button, IconButton } from '../ui';
import { leaveFor, stepOf, useOfferedScreens } from './screens';
import { SendCopy } from './send-copy';
import { useSteps } from './use-steps';

function Step({ id, state, isNext }: { id: StepId; state: StepState | undefined; isNext: boolean }): ReactNode {
  const t = useT();
  const described = useId();
  const byHand = useApp(({ review }) => Boolean(review?.byHand));
  const screen = useApp(({ route }) => route.screen);
  const offered = useOfferedScreens().includes(id);
  const name = t(id === 'judges' && byHand ? handMessages.step : shellMessages.screens[id]);
  const words = state && t(state.words);
  return (
    <button
      type="button"
      className="step"
      title={words ? `${name} · ${words}` : name}
      aria-label={name}
      aria-describedby={described}
      aria-current={stepOf(screen) === id ? 'page' : undefined}
      data-state={state?.kind}
      data-next={isNext || undefined}
      disabled={!offered}
      onClick={() => leaveFor(id)}
    >
      <span className="step-mark">{state?.kind === 'done' ? <Check /> : stepIds.indexOf(id) + 1}</span>
      <span className="step-name">{name}</span>
      <span className="step-state" id={described}>
        {words}
      </span>
    </button>
  );
}

function NextButton({ next: { step, label, path, drafts } }: { next: NextAction }): ReactNode {
  const t = useT();
  function take(): void {
    dismissGoodNews();
    if (drafts) goTo('drafts');
    else if (path === 'audit' || path === 'drawAudit') goTo('audit');
    else if (path === undefined || path === 'judge') goTo(step);
    else openQueue(path);
  }
  return (
    <Button size="small" className="top-bar-next" title={t(m.next(label))} onClick={take}>
      <span className="top-bar-label truncate">{t(m.next(label))}</span>
      <ArrowRight />
    </Button>
  );
}

export function TopBar(): ReactNode {
  const t = useT();
  const screen = useApp(({ route }) => route.screen);
  const importing = screen === 'setup';
  // A file that is being set up is not the open review, and must not seem to have its title or its state.
  const review = useApp((state) => (importing ? null : state.review));
  const canGoBack = useApp((state) => state.canGoBack);
  const known = useSteps();
  const steps = importing ? null : known;
  const read = steps?.next?.step === 'results' && (screen === 'results' || screen === 'export');
  const next = read ? { step: 'export' as const, label: m.writeReport } : steps?.next;
  const apart = (id: 'home' | 'settings'): ReactNode => (
    <IconButton
      icon={id === 'home' ? House : Settings}
      label={t(shellMessages.screens[id])}
      aria-current={screen === id ? 'page' : undefined}
      onClick={() => leaveFor(id)}
    />
  );
  return (
    <header className="top-bar">
      <IconButton icon={ArrowLeft} label={t(m.back)} disabled={!canGoBack} onClick={() => history.back()} repeats />
      {apart('home')}
      <nav aria-label={t(m.steps)}>
        {stepIds.map((id) => (
          <Step
            key={id}
            id={id}
            state={importing && id === 'cases' ? { kind: 'open', words: m.importing } : steps?.states[id]}
            isNext={next?.step === id}
          />
        ))}
      </nav>
      {/* Review has its own "Do next", and within a step its own screen leads on. */}
      {next && next.step !== stepOf(screen) && screen !== 'review' && <NextButton next={next} />}
      <strong className="top-bar-title truncate" title={review?.title}>
        {review?.title}
      </strong>
      {review?.blind && (
        <Badge tone="accent" icon={EyeOff} title={t(shellMessages.blind)}>
          <span className="top-bar-label">{t(shellMessages.blind)}</span>
        </Badge>
      )}
      {review && <LockButton info={review} />}
      {review && <SendCopy />}
      {apart('settings')}
    </header>
  );
}
