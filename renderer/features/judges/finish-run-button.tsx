import type { ReactNode } from 'react';
import { runScreenMessages } from '../../../shared/messages/run-screen';
import { goTo, useT } from '../../app';
import { Button } from '../../ui';

export function FinishRunButton(): ReactNode {
  const t = useT();
  return (
    <Button size="small" onClick={() => goTo('judges')}>
      {t(runScreenMessages.finishRun)}
    </Button>
  );
}
