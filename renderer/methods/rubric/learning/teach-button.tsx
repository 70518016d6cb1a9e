import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { learningMessages as m } from '../../../../shared/methods/rubric/messages/learning-screen';
import { claimKinds } from '../../../../shared/methods/rubric/model';
import { goTo, useT } from '../../../app';
import type { PaneProps } from '../../../features/method-view';
import { Button } from '../../../ui';
import './learning.css';

/** Whether she came to the Judge step to teach, so that it opens on that part. */
export const useCameToTeach = create(() => ({ came: false }));

export function TeachButton(): ReactNode {
  const t = useT();
  function open(): void {
    useCameToTeach.setState({ came: true });
    goTo('judges');
  }
  return (
    <Button size="small" icon={GraduationCap} onClick={open}>
      {t(m.title)}
    </Button>
  );
}

/** Shown below an answer's claims once a reviewer has overridden one of their verdicts. */
export function TeachAfterOverride({ info, view }: PaneProps): ReactNode {
  const t = useT();
  const overridden = view.items.some(
    ({ claim, verdict, outcome }) => claim.kind === claimKinds.rubric && verdict && outcome && verdict !== outcome,
  );
  if (info.byHand || !overridden) return null;
  return (
    <div className="teach-offer">
      <span className="grow muted small">{t(m.afterOverride)}</span>
      <TeachButton />
    </div>
  );
}
