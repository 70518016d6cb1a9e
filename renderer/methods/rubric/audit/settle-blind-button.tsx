import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { handMessages as m } from '../../../../shared/messages/hand';
import { ensureReviewer, openQueue, refreshReview, useAction, useCall, useReview, useT } from '../../../app';
import { client } from '../../../client';
import { Button } from '../../../ui';

/** Opens the disagreements with the reviewers' decisions in sight, and the votes still withheld. */
export function SettleBlindButton({ primary }: { primary: boolean }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const settle = useAction(async () => {
    if (!(await ensureReviewer())) return;
    await client.call('audit.enter', { review });
    await client.call('review.setSettling', { review, settling: true });
    await refreshReview();
    openQueue('conflict');
  });
  return (
    <Button variant={primary ? 'primary' : 'default'} icon={EyeOff} busy={settle.busy} onClick={() => settle.run()}>
      {t(m.settleBlind)}
    </Button>
  );
}

export function SettleAudit({ children }: { children: ReactNode }): ReactNode {
  const { data: audit, error } = useCall('audit.status', { review: useReview().review });
  if (audit === undefined && !error) return null;
  return audit?.state === 'open' && audit.conflicts > 0 ? <SettleBlindButton primary={false} /> : children;
}
