import { FilePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { goTo, useCall, useReview, useT } from '../../../app';
import { Button, Notice } from '../../../ui';

/** In the bar of Cases. */
export function DraftsButton(): ReactNode {
  const t = useT();
  return (
    <Button variant="quiet" icon={FilePen} title={t(m.title)} onClick={() => goTo('drafts')}>
      {t(m.drafts)}
    </Button>
  );
}

/** Above the table, while drafts wait. */
export function DraftsBanner(): ReactNode {
  const t = useT();
  const facts = useCall('review.facts', { review: useReview().review }).data;
  const waiting = facts?.drafts?.waiting ?? 0;
  if (waiting === 0) return null;
  const action = (
    <Button size="small" variant="primary" onClick={() => goTo('drafts')}>
      {t(m.approveCount(waiting))}
    </Button>
  );
  return (
    <Notice tone="accent" action={action}>
      {t(m.waitingHint)}
    </Notice>
  );
}
