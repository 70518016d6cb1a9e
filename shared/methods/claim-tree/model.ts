import { z } from 'zod';
import type { Item } from '../../assessment';
import { ownId } from '../../evidence/model';
import {
  type ClaimDetail,
  claimDetailSchema,
  type Evidence,
  type Stop,
  type Verdict,
  verdicts,
} from '../../evidence/trees/model';

export * from '../../evidence/trees/model';

export const claimTreeId = 'claim-tree';

const goldSchema = z.object({
  /** Null when the label is for the whole text. */
  claim: z.string().nullable(),
  label: z.enum(verdicts),
});
export type Gold = z.infer<typeof goldSchema>;

export const caseDetailSchema = z.object({
  id: ownId.catch(''),
  /** The text is one claim, so nothing is extracted. */
  single: z.boolean().catch(false),
  /** The question that the text answers, if any. */
  asked: z.string().catch(''),
  gold: z.array(goldSchema).catch([]),
});
export type CaseDetail = z.infer<typeof caseDetailSchema>;

/** What the assessor adds to an item, for the screen and the exports. */
export type NodeDetail = ClaimDetail & {
  /** Its place in the tree, such as "3.1.2". */
  label: string;
  depth: number;
  /** The verdict before any reviewer's ruling. */
  modelVerdict: Verdict | null;
  /** The verdict comes from the sub-claims by the rule, and not from the model. */
  byRule: boolean;
  ownKnowledge: boolean;
  /** The model's reason, or why its call failed. */
  reason: string;
  /** Cited passages first. */
  evidence: Evidence[];
  invented: string[];
  misquoted: boolean;
  stop: Stop | null;
};

const unjudged: Omit<NodeDetail, keyof ClaimDetail> = {
  label: '',
  depth: 0,
  modelVerdict: null,
  byRule: false,
  ownKnowledge: false,
  reason: '',
  evidence: [],
  invented: [],
  misquoted: false,
  stop: null,
};

/** While a review is blind, an item comes without the assessor's detail. */
export function nodeOf({ claim, detail }: Pick<Item, 'claim' | 'detail'>): NodeDetail {
  if ('label' in detail) return detail as NodeDetail;
  return {
    ...unjudged,
    ...claimDetailSchema.parse(claim.detail),
    label: claim.parentId === null ? String(claim.number) : '–',
  };
}
