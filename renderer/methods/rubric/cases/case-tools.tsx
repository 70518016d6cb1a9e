import type { ReactNode } from 'react';
import { DraftsButton } from '../drafting/ways-in';
import { IdentifiersButton } from '../masking/identifiers-button';
import { AddAnswersButton } from '../versions/add-answers';
import { CaseHistoryButton } from './case-history';
import { SharedClaimsButton } from './shared-claims';

export function CaseTools({ empty }: { empty: boolean }): ReactNode {
  return (
    <>
      {!empty && (
        <>
          <IdentifiersButton />
          <DraftsButton />
          <SharedClaimsButton />
        </>
      )}
      <CaseHistoryButton />
      <AddAnswersButton />
    </>
  );
}
