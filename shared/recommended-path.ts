import type { QueueCount } from './api/review';
import type { QueueId } from './assessment';

/** A queue to work through, the screen on which models are asked, or an audit that is not yet drawn. */
export type PathStep = QueueId | 'judge' | 'drawAudit';

/** First whatever leaves a score provisional, then what could harm a patient, then what corrects the judges' bias. */
const PATH: readonly QueueId[] = ['unresolved', 'conflict', 'harm', 'suspected', 'dangerous', 'audit'];

export interface PathFacts {
  queues: readonly QueueCount[];
  byHand: boolean;
  /** `none`: the method has judges and none was asked. `running`: their votes are still coming. */
  judging: 'none' | 'running' | 'done';
  hasAudits: boolean;
}

/** What is left to do, in order. Empty when only the results are left, or while a run has given nothing to check. */
export function recommendedPath({ queues, byHand, judging, hasAudits }: PathFacts): PathStep[] {
  const count = (id: QueueId): QueueCount | undefined => queues.find(({ queue }) => queue === id);
  const open = (id: QueueId): number => count(id)?.open ?? 0;
  // Where a method tells real dangers from other grave findings, only the dangers are on the path.
  const isOnPath = (id: QueueId): boolean => id !== 'dangerous' || !count('harm');
  const waiting = (ids: readonly QueueId[]): QueueId[] => ids.filter((id) => isOnPath(id) && open(id) > 0);
  if (byHand) return [...(open('all') > open('conflict') ? ['all' as const] : []), ...waiting(['conflict'])];
  if (judging === 'running') return waiting(['conflict', 'harm', 'suspected', 'dangerous']);
  if (judging === 'none' && open('unresolved') > 0) return ['judge'];
  const undrawn = hasAudits && !count('audit')?.total && open('all') > 0;
  return [...waiting(PATH), ...(undrawn ? ['drawAudit' as const] : [])];
}
