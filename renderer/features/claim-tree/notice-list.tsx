import type { ReactNode } from 'react';
import { treeSetupMessages as m } from '../../../shared/messages/claim-tree-setup';
import type { Notice as FileNotice } from '../../../shared/model';
import { useT } from '../../app';
import { Notice } from '../../ui';

const MOST_SHOWN = 8;

export function NoticeList({ notices }: { notices: readonly FileNotice[] }): ReactNode {
  const t = useT();
  if (notices.length === 0) return null;
  const lines = [...new Set(notices.map(({ text }) => t(text)))];
  return (
    <Notice tone={notices.some(({ severity }) => severity === 'skipped') ? 'bad' : 'warning'}>
      {lines.slice(0, MOST_SHOWN).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {lines.length > MOST_SHOWN && <p>{t(m.moreNotices(lines.length - MOST_SHOWN))}</p>}
    </Notice>
  );
}
