import type { ReactNode } from 'react';
import { AddAnswersButton } from '../versions/add-answers';
import { CaseHistoryButton } from './case-history';
import { SharedClaimsButton } from './shared-claims';

export function CaseTools(): ReactNode {
  return (
    <>
      <SharedClaimsButton />
      <CaseHistoryButton />
      <AddAnswersButton />
    </>
  );
}
