import type { ReactNode } from 'react';
import { caseScreenMessages as m } from '../../../../shared/methods/rubric/messages/cases-screen';
import { useCall, useReview, useT } from '../../../app';
import { WaitingCases } from '../../../features/cases/waiting-cases';
import type { CaseBannersProps } from '../../../features/method-view';
import { Button } from '../../../ui';
import { DraftsBanner } from '../drafting/ways-in';
import { IdentifiersBanner } from '../masking/identifiers-button';
import { DraftOffer } from './draft-offer';

/** What waits for her in Cases, one line each above the table. Drafts that wait come before rubrics to write. */
export function CaseBanners({ onWrite }: CaseBannersProps): ReactNode {
  const t = useT();
  const facts = useCall('review.facts', { review: useReview().review }).data;
  const hasDrafts = Boolean(facts?.drafts?.waiting);
  return (
    <>
      <IdentifiersBanner />
      {hasDrafts && <DraftsBanner />}
      <WaitingCases>
        {!hasDrafts && (
          <>
            <DraftOffer size="small" />
            <Button size="small" variant="primary" onClick={onWrite}>
              {t(m.writeRubrics)}
            </Button>
          </>
        )}
      </WaitingCases>
    </>
  );
}
