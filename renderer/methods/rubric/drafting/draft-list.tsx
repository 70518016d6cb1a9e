import { Check, CircleAlert, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import { isBlocked, levelsOf, type Stop } from '../../../../shared/methods/rubric/draft-stops';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { localeOf, useT } from '../../../app';
import { Badge, Button, Notice, Row } from '../../../ui';
import type { Approval } from './approval';
import { levelName } from './level-name';

function StateBadge({ stop }: { stop: Stop }): ReactNode {
  const t = useT();
  if (stop.state === 'accepted')
    return (
      <Badge tone="good" icon={Check}>
        {t(m.draftStates.accepted)}
      </Badge>
    );
  if (stop.state === 'rejected') return <Badge icon={X}>{t(m.draftStates.rejected)}</Badge>;
  if (stop.flags.length === 0) return null;
  const blocked = isBlocked(stop);
  return (
    <Badge tone={blocked ? 'bad' : 'warning'} icon={blocked ? CircleAlert : TriangleAlert}>
      {t(blocked ? m.failedCheck : m.lookTwice)}
    </Badge>
  );
}

function Choices({ approval, stop }: { approval: Approval; stop: Stop }): ReactNode {
  const t = useT();
  const blocked = isBlocked(stop);
  const levels = blocked ? [] : levelsOf(stop);
  const level = stop.kind === 'question' ? (stop.case.perturbation?.level ?? stop.level) : stop.level;
  return (
    <div className="draft-choices">
      <p className="muted small">
        {t(levelName(level))}
        {stop.kind === 'claim' && level.startsWith('S') && ` · ${t(m.defect)}`}
      </p>
      {stop.flags.map(({ kind, blocks, text }) => (
        <Notice key={kind + text.en} tone={blocks && blocked ? 'bad' : 'warning'} alert={false}>
          {t(text)}
        </Notice>
      ))}
      <Row>
        {!blocked && (
          <Button variant="primary" keyHint="A" onClick={() => approval.accept(undefined, stop)}>
            {t(m.accept)}
          </Button>
        )}
        <Button keyHint="R" onClick={() => approval.reject(stop)}>
          {t(m.reject)}
        </Button>
        <Button keyHint="E" onClick={() => approval.edit()}>
          {t(blocked ? m.rewrite : commonMessages.edit)}
        </Button>
      </Row>
      {levels.length > 0 && (
        <Row gap={1}>
          <span className="muted small">{t(m.acceptAs)}</span>
          {levels.map((other) => (
            <Button
              key={other}
              variant="quiet"
              size="small"
              keyHint={other.slice(1)}
              title={t(levelName(other))}
              onClick={() => approval.accept(() => ({ level: other }), stop)}
            >
              {other}
            </Button>
          ))}
        </Row>
      )}
    </div>
  );
}

/** One question's drafts, with the choices under the current one. */
export function DraftList({
  approval,
  stops,
  current,
}: {
  approval: Approval;
  stops: Stop[];
  current: Stop;
}): ReactNode {
  const t = useT();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const row = current.id && list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!row) return;
    row.parentElement?.scrollIntoView({ block: 'nearest' });
    // The pressed button has gone with the last draft, and the keyboard must not start again from the top.
    const focused = document.activeElement;
    if (focused === document.body || list.current?.contains(focused)) row.focus({ preventScroll: true });
  }, [current.id]);
  return (
    <ol ref={list} className="draft-list">
      {stops.map((stop) => (
        <li key={stop.id} data-state={stop.state} data-current={stop.id === current.id}>
          <button
            type="button"
            className="draft-row"
            aria-current={stop.id === current.id}
            onClick={() => approval.select(stop.id)}
          >
            <strong>{stop.kind === 'claim' ? stop.level : (stop.case.perturbation?.level ?? stop.level)}</strong>
            <span className="grow draft-words" lang={stop.kind === 'claim' ? localeOf(stop.text) : undefined}>
              {stop.kind === 'claim' ? stop.text : t(m.thisQuestion)}
            </span>
            <StateBadge stop={stop} />
          </button>
          {stop.id === current.id && <Choices approval={approval} stop={stop} />}
        </li>
      ))}
    </ol>
  );
}
