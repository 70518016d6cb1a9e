import type { ReactNode } from 'react';
import { DraftsBanner } from '../drafting/ways-in';
import { IdentifiersBanner } from '../masking/identifiers-button';

/** What waits for her in Cases, one line each above the table. Each draws nothing while it has nothing to say. */
export function CaseBanners(): ReactNode {
  return (
    <>
      <IdentifiersBanner />
      <DraftsBanner />
    </>
  );
}
