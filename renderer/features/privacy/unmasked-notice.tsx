import type { ReactNode } from 'react';
import type { ReviewInfo } from '../../../shared/api/review';
import type { Find, IdentifierList } from '../../../shared/identifiers/masking';
import { describeFinds, unmaskedMessages as m } from '../../../shared/identifiers/messages';
import { localOnlyMessages } from '../../../shared/messages/local-only';
import { goTo, useCall, useReview, useRun, useT } from '../../app';
import { LinkButton, Notice } from '../../ui';
import { useMethodView } from '../method-views';
import './privacy.css';

function Values({ finds }: { finds: readonly Find[] }): ReactNode {
  const t = useT();
  return (
    <ul className="unmasked-list">
      {describeFinds(finds).map((line) => (
        <li key={line.en}>{t(line)}</li>
      ))}
    </ul>
  );
}

/** What she chose to keep is named too, since it leaves like the rest, but it raises no alarm. */
export function UnmaskedList({
  list: { finds, kept },
  onLeave,
}: {
  list: IdentifierList;
  onLeave?(): void;
}): ReactNode {
  const t = useT();
  const { method, blind } = useReview();
  const canMask = useMethodView(method).masks && !blind;
  const undecided = finds.length > 0;
  function leave(): void {
    onLeave?.();
    goTo('cases');
  }
  if (!undecided && kept.length === 0) return null;
  return (
    <Notice tone={undecided ? 'warning' : 'neutral'} title={undecided && t(m.found(finds))}>
      {undecided && <Values finds={finds} />}
      {kept.length > 0 && <p>{t(m.kept(kept))}</p>}
      {kept.length > 0 && <Values finds={kept} />}
      <p className="small">{t(m.mayLeave)}</p>
      {canMask && undecided && <LinkButton onClick={leave}>{t(m.goAndMask)}</LinkButton>}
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
