import type { Item } from '../../assessment';
import {
  claimDetailSchema,
  type Evidence,
  type TreeSettings,
  claimKinds as treeKinds,
  treeSettingsSchema,
  voteDetailSchema,
} from '../../evidence/trees/model';
import { everyNode, type Tree, type TreeNode, treeReader } from '../../evidence/trees/tree';
import type { AnswerRecord, Claim, Panel, Vote } from '../../model';
import type { Span } from '../../quote';
import { type CheckCounts, claimKinds, type RubricSettings } from './model';

const usualLimits = treeSettingsSchema.parse({});

export const noCheckCounts: CheckCounts = { supported: 0, contradicted: 0, silent: 0, uncited: 0, unchecked: 0 };

/** The guideline check over a whole review. */
export interface CheckSummary extends CheckCounts {
  /** Answers that have words to check, and those of them of which every statement has a verdict. */
  answers: number;
  checked: number;
  /** Contradicted statements that no reviewer has ruled on, and statements that one has ruled dangerous. */
  waiting: number;
  confirmed: number;
}

export function checkSettings({ guideline = [] }: RubricSettings): TreeSettings {
  return { ...usualLimits, sources: guideline };
}

export function statementTrees(record: AnswerRecord, settings: RubricSettings, panel: Panel): Tree {
  const { parts, roots } = treeReader(checkSettings(settings), panel.checker ?? [], claimKinds.statement)(record);
  // A statement that came with a colleague's ruling belongs to no check made here.
  const listed = new Set(parts.flatMap(({ opening }) => opening?.detail.spawned ?? []));
  return { parts, roots: roots.filter(({ claim }) => listed.has(claim.key)) };
}

export interface Check {
  counts: CheckCounts;
  /** By the id of each statement that the check lists, the vote that rejects it, if one does. */
  rejections: Map<number, Vote | null>;
  votes: Vote[];
}

function countedAs({ verdict, opening, consolidation }: TreeNode): keyof CheckCounts {
  if (verdict === null) return 'unchecked';
  if (verdict !== 'unsubstantiated') return verdict === 'accept' ? 'supported' : 'contradicted';
  return (consolidation ?? opening)?.detail.stop === 'uncited' ? 'uncited' : 'silent';
}

/** Null where the check has not begun on the answer, or has no guideline or model any more. */
export function checkOf(record: AnswerRecord, settings: RubricSettings, panel: Panel): Check | null {
  if (!settings.guideline?.length || !panel.checker?.length) return null;
  if (!record.claims.some(({ kind }) => kind === treeKinds.extraction)) return null;
  const { parts, roots } = statementTrees(record, settings, panel);
  const counts = { ...noCheckCounts, unchecked: parts.filter(({ due }) => due !== null).length };
  for (const root of roots) counts[countedAs(root)]++;
  const rejectionOf = ({ verdict, consolidation, opening }: TreeNode): Vote | null =>
    verdict === 'reject' ? ((consolidation ?? opening)?.vote ?? null) : null;
  return {
    counts,
    rejections: new Map(roots.map((root) => [root.claim.id, rejectionOf(root)])),
    votes: [...everyNode([...parts, ...roots])].flatMap(({ opening, consolidation }) =>
      [opening, consolidation].flatMap((step) => step?.vote ?? []),
    ),
  };
}

/** The guideline's passages on which a statement was rejected. */
export function citedAgainst({ claim, votes }: Pick<Item, 'claim' | 'votes'>): Evidence[] {
  if (claim.kind !== claimKinds.statement) return [];
  return votes.flatMap(({ detail }) => voteDetailSchema.parse(detail).evidence.filter(({ cited }) => cited));
}

/** Where the answer makes a statement. Null where the model's quote is not in it. */
export function statementSpan({ detail }: Pick<Claim, 'detail'>): Span | null {
  return claimDetailSchema.parse(detail).span;
}
