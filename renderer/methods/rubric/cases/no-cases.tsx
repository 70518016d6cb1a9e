import { ClipboardPaste } from 'lucide-react';
import type { ReactNode } from 'react';
import { caseScreenMessages as m } from '../../../../shared/methods/rubric/messages/cases-screen';
import { useReview, useT } from '../../../app';
import { Button, Empty } from '../../../ui';
import { openAdding } from '../versions/add-answers';
import { DraftOffer } from './draft-offer';

export function NoCases(): ReactNode {
  const t = useT();
  const { review } = useReview();
  const action = (
    <>
      <Button variant="primary" onClick={() => openAdding(review)}>
        {t(m.addCases)}
      </Button>
      <DraftOffer />
    </>
  );
  return (
    <Empty icon={ClipboardPaste} title={t(m.noCases)} action={action}>
      {t(m.noCasesHint)}
    </Empty>
  );
}
