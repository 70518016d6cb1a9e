import type { ReactNode } from 'react';
import { treeSetupMessages as m } from '../../../shared/messages/claim-tree-setup';
import type { Notice as FileNotice } from '../../../shared/model';
import { useT } from '../../app';
import { Notice } from '../../ui';

const mostShown = 8;

export function NoticeList({ notices }: { notices: readonly FileNotice[] }): ReactNode {
  const t = useT();
  if (notices.length === 0) return null;
  const lines = [...new Set(notices.map(({ text }) => t(text)))];
  return (
    <Notice tone={notices.some(({ severity }) => severity === 'skipped') ? 'bad' : 'warning'}>
      {lines.slice(0, mostShown).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {lines.length > mostShown && <p>{t(m.moreNotices(lines.length - mostShown))}</p>}
    </Notice>
  );
}
