import { CircleAlert, CircleCheck, Info, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../shared/errors';
import { commonMessages } from '../../shared/messages/common';
import { useT } from '../app/language';
import type { Loadable } from '../app/use-call';
import { Button } from './button';
import { Row } from './layout';

export type Tone = 'neutral' | 'accent' | 'good' | 'warning' | 'bad';

export function Badge({
  tone = 'neutral',
  icon: Icon,
  title,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span className="badge" data-tone={tone} title={title}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

const noticeIcons: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warning: TriangleAlert,
  bad: CircleAlert,
};

export function Notice({
  tone = 'neutral',
  alert = tone === 'bad',
  title,
  action,
  children,
}: {
  tone?: Tone;
  /** Interrupts a screen reader. That suits a failure, but not a finding that stands on the page at every visit. */
  alert?: boolean;
  title?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const Icon = noticeIcons[tone];
  return (
    <div className="notice" data-tone={tone} role={alert ? 'alert' : undefined}>
      <Icon />
      <div className="grow">
        {title && (
          <div>
            <strong>{title}</strong>
          </div>
        )}
        {children}
      </div>
      {action}
    </div>
  );
}

/** Shows nothing while there is no problem. */
export function ProblemNotice({ problem }: { problem: Problem | null }): ReactNode {
  const t = useT();
  return problem && <Notice tone="bad">{t(problem.text)}</Notice>;
}

export function Empty({
  icon: Icon,
  title,
  action,
  children,
}: {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="state">
      {Icon && <Icon />}
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action && <Row>{action}</Row>}
    </div>
  );
}

export function Loading({ label }: { label?: string }): ReactNode {
  const t = useT();
  return (
    <div className="state" data-loading role="status">
      <LoaderCircle className="spinning" />
      {label ?? t(commonMessages.loading)}
    </div>
  );
}

export function ErrorState({ problem, onRetry }: { problem: Problem; onRetry?(): void }): ReactNode {
  const t = useT();
  return (
    <div role="alert">
      <Empty
        icon={CircleAlert}
        title={t(commonMessages.didNotWork)}
        action={onRetry && <Button onClick={onRetry}>{t(commonMessages.tryAgain)}</Button>}
      >
        {t(problem.text)}
      </Empty>
    </div>
  );
}

/** The loading and error states of a `useCall`, then its data. Figures that could not be refreshed are not shown. */
export function Loaded<Data>({
  state,
  children,
}: {
  state: Loadable<Data>;
  children(data: Data): ReactNode;
}): ReactNode {
  if (state.error) return <ErrorState problem={state.error} onRetry={state.reload} />;
  return state.data === undefined ? <Loading /> : children(state.data);
}

/** `value` runs from 0 to 1, or is null when it cannot be known. */
export function Progress({
  label,
  value,
  tone = 'accent',
}: {
  label: string;
  value: number | null;
  tone?: Tone;
}): ReactNode {
  const percent = value === null || Number.isNaN(value) ? undefined : Math.min(Math.max(value, 0), 1) * 100;
  return (
    <div
      className="progress"
      data-tone={tone}
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent && Math.floor(percent)}
    >
      <div style={percent === undefined ? undefined : { width: `${percent}%` }} />
    </div>
  );
}
