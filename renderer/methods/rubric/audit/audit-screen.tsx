import { ChartColumn, Eye, EyeOff, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AuditStatus } from '../../../../shared/methods/rubric/audit/audit-tally';
import { auditNotes } from '../../../../shared/methods/rubric/audit/wording';
import { auditMessages as m } from '../../../../shared/methods/rubric/messages/audit';
import { percent } from '../../../../shared/statistics/format';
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
import { Button, LinkButton, Loaded, Notice, Page, Progress, Row, Section } from '../../../ui';
import { DrawForm } from './draw-form';
import { SettleBlindButton } from './settle-blind-button';

function Actions({ audit }: { audit: AuditStatus }): ReactNode {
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
  const undecided = audit.state === 'open' && audit.drawn + audit.reopened > audit.decided + audit.conflicts;
  return (
    <Row>
      {undecided && (
        <Button variant="primary" icon={EyeOff} busy={enter.busy} onClick={() => enter.run(false)}>
          {t(audit.decided > 0 || blind ? m.resume : m.start)}
        </Button>
      )}
      {audit.state === 'complete' && (
        <Button variant="primary" icon={ChartColumn} onClick={() => leave.run(() => goTo('results'))}>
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

function PresentAudit({ audit }: { audit: AuditStatus }): ReactNode {
  const t = useT();
  const time = useTime();
  return (
    <Section
      card
      title={t(m.states[audit.state])}
      description={t(m.drawnOn(time(audit.at), percent(audit.share), audit.seed))}
    >
      {audit.state !== 'outdated' && (
        <Progress
          label={t(m.progress)}
          value={audit.drawn > 0 ? audit.decided / audit.drawn : 1}
          tone={audit.state === 'complete' ? 'good' : 'accent'}
        />
      )}
      {audit.state === 'complete' && <p>{t(m.completeHint(audit.drawn))}</p>}
      {auditNotes(audit).map((note) => (
        <p key={note.en}>{t(note)}</p>
      ))}
      {audit.state === 'open' && <p className="muted">{t(m.blindHint)}</p>}
      <Actions audit={audit} />
    </Section>
  );
}

function AuditState({ audit }: { audit: AuditStatus | null }): ReactNode {
  const t = useT();
  const { blind } = useReview();
  const [again, setAgain] = useState(false);
  const drawing = again || !audit || audit.state === 'outdated';
  return (
    <>
      {audit && <PresentAudit audit={audit} />}
      {!blind && drawing && (
        <Section card title={t(audit ? m.drawAgain : m.drawTitle)} description={audit && t(m.drawAgainHint)}>
          <DrawForm />
        </Section>
      )}
      {!blind && !drawing && (
        <Row>
          <LinkButton onClick={() => setAgain(true)}>{t(m.drawAgain)}</LinkButton>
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
