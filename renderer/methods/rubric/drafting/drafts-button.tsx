import { FilePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { goTo, useCall, useReview, useT } from '../../../app';
import { Button } from '../../../ui';

/** Leads from Cases to the drafts. */
export function DraftsButton(): ReactNode {
  const t = useT();
  const waiting = useCall('review.facts', { review: useReview().review }).data?.drafts?.waiting ?? 0;
  return (
    <Button icon={FilePen} variant={waiting > 0 ? 'primary' : 'default'} onClick={() => goTo('drafts')}>
      {t(waiting > 0 ? m.approveCount(waiting) : m.open)}
    </Button>
  );
}
