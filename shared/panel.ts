import { groupBy } from './collections';
import type { Answer, Claim, PanelMember, Vote } from './model';

/** The hashes of what a vote or a decision is about. Editing the question, the answer or the claim changes it. */
export function basisOf(answer: Pick<Answer, 'hash'>, claim: Pick<Claim, 'hash'>): string {
  return `${answer.hash}.${claim.hash}`;
}

/** Groups an answer's votes or decisions once, and looks them up by claim. */
export function byClaim<Row extends { claimId: number }>(rows: readonly Row[]): (claimId: number) => Row[] {
  if (rows.length === 0) return () => [];
  const groups = groupBy(rows, (row) => row.claimId);
  return (claimId) => groups.get(claimId) ?? [];
}

/** A vote counts for a judge only while that judge still names the model that cast it. */
function castBy(vote: Vote, member: PanelMember): boolean {
  return vote.judge === member.id && (vote.model === member.model || vote.model === '' || member.model === '');
}

/** Each member's latest vote on this basis, or else its latest failure. */
export function countedVotes(votes: readonly Vote[], members: readonly PanelMember[], basis: string): Vote[] {
  const counted: Vote[] = [];
  for (const member of members) {
    let latest: Vote | undefined;
    for (const vote of votes) {
      if (vote.basis !== basis || !castBy(vote, member)) continue;
      if (vote.value !== null || !latest || latest.value === null) latest = vote;
    }
    if (latest) counted.push(latest);
  }
  return counted;
}

export function valuesOf(votes: readonly Vote[]): string[] {
  const values: string[] = [];
  for (const { value } of votes) if (value !== null) values.push(value);
  return values;
}

export function countOf(values: readonly string[], value: string | null | undefined): number {
  let count = 0;
  for (const other of values) if (other === value) count++;
  return count;
}

/** Whether the votes that were cast differ. */
export function isSplit(votes: readonly Vote[]): boolean {
  let first: string | null = null;
  for (const { value } of votes) {
    first ??= value;
    if (value !== null && value !== first) return true;
  }
  return false;
}

export function hasVoted(votes: readonly Vote[], judge: string): boolean {
  return votes.some((vote) => vote.judge === judge && vote.value !== null);
}

/** The most frequent values, sorted. More than one is a tie. */
export function commonest(values: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return [...counts.keys()].filter((value) => counts.get(value) === most).sort();
}

/** The panel rule: too few valid votes, or a tie, is unresolved. */
export function majorityVerdict(values: readonly string[], quorum: number): string | null {
  if (values.length < quorum) return null;
  // Nearly always one value has more than half, which spares counting and sorting them all.
  for (const value of values) if (countOf(values, value) * 2 > values.length) return value;
  const [leader, tied] = commonest(values);
  return tied === undefined ? (leader ?? null) : null;
}
