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

/** Above the table, while drafts wait or the study lacks cases or rubrics. */
export function DraftsBanner(): ReactNode {
  const t = useT();
  const facts = useCall('review.facts', { review: useReview().review }).data;
  const waiting = facts?.drafts?.waiting ?? 0;
  if (!facts || (waiting === 0 && facts.cases > 0 && !facts.withoutRubric)) return null;
  const action = (
    <Button size="small" variant={waiting > 0 ? 'primary' : 'default'} onClick={() => goTo('drafts')}>
      {t(waiting > 0 ? m.approveCount(waiting) : m.open)}
    </Button>
  );
  return (
    <Notice tone="accent" action={action}>
      {t(waiting > 0 ? m.waitingHint : m.offer)}
    </Notice>
  );
}
