import type { AnswerRecord, Case, Claim, Decision, Detail, Vote } from './model';

/** `harm` holds dangerous errors, and `suspected` what may be one. `dangerous` is wider: each method's grave findings. */
export const queueIds = [
  'unresolved',
  'split',
  'harm',
  'suspected',
  'dangerous',
  'unquoted',
  'flagged',
  'conflict',
  'stale',
  'audit',
  'all',
] as const;
export type QueueId = (typeof queueIds)[number];

/** What the reviewers' records on one item add up to. */
export interface Ruling {
  state: 'none' | 'decided' | 'conflict';
  value: string | null;
  /** Each reviewer's current record, with or without a value, in a fixed order. */
  current: Decision[];
  /** Current records that were made before the claim or answer was edited. They no longer count. */
  stale: Decision[];
  /** The decisions that `value` comes from. Empty unless the state is `decided`. */
  standing: Decision[];
  /** Reviewers differ, whether or not an adjudicator has settled it. */
  disputed: boolean;
  flagged: boolean;
}

/** One claim as it stands for one answer. Derived, never stored. */
export interface Item {
  claim: Claim;
  basis: string;
  /** The vote, or else the last failure, of each panel member who was asked. */
  votes: Vote[];
  /** Null is unresolved. */
  verdict: string | null;
  ruling: Ruling;
  /** What the score uses: the decision, else the verdict. Null is unresolved, as in an open conflict. */
  outcome: string | null;
  /** The points at stake, negative for a defect. */
  points: number;
  /** The method's own queues that hold the item. Flags, conflicts, stale decisions and audits are added for it. */
  queues: QueueId[];
  /** The chance that the verdict is wrong, from 0 to 1. */
  doubt: number;
  /** A step that went well, such as reading the answer. There is nothing to decide, so it is in no queue or count. */
  routine?: boolean;
  /** Its verdict counts only once a reviewer has looked at it, so a bulk confirmation leaves it alone. */
  proposed?: boolean;
  detail: Detail;
}

/** The range over every way in which the unresolved items could be resolved. */
export interface ScoreRange {
  low: number;
  high: number;
}

export interface Score extends ScoreRange {
  value: number;
}

export const ANY_SCORE: ScoreRange = { low: 0, high: 1 };

/** Reviewers' records on a claim that is no longer among an answer's items. They count for nothing, and stay in view. */
export interface SetAside {
  claim: Claim;
  records: Decision[];
  /** A reviewer removed the claim, or one above it. */
  removed: boolean;
}

export interface Assessment {
  items: Item[];
  /** Null when there is no answer, or no verdict at all. */
  score: Score | null;
  /** Where an answer that has no score yet can end up. Absent when it has one, or never will. */
  awaited?: ScoreRange;
  /** Its case has no rubric yet, so nothing is asked about it and it has no score. */
  awaitsRubric?: boolean;
  /** The score from the verdicts alone. */
  judgesScore: number | null;
  /** Votes that count and that no item shows, such as the one that listed the claims. */
  hiddenVotes?: Vote[];
  setAside?: SetAside[];
  /** Reviewers grade it by hand, so each has her own progress. */
  byHand?: boolean;
  /** The number of dangerous errors, where there are any. */
  dangers?: number;
  /** What the method's own panes say of the answer as a whole. */
  detail?: Detail;
}

/** Every vote that an answer's verdicts rest on. */
export function votesBehind({ items, hiddenVotes = [] }: Assessment): Vote[] {
  return [...items.flatMap(({ votes }) => votes), ...hiddenVotes].filter(({ value }) => value !== null);
}

export interface Assessed<A extends Assessment = Assessment> {
  record: AnswerRecord;
  assessment: A;
}

export interface AssessedCase {
  case: Case;
  /** The claims on all its answers, retired ones included. */
  claims: Claim[];
  answers: Assessed[];
}

/** Every queue that holds an item, and whether it still waits for the reviewer there. */
export function queuesOf(item: Item, drawn: readonly number[]): { queue: QueueId; open: boolean }[] {
  if (item.routine) return [];
  const { ruling } = item;
  const open = ruling.state !== 'decided';
  const places = [...item.queues, 'all' as const].map((queue) => ({ queue, open }));
  if (ruling.flagged) places.push({ queue: 'flagged', open: true });
  if (ruling.disputed) places.push({ queue: 'conflict', open });
  if (ruling.stale.some((decision) => decision.value !== null) && open) places.push({ queue: 'stale', open });
  if (drawn.includes(item.claim.id)) places.push({ queue: 'audit', open: ruling.state === 'none' });
  return places;
}

/** An answer's place in a timed audit's order: that of the first of these items that waits, or else its own first. */
export function auditPlaceOf({ auditPlaces }: AnswerRecord, items: readonly Item[]): number | undefined {
  if (!auditPlaces) return undefined;
  const waiting = items.flatMap(({ claim, ruling }) => (ruling.state === 'none' ? (auditPlaces[claim.id] ?? []) : []));
  return Math.min(...(waiting.length > 0 ? waiting : Object.values(auditPlaces)));
}
