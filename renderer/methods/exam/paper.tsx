import type { ReactNode } from 'react';
import { placesOf } from '../../../shared/methods/exam/marking';
import { examReviewMessages as m } from '../../../shared/methods/exam/messages/screens';
import { presentationOf, questionOf } from '../../../shared/methods/exam/model';
import { orderOf } from '../../../shared/methods/exam/order';
import { isText } from '../../../shared/text';
import { useT } from '../../app';
import type { PaneProps } from '../../features/method-view';
import { Markdown } from '../../features/review/markdown/markdown';
import { Notice } from '../../ui';
import { ChoiceList } from './choice-list';

function Reply({ view }: Pick<PaneProps, 'view'>): ReactNode {
  const t = useT();
  const { text, detail } = view.answer;
  return (
    <div>
      <h3 className="review-label">{t(m.reply)}</h3>
      {isText(detail.failure) && <Notice tone="warning">{t(detail.failure)}</Notice>}
      {text === null && <Notice tone="warning">{t(m.noReply)}</Notice>}
      {text?.trim() === '' ? <p className="muted">{t(m.emptyReply)}</p> : text && <Markdown text={text} />}
      {detail.cutOff === true && <Notice tone="warning">{t(m.cutOff)}</Notice>}
    </div>
  );
}

/** The question as the model saw it, and its reply. An open question has the reference answer beside the reply. */
export function Paper({ info, view }: PaneProps): ReactNode {
  const t = useT();
  const question = questionOf(view.case);
  const { key } = question;
  const [own] = view.items;
  const order = own ? presentationOf(own.claim).order : orderOf(question, null);
  // Where her task is to read the reply, a long question must not push it off the screen.
  const replyLeads = key.type !== 'open' && (info.blind || (own?.doubt ?? 0) > 0);
  return (
    <>
      {replyLeads && <Reply view={view} />}
      <div className="review-question">
        <h3 className="review-label">{t(m.question(question.id))}</h3>
        <Markdown text={question.text} plain />
        {key.type !== 'open' && (
          <ChoiceList question={question} order={order} chosen={placesOf(own?.outcome ?? null)} />
        )}
      </div>
      {key.type === 'open' ? (
        <div className="exam-beside">
          <Reply view={view} />
          <div>
            <h3 className="review-label">{t(m.reference)}</h3>
            <Markdown text={key.reference} />
          </div>
        </div>
      ) : (
        !replyLeads && <Reply view={view} />
      )}
    </>
  );
}
