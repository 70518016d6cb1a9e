import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { runScreenMessages } from '../../../shared/messages/run-screen';
import type { Text } from '../../../shared/text';
import { goTo, useT } from '../../app';
import { Button, Empty } from '../../ui';

/** Stands in for a screen that needs verdicts, and leads to the judges. */
export function NothingJudged({ icon, hint }: { icon: LucideIcon; hint: Text }): ReactNode {
  const t = useT();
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
