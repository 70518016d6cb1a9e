import type { Text } from './text';
import { codeOf } from './text';

/** What only one method understands about a row. Stored as JSON, so it holds plain data. */
export type Detail = Record<string, unknown>;

/** Something found while reading a file. A `skipped` notice means that data was left out. */
export interface Notice {
  severity: 'warning' | 'skipped';
  /** Tells a program which notice it is, such as "import.levelWithoutPoints". Compare this, and never the words. */
  code: string;
  /** What it is about, where its code needs that: for this example, the level. */
  subject?: string;
  /** A cell such as "D28", or a file and line. The text names it too. */
  place?: string;
  text: Text;
}

export function noticeOf(severity: Notice['severity'], text: Text, place?: string): Notice {
  return { severity, code: codeOf(text) ?? 'other', ...(place && { place }), text };
}

/** `id` is local to one file; `key` is the same in every copy and packet of a review. */
export interface Case {
  id: number;
  key: string;
  /** The 1-based data row in the input. */
  position: number;
  question: string;
  category: string;
  detail: Detail;
}

/** A model under test: one answer column, or one sitting of an exam. */
export interface Model {
  id: number;
  name: string;
  detail: Detail;
}

export interface Answer {
  id: number;
  key: string;
  caseId: number;
  modelId: number;
  /** Empty is "no answer"; null is "not asked for yet". */
  text: string | null;
  /** Of the question and the text. */
  hash: string;
  detail: Detail;
}

/** The parts of a claim that a reviewer can edit. */
export interface ClaimContent {
  text: string;
  level: string;
  retired: boolean;
  detail: Detail;
}

export interface Claim extends ClaimContent {
  id: number;
  key: string;
  caseId: number;
  /** Null when the claim applies to every answer of its case, as a rubric's claims do. */
  answerId: number | null;
  parentId: number | null;
  /** The method's own name for this sort of claim, such as "rubric" or "passage". */
  kind: string;
  /** The 1-based place among its case's or answer's claims of this kind. */
  number: number;
  /** Of the text and `detail.desc`. */
  hash: string;
}

export interface Vote {
  id: number;
  answerId: number;
  claimId: number;
  judge: string;
  /** Empty for a vote that was imported without its model's name. */
  model: string;
  /** The version that the provider said had answered. Empty where it named none. */
  modelVersion: string;
  /** The key of its set-up. Null where that is not known, as for a vote from another tool's file. */
  setup: string | null;
  /** Null records an attempt that gave no vote; `reason` then says why. */
  value: string | null;
  reason: string;
  quote: string;
  quoteFound: boolean;
  /** What was asked. The vote counts only while this equals its item's basis. */
  basis: string;
  latencyMs: number;
  at: string;
  detail: Detail;
}

export const actionKinds = ['decide', 'bulk', 'edit', 'undo', 'redo'] as const;
export type ActionKind = (typeof actionKinds)[number];

export interface SettledOpinion {
  reviewer: string;
  value: string;
}

/** One reviewer's whole position on an item at one moment. A later record replaces it by naming its uid. */
export interface Decision {
  uid: string;
  answerId: number;
  claimId: number;
  reviewer: string;
  /** Null when the record only comments, flags or withdraws. */
  value: string | null;
  comment: string;
  flagged: boolean;
  /** For an adjudication, the opinions that it rules on. Null for an ordinary decision. */
  settles: SettledOpinion[] | null;
  supersedes: string[];
  basis: string;
  /** Made without sight of votes, scores or model names. */
  blind: boolean;
  kind: ActionKind;
  at: string;
}

/** Everything stored about one answer: the input of every verdict and score. */
export interface AnswerRecord {
  case: Case;
  model: Model;
  answer: Answer;
  /** In order, retired ones included. */
  claims: Claim[];
  /** Oldest first. */
  votes: Vote[];
  /**
   * Only in a record that was read for figures: who voted what on each of `claims`, where `votes` leaves that claim out.
   * Claims share these votes, so they have no claim, time or words, and of their basis only what follows `basisOf`.
   */
  briefVotes?: (Vote[] | undefined)[];
  decisions: Decision[];
  /** Ids of the claims that the current audit drew. */
  drawn: number[];
  /** In a timed audit, each drawn claim's place in its order, by the claim's id. */
  auditPlaces?: Record<number, number>;
}

export const roleIds = ['judge', 'extractor', 'grader', 'candidate', 'reader', 'checker'] as const;
export type RoleId = (typeof roleIds)[number];

export interface PanelMember {
  id: string;
  /** Empty when the member is known only from imported votes. */
  model: string;
  /** It is no longer asked. Its votes count, and those that it never gave are not missed. */
  idle?: boolean;
  /** How often a model under test answers each case, where that is more than once. */
  samples?: number;
}

/** Whose votes count, by role. Votes of anyone else stay in the file. */
export type Panel = Partial<Record<RoleId, PanelMember[]>>;

export interface TokenCounts {
  inputTokens: number;
  outputTokens: number;
  /** Those of the input that the provider had cached, and those of the output that were thinking. */
  cachedTokens?: number;
  reasoningTokens?: number;
}

/** What one request cost, retries included, and the settings really sent. Never holds a key. */
export interface CallRecord extends TokenCounts {
  judge: string;
  model: string;
  modelVersion: string;
  host: string;
  settings: Detail;
  requests: number;
  latencyMs: number;
}
