import type { Ruling } from './assessment';
import { groupBy } from './collections';

/** What decides a claim that several reviewers graded by hand: all of them agreeing, or more than half. */
export const handRules = ['consensus', 'majority'] as const;
export type HandRule = (typeof handRules)[number];

/** A tie stays a conflict, as does a reviewer who sent two opinions. An adjudication beats any majority. */
export function underHandRule(ruling: Ruling, rule: HandRule | null | undefined): Ruling {
  if (rule !== 'majority' || ruling.state !== 'conflict') return ruling;
  const valued = ruling.current.filter(({ value }) => value !== null);
  if (valued.some(({ settles }) => settles !== null)) return ruling;
  const peopleIn = (decisions: typeof valued): number => new Set(decisions.map(({ reviewer }) => reviewer)).size;
  const sides = [...groupBy(valued, ({ value }) => value)];
  const everyone = peopleIn(valued);
  if (sides.reduce((count, [, side]) => count + peopleIn(side), 0) > everyone) return ruling;
  const [value, standing] = sides.find(([, side]) => peopleIn(side) > everyone / 2) ?? [];
  return value && standing ? { ...ruling, state: 'decided', value, standing } : ruling;
}
