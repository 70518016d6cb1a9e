import { z } from 'zod';
import { passageSchema, sourceSchema } from '../model';

export const verdicts = ['accept', 'reject', 'unsubstantiated'] as const;
export type Verdict = (typeof verdicts)[number];

export const outcomes = [...verdicts, 'unresolved'] as const;

export function asVerdict(value: unknown): Verdict | null {
  return verdicts.find((verdict) => verdict === value) ?? null;
}

/** `extraction` stands for finding the claims in one part of a text, so that a failure to find them is unresolved. */
export const claimKinds = { extraction: 'extraction', claim: 'claim', subclaim: 'subclaim' } as const;

/** The value of a vote or decision which says that a part's claims are all listed. */
export const listed = 'listed';
/** The value of a vote that leaves a claim to its sub-claims. */
export const expanded = 'expanded';

export const limitsSchema = z.object({
  /** Passages retrieved for each node. */
  topK: z.number().int().min(1).max(100).default(5),
  /** Levels of sub-claims below a claim. */
  maxDepth: z.number().int().min(0).max(6).default(3),
  maxChildren: z.number().int().min(1).max(8).default(3),
  /** Model calls for one claim and all its sub-claims. */
  maxCalls: z.number().int().min(1).max(500).default(40),
});
export type Limits = z.infer<typeof limitsSchema>;

export const treeSettingsSchema = limitsSchema.extend({
  /** With none, claims are checked on the model's own knowledge. */
  sources: z.array(sourceSchema).default([]),
  /** Who judges a parent once its sub-claims are judged. */
  consolidation: z.enum(['model', 'rule']).default('model'),
  /** The K of both kinds of F1@K. */
  k: z.number().int().min(1).default(100),
});
export type TreeSettings = z.infer<typeof treeSettingsSchema>;

const evidenceSchema = passageSchema.extend({
  cited: z.boolean(),
  /** The words that the model relied on, as it gave them. */
  quote: z.string(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

/** Why a node is unsubstantiated although the model did not say so. */
const stops = ['uncited', 'depth', 'budget', 'repeats'] as const;
export type Stop = (typeof stops)[number];

// A review from a colleague is untrusted, so each stored detail is parsed, and a damaged field reads as empty.

export const voteDetailSchema = z.object({
  step: z.enum(['extract', 'check', 'consolidate']).catch('check'),
  /** Names the library and the limits. A check or consolidation counts only while the review still has the same. */
  setup: z.string().catch(''),
  /** A hash of the whole prompt, so that the same question is never paid for twice. */
  asked: z.string().catch(''),
  /** The passages that the model was shown, in the order of retrieval. */
  evidence: z.array(evidenceSchema).catch([]),
  /** Citations of passages that it was not shown. */
  invented: z.array(z.string()).catch([]),
  /** It quoted words that its passage does not hold. */
  misquoted: z.boolean().catch(false),
  stop: z.enum(stops).nullable().catch(null),
  /** Keys of the claims that this vote extracted or spawned. */
  spawned: z.array(z.string()).catch([]),
  /** For a consolidation, the sub-claims' verdicts that the model was shown. */
  restsOn: z.string().catch(''),
});
export type VoteDetail = z.infer<typeof voteDetailSchema>;

export const claimDetailSchema = z.object({
  origin: z.enum(['input', 'model', 'reviewer']).catch('reviewer'),
  /** The words of the text that make the claim, and where they are. An extraction's span is its part. */
  quote: z.string().catch(''),
  span: z.object({ start: z.number(), end: z.number() }).nullable().catch(null),
  implicit: z.boolean().catch(false),
});
export type ClaimDetail = z.infer<typeof claimDetailSchema>;
