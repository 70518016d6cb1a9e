import type { Cited } from '../../../../../shared/methods/rubric/drafting/checks';
import type {
  Depth,
  Drafted,
  DraftingStatus,
  Flag,
  Perturbation,
} from '../../../../../shared/methods/rubric/drafting/model';
import type { Slot } from '../../../../../shared/methods/rubric/drafting/spread';
import type { CallRecord } from '../../../../../shared/model';
import type { Prompt } from '../../../../../shared/setup';
import type { Text } from '../../../../../shared/text';
import type { Store } from '../../../store/store';

// Drafts are attachments of the review, and no rows of its cases or claims, so nothing can count one by mistake.

export interface StoredClaim {
  id: string;
  drafted: Drafted;
  misquote: string;
  /** What the checks found when it was drafted, so that a long list need not repeat them. Accepting does. */
  checks: Flag[];
}

/** What a draft was made from. It is asked for again once either has changed. */
export interface Basis {
  question: string;
  /** The ids of the guideline's documents. */
  guideline: string;
}

/** Whether a document that was there when this was drafted is no longer among these. */
export function lostDocument({ guideline }: Basis, ids: readonly string[]): boolean {
  return guideline !== '' && guideline.split(',').some((id) => !ids.includes(id));
}

export interface StoredRubric extends Basis {
  outcome: 'drafted' | 'silent' | 'failed';
  reason: Text | null;
  claims: StoredClaim[];
}

export interface StoredQuestion extends Cited {
  model: string;
  text: string;
  depth: Depth | null;
  /** Null for a variant. */
  slot: Slot | null;
  perturbation: Perturbation | null;
  /** For a variant, the wording that it was made from. */
  parentQuestion: string;
  premise: string;
}

/** Her last word on a draft. An accepted one has a row of its own, which says whether it is still in the review. */
export interface DraftDecision {
  caseKey: string;
  accepted: boolean;
  depth?: Depth | null;
}

export interface DraftCall extends CallRecord {
  at: string;
  promptVersion: string;
  promptHash: string;
  outcome: string;
}

/** Each kind of attachment, with what its keys are. */
export interface StoredKinds {
  /** By case. */
  'draft-rubric': StoredRubric;
  /** By the key of the case that it would become. */
  'draft-question': StoredQuestion;
  /** By case: the words with which a question is looked up in a guideline of another language. */
  'draft-search': Basis & { terms: string };
  /** By slot: the model found nothing to ask. */
  'draft-empty-slot': Slot;
  /** By case: the guideline says nothing that would correct a false premise. */
  'draft-no-premise': Basis;
  /** By draft. */
  'draft-decision': DraftDecision;
  'draft-call': DraftCall;
  /** By its hash. */
  'draft-prompt': Prompt;
  /** Only "last". */
  'draft-status': DraftingStatus;
}

export function readOne<Kind extends keyof StoredKinds>(
  store: Store,
  kind: Kind,
  key: string,
): StoredKinds[Kind] | null {
  return store.attachment(kind, key);
}

/** By key, in the order in which they were written. */
export function readAll<Kind extends keyof StoredKinds>(
  { db }: Store,
  kind: Kind,
  onlyKey: string | null = null,
): Map<string, StoredKinds[Kind]> {
  return new Map(
    db.json<[string, StoredKinds[Kind]][]>(
      `SELECT json_group_array(json_array(key, json(value)) ORDER BY rowid) FROM attachments
       WHERE kind = ? AND key = ifnull(?, key)`,
      ...[kind, onlyKey],
    ),
  );
}

export function writeOne<Kind extends keyof StoredKinds>(
  store: Store,
  kind: Kind,
  key: string,
  value: StoredKinds[Kind],
): void {
  store.setAttachment(kind, key, value);
}
