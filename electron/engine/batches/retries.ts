import type { Task } from '../runs/contract';
import type { Ledger, Retry } from './ledger';

const firstTry: Retry = { tries: 0, cutOffs: 0, cutAt: null };

const keyOf = ({ step, answerId, recipient }: Task): string => `${step} ${answerId} ${recipient}`;
const subjectsOf = ({ claimIds }: Task): number[] => (claimIds.length > 0 ? claimIds : [0]);

/** The most that any of the task's claims has been through. */
export function retryOf(ledger: Ledger, task: Task): Retry {
  const stored = ledger.get('batch-retry', keyOf(task)) ?? {};
  const retries = subjectsOf(task).map((id) => stored[id] ?? firstTry);
  return {
    tries: Math.max(...retries.map(({ tries }) => tries)),
    cutOffs: Math.max(...retries.map(({ cutOffs }) => cutOffs)),
    cutAt: Math.max(...retries.map(({ cutAt }) => cutAt ?? 0)) || null,
  };
}

export function noteRetry(ledger: Ledger, task: Task, change: Partial<Retry>): void {
  const stored = ledger.get('batch-retry', keyOf(task)) ?? {};
  for (const id of subjectsOf(task)) stored[id] = { ...firstTry, ...stored[id], ...change };
  ledger.set('batch-retry', keyOf(task), stored);
}

/** A planned task as earlier rounds have left it: in smaller groups, and without what was given up unless `all`. */
export function regrouped<Planned extends Task>(ledger: Ledger, task: Planned, all: boolean): Planned[] {
  const stored = ledger.get('batch-retry', keyOf(task));
  if (!stored) return [task];
  const open = subjectsOf(task).filter((id) => all || !stored[id]?.givenUp);
  if (task.claimIds.length === 0) return open.length > 0 ? [task] : [];
  const groups: { most: number; claimIds: number[] }[] = [];
  for (const id of open) {
    const most = stored[id]?.most ?? open.length;
    const group = groups.find((it) => it.most === most && it.claimIds.length < most);
    if (group) group.claimIds.push(id);
    else groups.push({ most, claimIds: [id] });
  }
  return groups.map(({ claimIds }) => ({ ...task, claimIds }));
}
