import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { handMessages } from '../../shared/messages/hand';
import { shellMessages as m } from '../../shared/messages/shell';
import { goTo, useApp, useT } from '../app';
import type { ScreenId } from '../app/store';
import { dismissGoodNews } from '../app/toast';
import { Badge } from '../ui';
import { screens, useOfferedScreens } from './screens';
import { SendCopy } from './send-copy';

function leaveFor(screen: ScreenId): void {
  dismissGoodNews();
  goTo(screen);
}

export function TopBar(): ReactNode {
  const t = useT();
  const review = useApp((state) => state.review);
  const current = useApp((state) => state.route.screen);
  const offered = useOfferedScreens();
  return (
    <header className="top-bar">
      <nav aria-label={t(m.navigation)}>
        {offered.map((id) => {
          const Icon = screens[id].icon;
          const name = t(id === 'judges' && review?.byHand ? handMessages.step : m.screens[id]);
          return (
            <button
              key={id}
              type="button"
              title={name}
              aria-current={id === current ? 'page' : undefined}
              onClick={() => id !== current && leaveFor(id)}
            >
              <Icon />
              <span className="top-bar-label">{name}</span>
            </button>
          );
        })}
      </nav>
      {review && (
        <>
          <strong className="top-bar-title truncate" title={review.title}>
            {review.title}
          </strong>
          {review.blind && (
            <Badge tone="accent" icon={EyeOff}>
              {t(m.blind)}
            </Badge>
          )}
          <SendCopy />
        </>
      )}
    </header>
  );
}
