import type { ReactNode } from 'react';
import type { Notice as FileNotice } from '../../../shared/model';
import { Notice } from '../../ui';
import { NoticeLines } from '../../ui/notice-lists';

export function NoticeList({ notices }: { notices: readonly FileNotice[] }): ReactNode {
  if (notices.length === 0) return null;
  return (
    <Notice tone={notices.some(({ severity }) => severity === 'skipped') ? 'bad' : 'warning'}>
      <NoticeLines notices={notices} most={8} />
    </Notice>
  );
}
