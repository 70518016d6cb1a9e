import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { handMessages as m } from '../../../shared/messages/hand';
import { refreshReview, useAction, useCall, useT } from '../../app';
import { client } from '../../client';
import { Button, Section } from '../../ui';

/** The choice to use no model. It is shown until one has voted, or as the way back to the reviewers' majority. */
export function HandOffer({ review }: { review: string }): ReactNode {
  const t = useT();
  const { data: status } = useCall('hand.status', { review });
  const [title, hint, action] = status?.resumable
    ? [m.resumeTitle, m.resumeHint, m.resume]
    : [m.offerTitle, m.offerHint, m.offer];
  const choose = useAction(async () => {
    await client.call('hand.set', { review, rule: status?.resumable ? 'majority' : 'consensus' });
    await refreshReview();
  });
  const button = (
    <Button icon={UsersRound} busy={choose.busy} onClick={() => choose.run()}>
      {t(action)}
    </Button>
  );
  return status?.offered && <Section card title={t(title)} description={t(hint)} actions={button} />;
}
