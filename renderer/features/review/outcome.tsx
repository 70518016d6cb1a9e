import { Check, CircleHelp, Gavel, type LucideIcon, Minus, TriangleAlert, UserRoundCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import { useT } from '../../app';
import { Badge, type Tone } from '../../ui';
import type { ItemContext } from '../method-view';
import { useSession } from './session/session';

const toneIcons: Record<Tone, LucideIcon> = {
  good: Check,
  bad: X,
  warning: TriangleAlert,
  neutral: Minus,
  accent: Minus,
};

/** A vote's or a decision's value, in the method's words. */
export function Value({ value, context }: { value: string; context: ItemContext }): ReactNode {
  const t = useT();
  const { label, tone } = useSession().method.word(value, context);
  return (
    <Badge tone={tone} icon={toneIcons[tone]}>
      {t(label)}
    </Badge>
  );
}

/** What counts for a claim now, and whether a reviewer made it so. */
export function Outcome(context: ItemContext): ReactNode {
  const t = useT();
  const { outcome, verdict, ruling } = context.item;
  if (ruling.state === 'conflict')
    return (
      <Badge tone="warning" icon={Gavel}>
        {t(m.reviewersDiffer)}
      </Badge>
    );
  if (outcome === null) {
    return context.info.blind ? (
      <Badge>{t(m.notDecided)}</Badge>
    ) : (
      <Badge tone="warning" icon={CircleHelp}>
        {t(commonMessages.unresolved)}
      </Badge>
    );
  }
  // A reviewer who is outvoted must see why her decision changed nothing.
  const opinions = ruling.current.filter(
    ({ uid, value }) => value !== null && !ruling.stale.some((old) => old.uid === uid),
  );
  const agreeing = opinions.filter(({ value }) => value === outcome).length;
  const byMajority = agreeing < opinions.length && ruling.standing.every(({ settles }) => settles === null);
  const decided = byMajority ? m.byMajority(agreeing, opinions.length) : m.decided;
  const how = verdict === null ? decided : verdict === outcome ? m.confirmed : m.overridden;
  return (
    <>
      <Value value={outcome} context={context} />
      {ruling.state === 'decided' && (
        <Badge tone="accent" icon={UserRoundCheck}>
          {t(how)}
        </Badge>
      )}
    </>
  );
}

/** The panel at a glance: one sign for each judge. */
export function VoteSigns(context: ItemContext): ReactNode {
  const t = useT();
  const { method } = useSession();
  return (
    <span className="vote-signs">
      {context.item.votes.map(({ id, judge, value }) => {
        const { label, tone, sign } =
          value === null ? { label: m.noVote, tone: 'neutral' as const, sign: undefined } : method.word(value, context);
        const Icon = toneIcons[tone];
        const words = `${judge}: ${t(label)}`;
        return (
          <span key={id} data-tone={tone} role="img" aria-label={words} title={words}>
            {sign ?? <Icon />}
          </span>
        );
      })}
    </span>
  );
}
