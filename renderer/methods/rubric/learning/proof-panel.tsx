import type { ReactNode } from 'react';
import type { Learning } from '../../../../shared/methods/rubric/audit/learning-proof';
import { proofOf } from '../../../../shared/methods/rubric/audit/learning-wording';
import { proofMessages as m } from '../../../../shared/methods/rubric/messages/learning';
import { learningMessages } from '../../../../shared/methods/rubric/messages/learning-screen';
import { goTo, useApp, useT } from '../../../app';
import { Button, Notice, Section } from '../../../ui';

const tones = { gain: 'good', loss: 'warning', unclear: 'neutral' } as const;

/** Agreement with the reviewers before and after the judges' lessons. */
export function ProofPanel({ learning }: { learning: Learning }): ReactNode {
  const t = useT();
  const onAudit = useApp(({ route }) => route.screen === 'audit');
  const { change, comparable, claims } = learning;
  const audit = !change && comparable && !onAudit && (
    <Button size="small" onClick={() => goTo('audit')}>
      {t(learningMessages.toAudit)}
    </Button>
  );
  return (
    <Section title={t(m.title)} description={t(m.scope(claims))}>
      <Notice tone={tones[change?.finding ?? 'unclear']} action={audit}>
        {t(proofOf(learning))}
      </Notice>
    </Section>
  );
}
