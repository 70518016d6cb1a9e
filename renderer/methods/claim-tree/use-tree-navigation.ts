import { useEffect, useMemo, useState } from 'react';
import type { ItemView } from '../../../shared/api/review';
import { groupBy } from '../../../shared/collections';
import type { PaneProps } from '../../features/method-view';

export interface TreeNavigation {
  /** Null gives the top-level claims. */
  childrenOf(claimId: number | null): ItemView[];
  isOpen(claimId: number): boolean;
  toggle(claimId: number): void;
}

function isForTree(event: KeyboardEvent): boolean {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return false;
  return !(event.target instanceof Element && event.target.closest('input, textarea, select, dialog, .review-reading'));
}

/** Folding, and the arrow keys. The current claim is always in view, however it was reached. */
export function useTreeNavigation({ view, item, actions }: PaneProps): TreeNavigation {
  const [folded, setFolded] = useState<ReadonlySet<number>>(new Set());
  const { children, parents } = useMemo(() => {
    const parents = new Map(view.items.map(({ claim }) => [claim.id, claim.parentId]));
    const children = groupBy(view.items, ({ claim: { parentId } }) =>
      parentId !== null && parents.has(parentId) ? parentId : null,
    );
    return { children, parents };
  }, [view.items]);

  const above = new Set<number>();
  for (let id = item?.claim.parentId ?? null; id !== null && !above.has(id); id = parents.get(id) ?? null)
    above.add(id);

  const childrenOf = (id: number | null): ItemView[] => children.get(id) ?? [];
  const isOpen = (id: number): boolean => above.has(id) || !folded.has(id);
  const visible = (parent: number | null): number[] =>
    childrenOf(parent).flatMap(({ claim: { id } }) => [id, ...(isOpen(id) ? visible(id) : [])]);

  function toggle(id: number): void {
    setFolded(new Set(isOpen(id) ? [...folded, id] : [...folded].filter((other) => other !== id)));
    if (above.has(id)) actions.select(id);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!item || !isForTree(event)) return;
    const { id, parentId } = item.claim;
    const [first] = childrenOf(id);
    const go = (target: number | null | undefined): unknown => typeof target === 'number' && actions.select(target);
    const step = (by: number): unknown => {
      const order = visible(null);
      return go(order[order.indexOf(id) + by]);
    };
    const moves: Record<string, () => unknown> = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      ArrowLeft: () => (first && isOpen(id) ? toggle(id) : go(parentId)),
      ArrowRight: () => (isOpen(id) ? go(first?.claim.id) : toggle(id)),
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    move();
  }

  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
  });

  return { childrenOf, isOpen, toggle };
}
