import { Ban, Check, MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { examReviewMessages as m } from '../../../shared/methods/exam/messages/screens';
import { goldOf, letterOf, type Question } from '../../../shared/methods/exam/model';
import { localeOf, useT } from '../../app';
import { Badge } from '../../ui';

interface Props {
  question: Question;
  order: readonly number[];
  /** The places, as shown, that the model chose. */
  chosen?: readonly number[];
}

/** A question's choices with its key marked, or its key alone when it has none. */
export function ChoiceList({ question, order, chosen = [] }: Props): ReactNode {
  const t = useT();
  const { key, choices, prohibited } = question;
  if (key.type !== 'choice') return <p>{`${t(key.type === 'open' ? m.reference : m.key)}: ${goldOf(question)}`}</p>;
  return (
    <ol className="exam-choices" aria-label={t(m.choices)}>
      {order.map((place, shown) => (
        <li key={place} data-key={key.choices.includes(place) || undefined}>
          <strong>{letterOf(shown)}</strong>
          <span className="grow" lang={localeOf(choices[place] ?? '')}>
            {choices[place]}
          </span>
          {chosen.includes(shown) && (
            <Badge tone="accent" icon={MessageSquare}>
              {t(m.chosen)}
            </Badge>
          )}
          {prohibited?.includes(place) && (
            <Badge tone="bad" icon={Ban}>
              {t(m.prohibited)}
            </Badge>
          )}
          {key.choices.includes(place) && (
            <Badge tone="good" icon={Check}>
              {t(m.key)}
            </Badge>
          )}
        </li>
      ))}
    </ol>
  );
}
