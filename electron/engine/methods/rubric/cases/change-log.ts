import type { Detail } from '../../../../../shared/model';
import { CASE_CHANGE } from '../../../review/case-edits';
import type { SharedClaim } from '../../../review/shared-claims';
import type { Store } from '../../../store/store';

export interface CaseContent {
  question: string;
  category: string;
  /** `absent` is a case whose addition was undone. */
  state: 'included' | 'retired' | 'absent';
}

export interface AnswerContent {
  text: string | null;
  detail: Detail;
}

/** One row's part in a change. A claim's wording is in its edit, which colleagues' copies can merge. */
export type Step =
  | { type: 'case'; caseId: number; before: Partial<CaseContent>; after: Partial<CaseContent> }
  | { type: 'answer'; caseId: number; answerId: number; before: AnswerContent; after: AnswerContent }
  | { type: 'claim'; caseId: number; claimId: number; edit: string }
  | { type: 'model'; modelId: number }
  | { type: 'shared'; before: SharedClaim; after: SharedClaim }
  | { type: 'attachment'; kind: string; key: string; before: unknown };

/** Everything that one action on the cases wrote. Changes are only ever added, and an undo names the one that it reverses. */
export interface StoredChange {
  id: number;
  at: string;
  reviewer: string;
  undoes?: number;
  steps: Step[];
}

/** Oldest first. */
export function readChanges({ db }: Store): StoredChange[] {
  return db.json('SELECT json_group_array(json(value) ORDER BY key) FROM attachments WHERE kind = ?', CASE_CHANGE);
}

export function nextChangeId({ db }: Store): number {
  return Number(db.value('SELECT ifnull(max(key), 0) FROM attachments WHERE kind = ?', CASE_CHANGE)) + 1;
}

export function recordChange(store: Store, change: StoredChange): void {
  store.setAttachment(CASE_CHANGE, String(change.id).padStart(9, '0'), change);
}

/** The changes that have not been undone, oldest first. */
export function standingChanges(changes: readonly StoredChange[]): StoredChange[] {
  const undone = new Set(changes.map(({ undoes }) => undoes));
  return changes.filter(({ id, undoes }) => undoes === undefined && !undone.has(id));
}
