import { ChevronDown, ChevronRight, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { ItemView } from '../../../shared/api/review';
import { treeMessages as m } from '../../../shared/methods/claim-tree/messages/review';
import { claimKinds, nodeOf } from '../../../shared/methods/claim-tree/model';
import { localeOf, useT } from '../../app';
import type { PaneProps } from '../../features/method-view';
import { ItemDetails } from '../../features/review/item-details';
import { Outcome } from '../../features/review/outcome';
import { Badge, Empty, IconButton } from '../../ui';
import { AddClaim } from './add-claim';
import { differsFromSubclaims, NodeEvidence } from './node-evidence';
import { AddedBy } from './own-claim';
import { RemovedClaims, RulingsSetAside } from './set-aside';
import { type TreeNavigation, useTreeNavigation } from './use-tree-navigation';

function Node({ node, pane, tree }: { node: ItemView; pane: PaneProps; tree: TreeNavigation }): ReactNode {
  const t = useT();
  const { id, text, kind } = node.claim;
  const { label, origin } = nodeOf(node);
  const current = pane.item?.claim.id === id;
  const children = tree.childrenOf(id);
  const open = tree.isOpen(id);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!current) return;
    body.current?.scrollIntoView({ block: 'nearest' });
    // The focus moves to the current claim, unless another control has it.
    if (document.activeElement?.matches('body, main, .queue, .tree-node, .tree-claim')) {
      body.current?.focus({ preventScroll: true });
    }
  }, [current]);
  return (
    <li>
      <div ref={body} className="tree-node" aria-current={current} tabIndex={-1}>
        <div className="tree-row">
          {children.length > 0 ? (
            <IconButton
              size="small"
              repeats
              icon={open ? ChevronDown : ChevronRight}
              label={t(m.expand(label))}
              aria-expanded={open}
              onClick={() => tree.toggle(id)}
            />
          ) : (
            <span />
          )}
          <button type="button" className="tree-claim" tabIndex={-1} onClick={() => pane.actions.select(id)}>
            <span lang={localeOf(text)}>
              <span className="tree-label">{label}</span> {kind === claimKinds.extraction ? t(m.unextracted) : text}
              {origin === 'reviewer' && <AddedBy info={pane.info} view={pane.view} item={node} />}
            </span>
            <span className="tree-outcome">
              <Outcome info={pane.info} view={pane.view} item={node} />
              {differsFromSubclaims(node) && (
                <Badge tone="warning" icon={TriangleAlert}>
                  {t(m.partsDiffer)}
                </Badge>
              )}
            </span>
          </button>
        </div>
        {current && <ItemDetails {...pane} item={node} />}
        {current && <NodeEvidence item={node} />}
      </div>
      {open && children.length > 0 && (
        <ul className="tree-branch">
          {children.map((child) => (
            <Node key={child.claim.id} node={child} pane={pane} tree={tree} />
          ))}
        </ul>
      )}
    </li>
  );
}

export function ClaimTree(pane: PaneProps): ReactNode {
  const t = useT();
  const tree = useTreeNavigation(pane);
  const roots = tree.childrenOf(null);
  return (
    <div>
      <div className="tree-tools">
        <span className="muted small">{t(m.treeKeys)}</span>
        {!pane.info.blind && <AddClaim {...pane} />}
      </div>
      <RulingsSetAside {...pane} />
      {roots.length === 0 && <Empty title={t(m.noClaims)}>{t(m.noClaimsHint)}</Empty>}
      <ul className="tree-branch" aria-label={t(m.claims)}>
        {roots.map((root) => (
          <Node key={root.claim.id} node={root} pane={pane} tree={tree} />
        ))}
      </ul>
      <RemovedClaims {...pane} />
    </div>
  );
}
