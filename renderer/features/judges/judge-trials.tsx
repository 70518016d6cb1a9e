import type { ReactNode } from 'react';
import { useReview } from '../../app';
import { useMethodView } from '../method-views';

/** The method's way to measure judges against people, where it has one and nothing is hidden. */
export function JudgeTrials(): ReactNode {
  const { method, blind } = useReview();
  const { Trials } = useMethodView(method);
  return Trials && !blind && <Trials />;
}
