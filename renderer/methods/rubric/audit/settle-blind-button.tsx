import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { handMessages as m } from '../../../../shared/messages/hand';
import { ensureReviewer, openQueue, refreshReview, useAction, useReview, useT } from '../../../app';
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
