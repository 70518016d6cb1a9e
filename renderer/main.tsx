import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/layout.css';
import './ui/feedback.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepHistory } from './app/history';
import { startApp } from './app/start';
import { MethodViews } from './features/method-views';
import { methodViews } from './methods/table';
import { Shell } from './shell/shell';
import { actOnce } from './ui/act-once';

const root = document.getElementById('root');
if (root) {
  actOnce();
  createRoot(root).render(
    <StrictMode>
      <MethodViews value={methodViews}>
        <Shell />
      </MethodViews>
    </StrictMode>,
  );
  void startApp().then(keepHistory);
}
