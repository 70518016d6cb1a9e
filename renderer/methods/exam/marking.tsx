import { Check, X } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { examDetailOf, READINGS_DIFFER } from '../../../shared/methods/exam/assess';
import { isMeaning, isRight } from '../../../shared/methods/exam/marking';
import { doubtMessages, examReviewMessages as m, stateMessages } from '../../../shared/methods/exam/messages/screens';
import { presentationOf, questionOf, wantedBy } from '../../../shared/methods/exam/model';
import type { Text } from '../../../shared/text';
import { useT } from '../../app';
import type { ItemContext, PaneProps } from '../../features/method-view';
import { Badge, Button, TextField } from '../../ui';

function Rule({ name, read, right }: { name: Text; read?: string; right: boolean | null }): ReactNode {
  const t = useT();
  return (
    <div>
      <dt className="grow">{t(name)}</dt>
      <dd>{read}</dd>
      <dd>
        {right === null ? (
          <Badge tone="warning">{t(stateMessages.unanswered)}</Badge>
        ) : (
          <Badge tone={right ? 'good' : 'bad'} icon={right ? Check : X}>
            {t(right ? stateMessages.correct : stateMessages.wrong)}
          </Badge>
        )}
      </dd>
    </div>
  );
}

function Rules({ view, item }: ItemContext): ReactNode {
  const t = useT();
  const { reading, doubt, harness, igakuqa } = examDetailOf(item).marks;
  const right = reading === null ? null : isRight(questionOf(view.case), presentationOf(item.claim).order, reading);
  const why = item.doubt === READINGS_DIFFER ? m.readingsDiffer : doubt && doubtMessages[doubt];
  return (
    <section aria-label={t(m.rules)}>
      {why && item.doubt > 0 && <p className="exam-doubt muted small">{t(why)}</p>}
      <dl className="exam-rules">
        <Rule name={m.reading} read={reading ?? undefined} right={right} />
        {igakuqa !== null && <Rule name={m.igakuqa} right={igakuqa} />}
        {harness && <Rule name={m.exact} right={harness.exact} />}
        {harness && <Rule name={m.gestalt} read={harness.picked} right={harness.gestalt} />}
      </dl>
    </section>
  );
}

/** Several choices or a number are too many for buttons, so they are typed. */
function TypedDecision({ view, item, actions }: PaneProps & ItemContext): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const question = questionOf(view.case);
  const isNumber = question.key.type === 'number';
  const hint = t(isNumber ? m.numberHint : m.lettersHint);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const plain = typed.normalize('NFKC').trim().toUpperCase();
    const value = isNumber ? plain : [...new Set(plain.replace(/\bAND\b|[\s,、;&+・と和]/g, ''))].sort().join();
    setRefused(!isMeaning(question, value));
    if (isMeaning(question, value)) void actions.decide(item.claim.id, value);
  }

  return (
    <form className="exam-typed" onSubmit={submit}>
      <TextField
        label={t(m.typed)}
        hint={hint}
        error={refused && `${t(m.notAChoice)} ${hint}`}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit">{t(m.decide)}</Button>
    </form>
  );
}

/** How each rule marks the reply, side by side. */
export function Marking(props: PaneProps & ItemContext): ReactNode {
  const question = questionOf(props.view.case);
  if (question.key.type === 'open') return null;
  return (
    <>
      {!props.info.blind && <Rules {...props} />}
      {(question.key.type === 'number' || wantedBy(question) > 1) && (
        <TypedDecision key={props.view.answer.id} {...props} />
      )}
    </>
  );
}
