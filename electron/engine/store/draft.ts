import type { Decision, Detail, Notice, Panel } from '../../../shared/model';
import type { Prompt, Setup } from '../../../shared/setup';

/** What an importer hands over: a review as plain data, with keys in place of row ids. */
export interface ReviewDraft {
  /** The id that a new file takes, when it is rebuilt from an export of an earlier review. */
  id?: string;
  method: string;
  title: string;
  sample?: boolean;
  /** Its text comes from a review that is locked to this computer. */
  localOnly?: boolean;
  /** What the exporter needs to know about the input, such as its sheet and its columns in order. */
  source: Detail;
  /** Laid over the file's present settings, in place of those that the last draft gave. */
  settings: Detail;
  /** For imported votes. Roles that the file has already are kept. */
  panel?: Panel;
  /** The prompts with which imported votes were asked, where the input says. */
  prompts?: Prompt[];
  notices: Notice[];
  models: { name: string; detail?: Detail }[];
  cases: Iterable<CaseDraft>;
  /** Keeps the file's other cases and models in the review. By default what the draft lacks is set aside. */
  additive?: boolean;
  attachments?: Attachment[];
}

/** Plain data that belongs to the review as a whole. */
export interface Attachment {
  kind: string;
  key: string;
  value: unknown;
}

export interface CaseDraft {
  /** Unique in the review, and the same when the same input is read again. */
  key: string;
  position: number;
  question: string;
  category: string;
  detail: Detail;
  /** Claims on every answer of the case. */
  claims: ClaimDraft[];
  answers: AnswerDraft[];
}

export interface ClaimDraft {
  /** Unique among the claims of the case and of one answer. */
  key: string;
  kind: string;
  number: number;
  text: string;
  level: string;
  detail: Detail;
  parentKey?: string;
}

export interface AnswerDraft {
  model: string;
  /** Null leaves it to be generated, and never replaces a stored answer. */
  text: string | null;
  detail?: Detail;
  /** Claims on this answer alone. */
  claims?: ClaimDraft[];
  votes?: VoteDraft[];
  decisions?: DecisionDraft[];
}

export interface VoteDraft {
  claimKey: string;
  judge: string;
  model?: string;
  modelVersion?: string;
  setup?: Setup;
  value: string | null;
  reason: string;
  quote?: string;
  latencyMs?: number;
  at?: string;
  detail?: Detail;
}

export interface DecisionDraft extends Omit<Decision, 'answerId' | 'claimId' | 'basis'> {
  claimKey: string;
  /** The decision was made on an earlier wording, so it is kept for the history and does not count. */
  stale?: boolean;
}
