import type { ReactNode } from 'react';
import { shellMessages } from '../../shared/messages/shell';
import { stepMessages as m } from '../../shared/messages/steps';
import { useApp, useT } from '../app';
import { leaveFor, reviewParts, stepOf, useOfferedScreens } from './screens';

/** Within Review, chooses between the claims, the audit and the work of colleagues. */
export function ReviewParts(): ReactNode {
  const t = useT();
  const screen = useApp(({ route }) => route.screen);
  const offered = useOfferedScreens();
  const parts = reviewParts.filter((id) => offered.includes(id));
  if (stepOf(screen) !== 'review' || parts.length === 0) return null;
  return (
    <nav className="review-parts" aria-label={t(m.parts)}>
      {parts.map((id) => (
        <button key={id} type="button" aria-current={id === screen ? 'page' : undefined} onClick={() => leaveFor(id)}>
          {t(id === 'review' ? m.claims : shellMessages.screens[id])}
        </button>
      ))}
    </nav>
  );
}
