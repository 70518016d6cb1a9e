import { type ReactNode, useMemo } from 'react';
import { treeMessages as m } from '../../../shared/methods/claim-tree/messages/review';
import { asVerdict, caseDetailSchema, claimKinds, nodeOf } from '../../../shared/methods/claim-tree/model';
import { useT } from '../../app';
import type { PaneProps } from '../../features/method-view';
import { type Mark, Markdown } from '../../features/review/markdown/markdown';
import { Question } from '../../features/review/question';
import { verdictTones } from './tones';

const signs = { accept: '✓', reject: '✗', unsubstantiated: '?', unresolved: '…' };

/** The text, with each top-level claim marked by its verdict. */
export function CheckedText({ view, item, actions }: PaneProps): ReactNode {
  const t = useT();
  const place = item ? `${nodeOf(item).label}.` : '';
  const marks = useMemo(
    () =>
      view.items.flatMap((node): Mark[] => {
        const { span, label } = nodeOf(node);
        const current = place.startsWith(`${label}.`);
        if (!span || (node.claim.kind === claimKinds.extraction && !current)) return [];
        const verdict = asVerdict(node.outcome) ?? 'unresolved';
        return [
          { ...span, current, id: node.claim.id, tone: verdictTones[verdict], label: `${label} ${signs[verdict]}` },
        ];
      }),
    [view.items, place],
  );
  return (
    <>
      {caseDetailSchema.parse(view.case.detail).asked && <Question view={view} />}
      <h3 className="review-label">{t(m.checkedText)}</h3>
      <div className="tree-text">
        <Markdown text={view.answer.text ?? ''} marks={marks} onMarkClick={actions.select} />
      </div>
    </>
  );
}
