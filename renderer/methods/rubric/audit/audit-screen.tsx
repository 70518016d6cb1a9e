import { ChartColumn, Dices, Eye, EyeOff, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AuditStatus } from '../../../../shared/methods/rubric/audit/audit-tally';
import type { AuditPlan } from '../../../../shared/methods/rubric/audit/calls';
import { auditNotes } from '../../../../shared/methods/rubric/audit/wording';
import { auditMessages as m } from '../../../../shared/methods/rubric/messages/audit';
import { timedMessages } from '../../../../shared/methods/rubric/messages/timed-audit';
import { percent } from '../../../../shared/statistics/format';
import { codeOf } from '../../../../shared/text';
import {
  ensureReviewer,
  goTo,
  openQueue,
  refreshReview,
  useAction,
  useCall,
  useReview,
  useT,
  useTime,
} from '../../../app';
import { client } from '../../../client';
import { NothingJudged } from '../../../features/judges/nothing-judged';
import { Button, LinkButton, Loaded, Notice, Page, Progress, Row, Section } from '../../../ui';
import { SettleBlindButton } from './settle-blind-button';
import { marginText, TimeForm } from './time-form';

interface AuditProps {
  audit: AuditStatus;
  /** Of a timed audit that can go on, once it has loaded. */
  plan?: AuditPlan;
}

function Actions({ audit, plan }: AuditProps): ReactNode {
  const t = useT();
  const { review, blind } = useReview();
  const enter = useAction(async (secondReader: boolean) => {
    if (!(await ensureReviewer())) return;
    await client.call('audit.enter', { review, secondReader });
    await refreshReview();
    openQueue('audit');
  });
  const leave = useAction(async (then?: () => void) => {
    await client.call('audit.leave', { review });
    await refreshReview();
    then?.();
  });
  const byOthers = useCall('audit.decidedByOthers', { review }).data ?? 0;
  const allHanded = plan?.left.claims === 0 && audit.reopened === 0;
  const undecided =
    audit.state === 'open' && audit.drawn + audit.reopened > audit.decided + audit.conflicts && !allHanded;
  const scored = audit.timed ? audit.timed.scored > 0 : audit.state === 'complete';
  return (
    <Row>
      {undecided && (
        <Button variant="primary" icon={EyeOff} busy={enter.busy} onClick={() => enter.run(false)}>
          {t(audit.decided > 0 || blind ? m.resume : m.start)}
        </Button>
      )}
      {scored && (
        <Button
          variant={audit.state === 'complete' ? 'primary' : 'default'}
          icon={ChartColumn}
          onClick={() => leave.run(() => goTo('results'))}
        >
          {t(m.seeResults)}
        </Button>
      )}
      {audit.state === 'open' && audit.conflicts > 0 && <SettleBlindButton primary={!undecided} />}
      {audit.state !== 'outdated' && byOthers > 0 && (
        <Button icon={EyeOff} title={t(m.secondReaderHint(byOthers))} onClick={() => enter.run(true)}>
          {t(m.secondReader)}
        </Button>
      )}
      {audit.state !== 'outdated' && (
        <Button icon={Users} onClick={() => goTo('team')}>
          {t(m.sendToColleague)}
        </Button>
      )}
      {blind && (
        <Button icon={Eye} busy={leave.busy} onClick={() => leave.run()}>
          {t(m.leave)}
        </Button>
      )}
    </Row>
  );
}

function TimedProgress({ audit: { timed }, plan }: AuditProps): ReactNode {
  const t = useT();
  const { review } = useReview();
  const takeBack = useAction(() => client.call('audit.takeBack', { review }));
  const { margin, lead } = timed ?? {};
  return (
    <>
      {plan && plan.left.claims > 0 && (
        <p>
          {t(timedMessages.timeLeft(plan.left.claims, timedMessages.duration(plan.left.minutes), plan.pace.measured))}
        </p>
      )}
      {typeof margin === 'number' && (
        <p>
          <strong>{t(margin === 0 ? m.exact : timedMessages.knownTo(marginText(margin)))}</strong>{' '}
          {lead && t(timedMessages.leads[lead])}
        </p>
      )}
      {plan && plan.withColleague > 0 && (
        <Notice
          action={
            <Button size="small" busy={takeBack.busy} onClick={() => takeBack.run()}>
              {t(timedMessages.takeBack)}
            </Button>
          }
        >
          {t(timedMessages.withColleague(plan.withColleague))}
        </Notice>
      )}
    </>
  );
}

