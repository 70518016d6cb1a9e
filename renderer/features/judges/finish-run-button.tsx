import type { ReactNode } from 'react';
import { runScreenMessages } from '../../../shared/messages/run-screen';
import { goTo, useReview, useT } from '../../app';
import { Button } from '../../ui';
import { BackToGrading } from '../hand/back-to-grading';

export function FinishRunButton(): ReactNode {
  const t = useT();
  if (useReview().byHand) return <BackToGrading size="small" />;
  return (
    <Button size="small" onClick={() => goTo('judges')}>
      {t(runScreenMessages.finishRun)}
    </Button>
  );
}
