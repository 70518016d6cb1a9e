import type { ReactNode } from 'react';
import { commonMessages } from '../../shared/messages/common';
import type { Notice as FileNotice } from '../../shared/model';
import type { Text } from '../../shared/text';
import { useT } from '../app/language';
import { Notice } from './feedback';

export function Warnings({ warnings }: { warnings: readonly Text[] }): ReactNode {
  const t = useT();
  return [...new Set(warnings.map((warning) => t(warning)))].map((words) => (
    <Notice key={words} tone="warning">
      {words}
    </Notice>
  ));
}

/** What was found while reading files: each wording once, and a count of those that do not fit. */
export function NoticeLines({ notices, most }: { notices: readonly FileNotice[]; most: number }): ReactNode {
  const t = useT();
  const lines = [...new Set(notices.map(({ text }) => t(text)))];
  return (
    <>
      <ul>
        {lines.slice(0, most).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {lines.length > most && t(commonMessages.andMore(lines.length - most))}
    </>
  );
}

export function NoticeList({ notices }: { notices: readonly FileNotice[] }): ReactNode {
  if (notices.length === 0) return null;
  return (
    <Notice tone={notices.some(({ severity }) => severity === 'skipped') ? 'bad' : 'warning'}>
      <NoticeLines notices={notices} most={8} />
    </Notice>
  );
}
