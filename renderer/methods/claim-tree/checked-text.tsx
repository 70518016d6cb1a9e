import { type ReactNode, useMemo } from 'react';
import { treeMessages as m } from '../../../shared/methods/claim-tree/messages/review';
import { caseDetailSchema, nodeOf } from '../../../shared/methods/claim-tree/model';
import { useT } from '../../app';
import type { PaneProps } from '../../features/method-view';
import { Markdown } from '../../features/review/markdown/markdown';
import { Question } from '../../features/review/question';
import { marksOf } from './marks';
import { OriginLink } from './origin-link';

/** The text, with each top-level claim marked by its verdict. */
export function CheckedText({ view, item, actions }: PaneProps): ReactNode {
  const t = useT();
  const label = item ? nodeOf(item).label : '';
  const marks = useMemo(() => marksOf(view.items, label), [view.items, label]);
  return (
    <>
      <OriginLink />
      {caseDetailSchema.parse(view.case.detail).asked && <Question view={view} />}
      <h3 className="review-label">{t(m.checkedText)}</h3>
      <div className="tree-text">
        <Markdown text={view.answer.text ?? ''} marks={marks} onMarkClick={actions.select} />
      </div>
    </>
  );
}
