import type { ReactNode } from 'react';
import type { JudgeInfo } from '../../../shared/api/judges';
import type { ReviewInfo } from '../../../shared/api/review';
import type { RunEstimate } from '../../../shared/api/runs';
import { batchScreenMessages as m } from '../../../shared/messages/batch-screen';
import { batchMessages } from '../../../shared/messages/batches';
import { formatCost } from '../../../shared/money';
import { useT } from '../../app';
import { Notice } from '../../ui';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { UnmaskedNotice } from '../privacy/unmasked-notice';

interface SendDialogProps {
  info: ReviewInfo;
  estimate: RunEstimate;
  /** The models that would be asked. */
  asked: JudgeInfo[];
  onSend(): void;
  onClose(): void;
}

const hostsOf = (judges: JudgeInfo[]): string => [...new Set(judges.map(({ host }) => host))].join(', ');

/** Says what a batch means, before any text leaves. */
export function SendDialog({ info, estimate, asked, onSend, onClose }: SendDialogProps): ReactNode {
  const t = useT();
  const { batchCost = null } = estimate;
  const live = asked.flatMap(({ id, batch }) => (batch ? [] : [id]));
  const unknown = asked.filter(({ batch }) => batch === 'possible');
  return (
    <ConfirmDialog title={t(m.sendTitle)} action={t(m.send)} onConfirm={onSend} onClose={onClose}>
      {batchCost !== null && (
        <p>
          <strong>{t(m.costs(formatCost({ ...estimate, cost: batchCost }), formatCost(estimate)))}</strong>
        </p>
      )}
      <p>{t(m.howItGoes)}</p>
      <p className="muted">{t(m.rounds)}</p>
      <Notice tone="warning">{t(batchMessages.retention(hostsOf(asked.filter(({ batch }) => batch))))}</Notice>
      {unknown.length > 0 && <Notice>{t(m.unknownService(hostsOf(unknown)))}</Notice>}
      {live.length > 0 && <Notice>{t(batchMessages.askedLive(live.join(', ')))}</Notice>}
      <UnmaskedNotice info={info} />
    </ConfirmDialog>
  );
}
