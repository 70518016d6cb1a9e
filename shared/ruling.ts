import type { Ruling } from './assessment';
import type { Decision } from './model';

const noRuling: Ruling = {
  state: 'none',
  value: null,
  current: [],
  stale: [],
  standing: [],
  disputed: false,
  flagged: false,
};

/** The records that nothing has replaced, in an order that depends neither on clocks nor on how files were merged. */
export function latestDecisions(decisions: readonly Decision[]): Decision[] {
  const replaced = new Set(decisions.flatMap((decision) => decision.supersedes));
  const order = ({ settles, reviewer, uid }: Decision): string => `${Number(settles !== null)} ${reviewer} ${uid}`;
  return decisions.filter((decision) => !replaced.has(decision.uid)).sort((a, b) => (order(a) < order(b) ? -1 : 1));
}

/** One person's standing records on an item as one. She has several once two names are joined, or two copies merged. */
export function combined(records: readonly Decision[]): Decision | undefined {
  const last = records.at(-1);
  const main = records.findLast(({ value, basis }) => value !== null && basis === last?.basis) ?? last;
  const comments = new Set(
    records.flatMap(({ comment, basis }) => (comment && basis === main?.basis ? [comment] : [])),
  );
  return main && { ...main, comment: [...comments].join('\n'), flagged: records.some(({ flagged }) => flagged) };
}

/** A later decision does not override another reviewer's. Only an adjudication that names both settles them. */
export function rulingOf(decisions: readonly Decision[], basis: string): Ruling {
  if (decisions.length === 0) return noRuling;
  const latest = latestDecisions(decisions);
  const current = latest.filter((decision) => decision.basis === basis);
  const valued = current.filter((decision) => decision.value !== null);
  const settled = valued.flatMap((decision) => decision.settles ?? []);
  const live = valued.filter(
    (decision) =>
      decision.settles !== null ||
      !settled.some(({ reviewer, value }) => reviewer === decision.reviewer && value === decision.value),
  );
  const values = new Set(live.map((decision) => decision.value));
  const decided = values.size === 1;
  return {
    state: decided ? 'decided' : values.size === 0 ? 'none' : 'conflict',
    value: decided ? (live[0]?.value ?? null) : null,
    current,
    stale: latest.filter((decision) => decision.basis !== basis),
    standing: decided ? live : [],
    disputed: new Set(valued.map((decision) => decision.value)).size > 1,
    flagged: latest.some((decision) => decision.flagged),
  };
}

/** A decision beats the verdict, and an open conflict leaves the item unresolved. */
export function outcomeOf(verdict: string | null, ruling: Ruling): string | null {
  return ruling.state === 'none' ? verdict : ruling.value;
}
