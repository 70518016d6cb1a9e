import type { ReactNode } from 'react';
import { useReview } from '../../app';
import { useMethodViews } from '../method-views';

/** The buttons with which other methods start from one answer of the open review. */
export function OtherMethods({ answerId }: { answerId: number }): ReactNode {
  const { method } = useReview();
  return useMethodViews().map(
    ({ id, FromAnswer }) => id !== method && FromAnswer && <FromAnswer key={id} answerId={answerId} />,
  );
}
