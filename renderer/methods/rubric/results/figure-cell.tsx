import type { ReactNode } from 'react';
import type { ItemFilter } from '../../../../shared/api/review';
import type { Text } from '../../../../shared/text';
import { openClaims, useT } from '../../../app';
import { LinkButton } from '../../../ui';

interface FigureCellProps {
  filter: ItemFilter;
  title: Text;
  /** No claim lies behind the figure, so it is plain text. */
  none?: boolean;
  children: ReactNode;
}

/** A table cell whose figure opens the claims behind it. */
export function FigureCell({ filter, title, none = false, children }: FigureCellProps): ReactNode {
  const t = useT();
  return (
    <td className="numeric">
      {none ? (
        <span className="muted">{children}</span>
      ) : (
        <LinkButton title={t(title)} onClick={() => openClaims(filter, title)}>
          {children}
        </LinkButton>
      )}
    </td>
  );
}