function PresentAudit({ audit, plan }: AuditProps): ReactNode {
  const t = useT();
  const time = useTime();
  const { timed, state, seed } = audit;
  const drawnOn = timed ? m.timedOn(time(audit.at), seed) : m.drawnOn(time(audit.at), percent(audit.share), seed);
  const hints = [
    ...(timed && state !== 'outdated' && timed.margin !== 0 ? [timedMessages.whenToStop] : []),
    ...(state === 'open' ? [m.blindHint] : []),
  ];
  return (
    <Section card title={t(m.states[state])} description={t(drawnOn)}>
      {state !== 'outdated' && (
        <Progress
          label={t(m.progress)}
          value={audit.drawn > 0 ? audit.decided / audit.drawn : 1}
          tone={state === 'complete' ? 'good' : 'accent'}
        />
      )}
      {timed && state !== 'outdated' && <TimedProgress audit={audit} plan={plan} />}
      {!timed && state === 'complete' && <p>{t(m.completeHint(audit.drawn))}</p>}
      {auditNotes(audit).map((note) => (
        <p key={note.en}>{t(note)}</p>
      ))}
      <Actions audit={audit} plan={plan} />
      {hints.length > 0 && <p className="muted small">{hints.map((hint) => t(hint)).join(' ')}</p>}
    </Section>
  );
}

function NewAudit({ replaces }: { replaces: boolean }): ReactNode {
  const t = useT();
  const plan = useCall('audit.plan', { review: useReview().review, replace: true });
  return (
    <Section card title={t(replaces ? m.drawAgain : m.drawTitle)} description={replaces && t(m.drawAgainHint)}>
      {plan.error?.code === codeOf(m.nothingJudged) ? (
        <NothingJudged icon={Dices} hint={m.nothingJudged} />
      ) : (
        <Loaded state={plan}>{(data) => <TimeForm plan={data} />}</Loaded>
      )}
    </Section>
  );
}

function AuditState({ audit }: { audit: AuditStatus | null }): ReactNode {
  const t = useT();
  const { review, blind } = useReview();
  const [asked, setAsked] = useState<'more' | 'again' | null>(null);
  const goesOn = audit?.timed !== undefined && audit.state !== 'outdated';
  const loaded = useCall('audit.plan', goesOn ? { review } : null).data;
  const plan = loaded?.extends ? loaded : undefined;
  const drawing = !blind && (asked === 'again' || !audit || audit.state === 'outdated');
  const canExtend = plan !== undefined && plan.forecasts.length > 0 && !drawing;
  const extending = canExtend && (asked === 'more' || plan.left.claims === 0);
  return (
    <>
      {audit && <PresentAudit audit={audit} plan={plan} />}
      {drawing && <NewAudit replaces={audit !== null} />}
      {extending && (
        <Section card title={t(timedMessages.goFurther)}>
          <TimeForm plan={plan} onDrawn={() => setAsked(null)} />
        </Section>
      )}
      {!drawing && (
        <Row gap={4}>
          {canExtend && !extending && (
            <LinkButton onClick={() => setAsked('more')}>{t(timedMessages.moreTime)}</LinkButton>
          )}
          {!blind && <LinkButton onClick={() => setAsked('again')}>{t(m.drawAgain)}</LinkButton>}
        </Row>
      )}
    </>
  );
}

export function AuditScreen(): ReactNode {
  const t = useT();
  const { review, blind } = useReview();
  const status = useCall('audit.status', blind === 'packet' ? null : { review });
  return (
    <Page title={t(m.title)} description={t(m.description)} width="narrow">
      {blind === 'packet' ? (
        <Notice action={<Button onClick={() => goTo('review')}>{t(m.goToReview)}</Button>}>{t(m.inPacket)}</Notice>
      ) : (
        <Loaded state={status}>{(audit) => <AuditState key={audit?.at} audit={audit} />}</Loaded>
      )}
    </Page>
  );
}
