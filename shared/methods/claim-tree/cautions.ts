import type { Text } from '../../text';
import type { TreeFigures } from './figures';
import { treeResultMessages as m } from './messages/results';

/** What a reader of the figures must know, each null where it does not apply. */
export function cautionsOf({
  ownKnowledge,
  rulingsSetAside,
  overall,
}: TreeFigures): Record<'ownKnowledge' | 'incomplete' | 'withoutClaims' | 'setAside', Text | null> {
  const { claims, unextracted, withoutClaims } = overall.reviewed;
  return {
    ownKnowledge: ownKnowledge ? m.ownKnowledge : null,
    incomplete: claims.unresolved + unextracted > 0 ? m.incomplete(claims.unresolved, unextracted) : null,
    withoutClaims: withoutClaims > 0 ? m.withoutClaims(withoutClaims) : null,
    setAside: rulingsSetAside > 0 ? m.setAside(rulingsSetAside) : null,
  };
}
