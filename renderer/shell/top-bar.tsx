import { EyeOff, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ReviewInfo } from '../../shared/api/review';
import { shellMessages as m } from '../../shared/messages/shell';
import { goTo, toast, useAction, useApp, useT } from '../app';
import type { ScreenId } from '../app/store';
import { client } from '../client';
import { Badge, Button } from '../ui';
import { isOffered, screens } from './screens';

function SendCopy({ info }: { info: ReviewInfo }): ReactNode {
  const t = useT();
  const send = useAction(async () => {
    const name = `${info.path
      .split(/[\\/]/)
      .at(-1)
      ?.replace(/\.review$/i, '')} (${t(m.copySuffix)}).review`;
    const saved = await client.saveAs(name, (output) => client.call('review.copy', { review: info.review, output }));
    if (saved) toast(m.copySaved);
  });
  return (
    <Button size="small" icon={Send} busy={send.busy} title={t(m.sendCopyHint)} onClick={() => send.run()}>
      <span className="top-bar-label">{t(m.sendCopy)}</span>
    </Button>
  );
}

export function TopBar(): ReactNode {
  const t = useT();
  const review = useApp((state) => state.review);
  const current = useApp((state) => state.route.screen);
  const offered = (Object.keys(screens) as ScreenId[]).filter((id) => isOffered(id, review));
  return (
    <header className="top-bar">
      <nav aria-label={t(m.navigation)}>
        {offered.map((id) => {
          const Icon = screens[id].icon;
          return (
            <button
              key={id}
              type="button"
              title={t(m.screens[id])}
              aria-current={id === current ? 'page' : undefined}
              onClick={() => id !== current && goTo(id)}
            >
              <Icon />
              <span className="top-bar-label">{t(m.screens[id])}</span>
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
          <SendCopy info={review} />
        </>
      )}
    </header>
  );
}
