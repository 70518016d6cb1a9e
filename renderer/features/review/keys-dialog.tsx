import type { ReactNode } from 'react';
import { reviewScreenMessages as m } from '../../../shared/messages/review-screen';
import type { Text } from '../../../shared/text';
import { useApp, useT } from '../../app';
import { Dialog, Key } from '../../ui';
import { useMethodViews } from '../method-views';

const CONTROL = /Mac/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

const verdictKeys: [string[], Text][] = [
  [['Enter'], m.keys.confirm],
  [['Shift+Enter'], m.keys.confirmRest],
];

const sharedKeys: [string[], Text][] = [
  [['U'], m.withdraw],
  [['J', 'K'], m.keys.claims],
  [['Shift+J', 'Shift+K'], m.keys.answers],
  [['Space', 'Shift+Space'], m.keys.scroll],
  [['C'], m.keys.comment],
  [['F'], m.flag],
  [['H'], m.history],
  [[`${CONTROL}+Z`], m.undo],
  [[`${CONTROL}+Shift+Z`], m.redo],
  [['?'], m.keys.help],
];

export function KeysDialog(): ReactNode {
  const t = useT();
  const showing = useApp((state) => state.showingKeys);
  const methods = useMethodViews();
  const open = useApp((state) => state.review?.method);
  const byHand = useApp((state) => state.review?.byHand);
  const method = methods.find(({ id }) => id === open) ?? methods[0];
  if (!showing) return null;
  return (
    <Dialog title={t(m.keysTitle)} description={t(m.keysHint)} onClose={() => useApp.setState({ showingKeys: false })}>
      <dl className="key-list">
        {[...(method?.keys ?? []), ...(byHand ? [] : verdictKeys), ...sharedKeys].map(([keys, meaning]) => (
          <div key={meaning.en}>
            <dt>{t(meaning)}</dt>
            <dd>
              {keys.map((key) => (
                <Key key={key}>{key}</Key>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
