import type { ReactNode } from 'react';
import { resultMessages } from '../../../shared/messages/results';
import { goTo, useT } from '../../app';
import { Button } from '../../ui';

export function FinishRunButton(): ReactNode {
  const t = useT();
  return (
    <Button size="small" onClick={() => goTo('run')}>
      {t(resultMessages.finishRun)}
    </Button>
  );
}
