import { groupBy } from '../../collections';
import type { AnswerRecord, Claim, PanelMember, Vote } from '../../model';
import { basisOf, byClaim, countedVotes } from '../../panel';
import {
  asVerdict,
  claimKinds,
  expanded,
  type TreeSettings,
  type Verdict,
  type VoteDetail,
  voteDetailSchema,
} from './model';
import { type Allowance, childAllowance, rollUp, rootAllowance } from './rules';

/** One saved reply, or a failure to get one. */
export interface Step {
  vote: Vote;
  detail: VoteDetail;
}

/** A claim as the model has left it. Reviewers' rulings play no part here. */
export interface TreeNode {
  claim: Claim;
  basis: string;
  /** The texts of the claims above it, from the top. */
  ancestors: string[];
  allowance: Allowance;
  /** Every step on the present wording by the present model, under any library and limits, oldest first. */
  steps: Step[];
  /** The extraction or the check that counts. */
  opening: Step | null;
  consolidation: Step | null;
  children: TreeNode[];
  verdict: Verdict | null;
  /** What the model has still to do for this node, if it can be done now. */
  due: VoteDetail['step'] | null;
}

export interface Tree {
  parts: TreeNode[];
  roots: TreeNode[];
}

/** Names what a check depends on, beside its claim and its model. */
export function limitsKeyOf({ sources, topK, maxDepth, maxChildren, maxCalls }: TreeSettings): string {
  // The ids are hashes, so their exclusive or names the set in any order.
  const library = [...new Set(sources.map(({ id }) => id))].reduce((sum, id) => sum ^ BigInt(`0x${id}`), 0n);
  return [library.toString(16), topK, maxDepth, maxChildren, maxCalls].join();
}

/** What a consolidation is asked about. */
export function verdictsBelow(children: readonly { claim: Pick<Claim, 'hash'>; verdict: Verdict | null }[]): string {
  return children.map(({ claim, verdict }) => `${claim.hash}:${verdict}`).join();
}

/** The latest reply, or else the latest failure. */
function counting(steps: readonly Step[]): Step | null {
  return steps.findLast(({ vote }) => vote.value !== null) ?? steps.at(-1) ?? null;
}

function isModelWritten({ detail }: Claim): boolean {
  return detail.origin === 'model';
}

function inOrder(claims: readonly Claim[], keys: readonly string[]): Claim[] {
  const byKey = new Map(claims.map((claim) => [claim.key, claim]));
  return [...new Set(keys)].flatMap((key) => byKey.get(key) ?? []);
}

/**
 * A claim that a model wrote belongs to the tree only while the vote that spawned it counts, so another model, library
 * or wording never inherits a stale branch.
 */
export function treeReader(
  settings: TreeSettings,
  members: readonly PanelMember[],
  rootKind: string = claimKinds.claim,
): (record: AnswerRecord) => Tree {
  const setup = limitsKeyOf(settings);
  return (record) => {
    const live = record.claims.filter(({ retired }) => !retired);
    const byParent = groupBy(live, (claim) => claim.parentId);
    const claimsUnder = (id: number | null): Claim[] => byParent.get(id) ?? [];
    const votes = byClaim(record.votes);
    // A blind packet has had its votes removed, and holds only the claims to rule on.
    const stripped = record.votes.length === 0 && live.some(isModelWritten);

    function grow(claim: Claim, ancestors: string[], allowance: Allowance): TreeNode {
      const basis = basisOf(record.answer, claim);
      const steps = votes(claim.id)
        .filter((vote) => countedVotes([vote], members, basis).length > 0)
        .map((vote) => ({ vote, detail: voteDetailSchema.parse(vote.detail) }));
      const first = claim.kind === claimKinds.extraction ? 'extract' : 'check';
      const present = steps.filter(({ detail }) => detail.step === 'extract' || detail.setup === setup);
      const opening = counting(present.filter(({ detail }) => detail.step === first));
      const value = opening?.vote.value ?? null;

      const below = claimsUnder(claim.id);
      const spawned = stripped ? below : inOrder(below, opening?.detail.spawned ?? []);
      const children = spawned.map((child) =>
        grow(child, [...ancestors, claim.text], childAllowance(allowance, spawned.length)),
      );
      const node = { claim, basis, ancestors, allowance, steps, opening, children, consolidation: null };
      if (value !== expanded) return { ...node, verdict: asVerdict(value), due: value === null ? first : null };

      const parts = children.map(({ verdict }) => verdict);
      if (settings.consolidation === 'rule') return { ...node, verdict: rollUp(parts), due: null };
      const restsOn = verdictsBelow(children);
      const consolidation = counting(
        present.filter(({ detail }) => detail.step === 'consolidate' && detail.restsOn === restsOn),
      );
      const verdict = asVerdict(consolidation?.vote.value);
      return { ...node, consolidation, verdict, due: verdict || parts.includes(null) ? null : 'consolidate' };
    }

    const top = claimsUnder(null);
    const growTop = (claim: Claim): TreeNode => grow(claim, [], rootAllowance(settings));
    const parts = top.filter(({ kind }) => kind === claimKinds.extraction && !stripped).map(growTop);
    const stated = top.filter(({ kind }) => kind === rootKind);
    const extracted = inOrder(
      stated,
      parts.flatMap(({ opening }) => opening?.detail.spawned ?? []),
    );
    const others = stated.filter((claim) => stripped || !isModelWritten(claim));
    return { parts, roots: [...extracted, ...others].map(growTop) };
  };
}

export function* everyNode(nodes: readonly TreeNode[]): Generator<TreeNode> {
  for (const node of nodes) {
    yield node;
    yield* everyNode(node.children);
  }
}
