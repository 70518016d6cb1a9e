import type { ReactNode } from 'react';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { goTo, useT } from '../../../app';
import { Button } from '../../../ui';

/** Stands beside each way to write cases or rubrics by hand. */
export function DraftOffer({ size }: { size?: 'small' }): ReactNode {
  const t = useT();
  return (
    <Button size={size} title={t(m.offer)} onClick={() => goTo('drafts')}>
      {t(m.open)}
    </Button>
  );
}
