import type { ReactNode } from 'react';
import { handMessages as m } from '../../../shared/messages/hand';
import { goTo, useT } from '../../app';
import { Button } from '../../ui';

export function BackToGrading({ size }: { size?: 'small' }): ReactNode {
  const t = useT();
  return (
    <Button size={size} variant="primary" onClick={() => goTo('judges')}>
      {t(m.backToGrading)}
    </Button>
  );
}
