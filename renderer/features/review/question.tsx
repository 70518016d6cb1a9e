import type { ReactNode } from 'react';
import type { AnswerView } from '../../../shared/api/review';
import { commonMessages } from '../../../shared/messages/common';
import { useT } from '../../app';
import { Markdown } from './markdown/markdown';

export function Question({ view }: { view: AnswerView }): ReactNode {
  const t = useT();
  return <Prompt label={t(commonMessages.question)} text={view.case.question} />;
}

/** Something that the model under test was shown. */
export function Prompt({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div className="review-question">
      <h3 className="review-label">{label}</h3>
      <Markdown text={text} />
    </div>
  );
}
