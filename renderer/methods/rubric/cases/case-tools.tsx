import type { ReactNode } from 'react';
import { IdentifiersButton } from '../masking/identifiers-button';
import { AddAnswersButton } from '../versions/add-answers';
import { CaseHistoryButton } from './case-history';
import { SharedClaimsButton } from './shared-claims';

export function CaseTools(): ReactNode {
  return (
    <>
      <IdentifiersButton />
      <SharedClaimsButton />
      <CaseHistoryButton />
      <AddAnswersButton />
    </>
  );
}
