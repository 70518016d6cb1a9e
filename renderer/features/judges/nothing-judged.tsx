import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { handMessages } from '../../../shared/messages/hand';
import { runScreenMessages } from '../../../shared/messages/run-screen';
import type { Text } from '../../../shared/text';
import { goTo, useReview, useT } from '../../app';
import { Button, Empty } from '../../ui';
import { BackToGrading } from '../hand/back-to-grading';

/** Stands in for a screen that needs verdicts, and leads to the judges. */
export function NothingJudged({ icon, hint }: { icon: LucideIcon; hint: Text }): ReactNode {
  const t = useT();
  if (useReview().byHand) return <Empty icon={icon} title={t(handMessages.nothingGraded)} action={<BackToGrading />} />;
  const action = (
    <Button variant="primary" onClick={() => goTo('judges')}>
      {t(runScreenMessages.chooseJudges)}
    </Button>
  );
  return (
    <Empty icon={icon} title={t(runScreenMessages.emptyTitle)} action={action}>
      {t(hint)}
    </Empty>
  );
}
