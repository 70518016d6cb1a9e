import { wordingOf } from '../terms';
import type { Limits, Stop, Verdict } from './model';

/** What a claim's parts add up to. An unresolved part (null) leaves it unresolved, unless another is rejected. */
export function rollUp(parts: readonly (Verdict | null)[]): Verdict | null {
  if (parts.includes('reject')) return 'reject';
  if (parts.includes(null)) return null;
  return parts.length > 0 && parts.every((part) => part === 'accept') ? 'accept' : 'unsubstantiated';
}

/** How much further a node may grow. `calls` is for the node and everything below it. */
export interface Allowance {
  depth: number;
  children: number;
  calls: number;
}

/** A parent costs one call to check it and one to consolidate it. */
const OWN_CALLS = 2;

export function rootAllowance(limits: Limits): Allowance {
  return { depth: limits.maxDepth, children: limits.maxChildren, calls: limits.maxCalls };
}

/** Sub-claims share their parent's calls equally, so a tree's shape never depends on which reply came first. */
export function childAllowance(parent: Allowance, siblings: number): Allowance {
  return { ...parent, depth: parent.depth - 1, calls: Math.floor((parent.calls - OWN_CALLS) / siblings) };
}

export function roomForChildren(allowance: Allowance): number {
  return allowance.depth > 0 ? Math.max(0, Math.min(allowance.children, allowance.calls - OWN_CALLS)) : 0;
}

export function withoutRepeats<T>(items: readonly T[], textOf: (item: T) => string, known: readonly string[]): T[] {
  const seen = new Set(['', ...known.map(wordingOf)]);
  return items.filter((item) => {
    const wording = wordingOf(textOf(item));
    return !seen.has(wording) && seen.add(wording);
  });
}

/** The proposed sub-claims that may join the tree, or why none may. */
export function admit(
  proposed: readonly string[],
  known: readonly string[],
  allowance: Allowance,
): { admitted: string[]; stop: Stop | null } {
  const room = roomForChildren(allowance);
  if (room === 0) return { admitted: [], stop: allowance.depth > 0 ? 'budget' : 'depth' };
  const admitted = withoutRepeats(proposed, (claim) => claim, known).slice(0, room);
  return { admitted, stop: admitted.length === 0 ? 'repeats' : null };
}
