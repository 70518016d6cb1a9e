import type { ReactNode } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import type { EditEffect } from '../../../../shared/methods/rubric/cases/calls';
import { caseScreenMessages as m } from '../../../../shared/methods/rubric/messages/cases-screen';
import { useT } from '../../../app';
import { Notice } from '../../../ui';

/** What an edit would cost, said before she saves it. */
export function EditEffectNotice({ effect }: { effect: EditEffect | undefined }): ReactNode {
  const t = useT();
  if (!effect || effect.votes + effect.decisions + effect.regenerated === 0) return null;
  const { votes, decisions, examples, regenerated } = effect;
  return (
    <div role="status">
      <Notice tone={decisions > 0 ? 'warning' : 'neutral'}>
        {votes > 0 && t(m.votesLapse(votes))} {regenerated > 0 && t(m.regenerated(regenerated))}{' '}
        {decisions > 0 && t(m.decisionsLapse(decisions))}
        {decisions > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <ul className="case-lapsing" tabIndex={0}>
            {examples.map(({ case: position, model, claim, reviewer }, place) => (
              <li key={place}>{[t(m.title(position)), model, claim, reviewer].filter(Boolean).join(' · ')}</li>
            ))}
            {decisions > examples.length && <li>{t(commonMessages.andMore(decisions - examples.length))}</li>}
          </ul>
        )}
      </Notice>
    </div>
  );
}
