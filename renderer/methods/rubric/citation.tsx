import type { ReactNode } from 'react';
import { axisMessages as m } from '../../../shared/methods/rubric/messages/axes';
import { type Cited, originOf, storedDraftOf } from '../../../shared/methods/rubric/origin';
import type { Claim } from '../../../shared/model';
import { useT } from '../../app';
import { Passages } from '../../features/evidence/passages';
import { Disclosure } from '../../ui';

export function CitedPassage({ citation }: { citation: Cited }): ReactNode {
  return <Passages passages={[{ ...citation, cited: true }]} />;
}

/** In Review, the passage that a drafted claim rests on. */
export function ClaimCitation({ claim }: { claim: Claim }): ReactNode {
  const t = useT();
  const draft = storedDraftOf(claim);
  if (!draft?.citation) return null;
  return (
    <Disclosure summary={t(m.source(String(draft.citation.document)))}>
      {originOf(claim) === 'edited' && <p className="muted small">{t(m.asDrafted(draft.level, draft.text))}</p>}
      <CitedPassage citation={draft.citation} />
    </Disclosure>
  );
}
