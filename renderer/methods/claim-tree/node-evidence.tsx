import type { ReactNode } from 'react';
import { treeMessages as m, stopReasons, verdictNames } from '../../../shared/methods/claim-tree/messages/review';
import { asVerdict, claimKinds, nodeOf } from '../../../shared/methods/claim-tree/model';
import { useT } from '../../app';
import { Passages } from '../../features/evidence/passages';
import type { ItemContext } from '../../features/method-view';
import { Badge, Disclosure, Notice, Row, Stack } from '../../ui';

/** Whether a reviewer's ruling on a parent differs from what its sub-claims now give. */
export function differsFromSubclaims(item: ItemContext['item']): boolean {
  return nodeOf(item).byRule && item.ruling.state === 'decided' && item.verdict !== item.outcome;
}

/** How a node came by its verdict, and every doubt about it. */
export function NodeNotes({ view, item }: ItemContext): ReactNode {
  const t = useT();
  if (item.claim.kind === claimKinds.extraction) return item.outcome === null && <p>{t(m.unextractedHint)}</p>;
  const { label, invented, stop, byRule, ownKnowledge, implicit, origin, span } = nodeOf(item);
  const implied = asVerdict(item.verdict);
  const heldAgainst = differsFromSubclaims(item);
  const ruledAbove = view.items.findLast(
    (other) => other.ruling.state === 'decided' && label.startsWith(`${nodeOf(other).label}.`),
  );
  const unplaced = item.claim.kind === claimKinds.claim && origin === 'model' && !span;
  return (
    <>
      {implicit && (
        <Row>
          <Badge>{t(m.implicit)}</Badge>
        </Row>
      )}
      {byRule && !heldAgainst && <Notice tone="accent">{t(m.byRule)}</Notice>}
      {heldAgainst && <Notice tone="warning">{t(m.rulingHolds(verdictNames[implied ?? 'unresolved']))}</Notice>}
      {ruledAbove && <p className="muted small">{t(m.ruledAbove(nodeOf(ruledAbove).label))}</p>}
      {ownKnowledge && <Notice tone="warning">{t(m.ownKnowledge)}</Notice>}
      {stop && <Notice tone="warning">{t(stopReasons[stop])}</Notice>}
      {invented.length > 0 && <Notice tone="warning">{t(m.invented(invented))}</Notice>}
      {unplaced && <Notice tone="warning">{t(m.notInText)}</Notice>}
    </>
  );
}

export function NodeEvidence({ item }: Pick<ItemContext, 'item'>): ReactNode {
  const t = useT();
  const { evidence } = nodeOf(item);
  const uncited = evidence.filter(({ cited }) => !cited);
  if (evidence.length === 0) return null;
  return (
    <div className="item-details">
      <Passages passages={evidence.filter(({ cited }) => cited)} />
      {uncited.length > 0 && (
        <Disclosure summary={t(m.uncited(uncited.length))}>
          <Stack gap={2}>
            <Passages passages={uncited} />
          </Stack>
        </Disclosure>
      )}
    </div>
  );
}
