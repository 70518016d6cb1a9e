import type { Detail } from '../../../shared/model';
import type { Database } from '../store/database';
import type { CaseDraft } from '../store/draft';
import { hashOf } from '../store/hash';

/** The kind of attachment that records one change to the cases. */
export const CASE_CHANGE = 'case-change';

/** When questions, answers or the list of cases were changed in this file. A merge carries none of that. */
export function timesOfCaseEdits(db: Database): string[] {
  return db.json(
    `SELECT json_group_array(value ->> 'at') FROM attachments WHERE kind = ? AND EXISTS
       (SELECT 1 FROM json_each(attachments.value, '$.steps') AS step
        WHERE step.type = 'object' AND step.value ->> 'type' IN ('case', 'answer'))`,
    CASE_CHANGE,
  );
}

/**
 * A case as its input gives it, with the edits that were made in the review. An edited case keeps in `imported` the hashes
 * of what the input said, and follows the input only where that has changed since.
 */
export function withCaseEdits(db: Database, draft: CaseDraft): CaseDraft {
  const stored = db.json<{ question: string; category: string; detail: Detail } | null>(
    "SELECT json_object('question', question, 'category', category, 'detail', json(detail)) FROM cases WHERE key = ?",
    draft.key,
  );
  const before = stored?.detail.imported as Record<'question' | 'category', string> | undefined;
  if (!stored || !before) return draft;
  const imported = { question: hashOf(draft.question), category: hashOf(draft.category) };
  const from = (field: keyof typeof imported): NonNullable<typeof stored> =>
    imported[field] === before[field] ? stored : draft;
  const { question, detail } = from('question');
  return {
    ...draft,
    question,
    category: from('category').category,
    detail: { ...draft.detail, turns: detail.turns, retired: stored.detail.retired, imported },
  };
}
