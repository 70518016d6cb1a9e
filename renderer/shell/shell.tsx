import './shell.css';
import './top-bar.css';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { hostMessages } from '../../shared/messages/hosts';
import { useApp, useLanguage, useT } from '../app';
import { locales } from '../app/language';
import { KeysDialog } from '../features/review/keys-dialog';
import { ErrorState, Loading, Notice } from '../ui';
import { Toasts } from '../ui/toasts';
import { DropTarget } from './drop-target';
import { ErrorBoundary } from './error-boundary';
import { NameDialog } from './name-dialog';
import { RecoveryBanner } from './recovery-banner';
import { ReviewParts } from './review-parts';
import { CurrentScreen } from './screens';
import { StatusBar } from './status-bar';
import { TopBar } from './top-bar';

function useDocumentSettings(): void {
  const language = useLanguage();
  const theme = useApp((state) => state.preferences.theme);
  const title = useApp((state) => state.review?.title);
  useLayoutEffect(() => {
    document.documentElement.lang = locales[language];
    document.documentElement.dataset.theme = theme;
    document.title = title ? `${title} – Second Opinion` : 'Second Opinion';
  }, [language, theme, title]);
}

export function Shell(): ReactNode {
  const t = useT();
  const launch = useApp((state) => state.launch);
  const connected = useApp((state) => state.connected);
  const place = useApp(({ review, route }) =>
    route.screen === 'setup' ? JSON.stringify(route) : `${route.screen} ${review?.review}`,
  );
  const main = useRef<HTMLElement>(null);
  useDocumentSettings();
  useLayoutEffect(() => void main.current?.scrollTo(0, 0), [place]);
  useEffect(() => {
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
  }, [place]);

  return (
    <div className="shell">
      <TopBar />
      {!connected && (
        <div className="shell-banner">
          <Notice tone="bad">{t(hostMessages.disconnected)}</Notice>
        </div>
      )}
      <RecoveryBanner />
      <ReviewParts />
      <main ref={main} tabIndex={-1}>
        {launch === 'starting' && <Loading />}
        {launch === 'ready' && (
          <ErrorBoundary key={place}>
            <CurrentScreen />
          </ErrorBoundary>
        )}
        {typeof launch === 'object' && <ErrorState problem={launch} onRetry={() => location.reload()} />}
      </main>
      <StatusBar />
      <DropTarget />
      <NameDialog />
      <KeysDialog />
      <Toasts />
    </div>
  );
}
