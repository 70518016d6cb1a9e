import type { AnswerSummary, CaseRow, ItemFilter, SelectedAnswer } from '../../../shared/api/review';
import type { Assessed, Item } from '../../../shared/assessment';
import { categoryKey } from '../../../shared/categories';
import type { ReviewJob } from './method';
import { type ReviewReader, readReview } from './reader';

const QUESTION_PREVIEW = 240;
/** Cases in one query, so that its read lock is brief. */
const BATCH = 100;

function* batches(reader: ReviewReader, job: ReviewJob): Generator<string> {
  for (let start = 0; start < reader.caseIds.length; start += BATCH) {
    job.progress(start / reader.caseIds.length);
    yield JSON.stringify(reader.caseIds.slice(start, start + BATCH));
  }
}

export function listCases({ path }: { path: string }, job: ReviewJob): Promise<CaseRow[]> {
  return readReview(
    path,
    (reader) => {
      const order = reader.models.map((model) => model.id);
      const byModel = (a: AnswerSummary, b: AnswerSummary): number =>
        order.indexOf(a.modelId) - order.indexOf(b.modelId);
      const rows = [...batches(reader, job)].flatMap((ids) =>
        reader.store.db.json<CaseRow[]>(
          `SELECT json_group_array(json_object('id', cases.id, 'position', position, 'category', category,
           'question', substr(question, 1, ${QUESTION_PREVIEW}),
           'answers', json((SELECT json_group_array(json(standing)) FROM answers JOIN standings ON answer_id = answers.id
             WHERE answers.case_id = cases.id))) ORDER BY position, cases.id)
         FROM json_each(?) JOIN cases ON cases.id = value`,
          ids,
        ),
      );
      for (const row of rows) {
        row.answers.sort(byModel);
        row.category = reader.categoryName(row.category);
      }
      return rows;
    },
    job,
  );
}

/** A scan, since a word or trigram index misses two-character Chinese terms, and would double the file. */
export function searchCases({ path, words }: { path: string; words: string }, job: ReviewJob): Promise<number[]> {
  const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
  const terms = fold(words).split(/\s+/).filter(Boolean);
  return readReview(
    path,
    (reader) => {
      const found: number[] = [];
      for (const ids of batches(reader, job)) {
        const rows = reader.store.db.all<{ id: number; content: string }>(
          `SELECT cases.id, concat_ws(' ', question, category,
           (SELECT group_concat(text, ' ') FROM claims WHERE case_id = cases.id AND NOT retired),
           (SELECT group_concat(text, ' ') FROM answers JOIN models ON models.id = model_id
             WHERE case_id = cases.id AND models.included)) AS content
         FROM json_each(?) JOIN cases ON cases.id = value`,
          ids,
        );
        for (const { id, content } of rows) {
          const folded = fold(content);
          if (terms.every((term) => folded.includes(term))) found.push(id);
        }
      }
      return found;
    },
    job,
  );
}

const fits = <Value>(wanted: Value | undefined, actual: Value): boolean => wanted === undefined || wanted === actual;

function answerFits({ record, assessment }: Assessed, filter: ItemFilter): boolean {
  const score = assessment.score?.value ?? Number.NaN;
  return (
    fits(filter.modelId, record.model.id) &&
    fits(filter.category && categoryKey(filter.category), categoryKey(record.case.category)) &&
    (filter.scoreFrom === undefined || score >= filter.scoreFrom) &&
    (filter.scoreBelow === undefined || score < filter.scoreBelow)
  );
}

function itemFits({ claim, outcome, routine }: Item, { record }: Assessed, filter: ItemFilter): boolean {
  return (
    !routine &&
    fits(filter.kind, claim.kind) &&
    fits(filter.level, claim.level) &&
    fits(filter.claimId, claim.id) &&
    fits(filter.outcome, outcome) &&
    (filter.tag === undefined || [claim.detail.tags, record.case.detail.tags].flat().includes(filter.tag))
  );
}

export function selectItems(
  { path, filter }: { path: string; filter: ItemFilter },
  job: ReviewJob,
): Promise<SelectedAnswer[]> {
  const wanted = filter.answerIds && new Set(filter.answerIds);
  const select = (reader: ReviewReader): SelectedAnswer[] => {
    const selected: SelectedAnswer[] = [];
    for (const assessed of reader.answers()) {
      const answerId = assessed.record.answer.id;
      if (!answerFits(assessed, filter) || wanted?.has(answerId) === false) continue;
      const claimIds = assessed.assessment.items
        .filter((item) => itemFits(item, assessed, filter))
        .map((item) => item.claim.id);
      if (claimIds.length > 0) selected.push({ answerId, claimIds });
    }
    return selected;
  };
  return readReview(path, select, job);
}
