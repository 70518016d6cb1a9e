import { existsSync } from 'node:fs';
import { groupBy } from '../../../../../shared/collections';
import { FILE_LABEL, isFileLabel } from '../../../../../shared/methods/rubric/file-labels';
import { layoutMessages as messages } from '../../../../../shared/methods/rubric/messages/import-layouts';
import { noticeOf } from '../../../../../shared/model';
import { personKey } from '../../../../../shared/person-key';
import type { ReviewJob } from '../../../review/method';
import { readReview } from '../../../review/reader';
import type { CaseDraft, DecisionDraft } from '../../../store/draft';
import type { RubricFile } from './rubric-file';

interface StoredLabel {
  uid: string;
  reviewer: string;
}

/** A label's uid is `label-SLOT-CONTENT`, with `-REVISION` from its first change on. */
function partsOf({ uid }: { uid: string }): { slot: string; content: string; revision: number } {
  const [, slot = '', content = '', revision = '0'] = uid.split('-');
  return { slot, content, revision: Number(revision) };
}

/** What one person's labels on one item add to those that were read before. */
function revised(fresh: DecisionDraft[], stored: StoredLabel[]): DecisionDraft[] {
  if (stored.length === 0) return fresh;
  const latest = Math.max(...stored.map((label) => partsOf(label).revision));
  const standing = stored.filter((label) => partsOf(label).revision === latest);
  const contents = (labels: { uid: string }[]): string =>
    labels
      .map((label) => partsOf(label).content)
      .sort()
      .join();
  if (contents(fresh) === contents(standing)) return [];
  const supersedes = standing.map(({ uid }) => uid);
  return fresh.map((decision) => ({ ...decision, uid: `${decision.uid}-${latest + 1}`, supersedes }));
}

/**
 * Prepares a file for a review that may hold its labels already. The result makes a changed label replace the earlier
 * one. A label that the file no longer has stays, as does the review's choice between judges and grading by hand.
 */
export async function followStoredLabels(
  path: string,
  file: RubricFile,
  job: ReviewJob,
): Promise<(draft: CaseDraft) => CaseDraft> {
  if (!existsSync(path)) return (draft) => draft;
  const { stored, byHand } = await readReview(
    path,
    ({ store, settings }) => ({
      stored: store.db.all<StoredLabel>('SELECT uid, reviewer FROM decisions WHERE uid LIKE ?', `${FILE_LABEL}%`),
      byHand: settings.byHand,
    }),
    job,
  );
  const { reviewers } = file.labels;
  if (reviewers.length > 0 || stored.length > 0) file.chosenSettings.byHand = byHand ?? null;
  if (reviewers.length === 0) return (draft) => draft;

  const named = new Set(reviewers.map(personKey));
  const absent = [...new Set(stored.map(({ reviewer }) => reviewer))].filter((name) => !named.has(personKey(name)));
  if (absent.length > 0) file.notices.unshift(noticeOf('warning', messages.earlierReviewers(absent)));
  const slots = groupBy(stored, (label) => partsOf(label).slot);
  const renew = (decisions: DecisionDraft[]): DecisionDraft[] =>
    [...groupBy(decisions, (decision) => (isFileLabel(decision) ? partsOf(decision).slot : ''))].flatMap(
      ([slot, fresh]) => revised(fresh, slots.get(slot) ?? []),
    );
  return (draft) => ({
    ...draft,
    answers: draft.answers.map((answer) => ({ ...answer, decisions: renew(answer.decisions ?? []) })),
  });
}
