import type { ReactNode } from 'react';
import type { ReviewInfo } from '../../../shared/api/review';
import type { IdentifierList } from '../../../shared/identifiers/masking';
import { describeFinds, unmaskedMessages as m } from '../../../shared/identifiers/messages';
import { localOnlyMessages } from '../../../shared/messages/local-only';
import { useCall, useRun, useT } from '../../app';
import { Notice } from '../../ui';
import './privacy.css';

export function UnmaskedList({ list: { finds, kept } }: { list: IdentifierList }): ReactNode {
  const t = useT();
  const keptLine = kept.length > 0 && <p className="muted small">{t(m.kept(kept))}</p>;
  if (finds.length === 0) return keptLine;
  return (
    <Notice tone="warning" title={t(m.found(finds))}>
      <ul className="unmasked-list">
        {describeFinds(finds).map((line) => (
          <li key={line.en}>{t(line)}</li>
        ))}
      </ul>
      <p className="small">{t(m.mayLeave)}</p>
      {keptLine}
    </Notice>
  );
}

/** What is still unmasked. It stands above a button that sends text elsewhere. */
export function UnmaskedNotice({ info: { review } }: { info: ReviewInfo }): ReactNode {
  const t = useT();
  // Each reply of a run changes the review, and would start another scan.
  const { data, error } = useCall('identifiers.list', { review }, { live: useRun()?.state !== 'running' });
  if (error) return <Notice tone="warning">{`${t(m.notScanned)} ${t(error.text)}`}</Notice>;
  return data ? <UnmaskedList list={data} /> : <p className="muted small">{t(m.looking)}</p>;
}

/** The same above a button that writes a packet or a batch, which a locked review refuses. */
export function SendingNotice({ info }: { info: ReviewInfo }): ReactNode {
  const t = useT();
  return info.localOnly ? <Notice>{t(localOnlyMessages.nothingToSend)}</Notice> : <UnmaskedNotice info={info} />;
}
