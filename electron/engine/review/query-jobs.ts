import type { AnswerSummary, CaseRow, ItemFilter, OwnChange, SelectedAnswer } from '../../../shared/api/review';
import type { Assessed, Item } from '../../../shared/assessment';
import { categoryKey } from '../../../shared/categories';
import type { Decision } from '../../../shared/model';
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
      const waiting = new Set(reader.method.waitingCases?.(reader.store.db, reader.settings));
      for (const row of rows) {
        if (waiting.has(row.id)) row.awaitsRubric = true;
        row.answers.sort(byModel);
        row.category = reader.categoryName(row.category);
      }
      return rows;
    },
    job,
  );
}

/** Tests whether a text holds all the words, whatever their case and width. */
function matcherOf(words: string): (content: string) => boolean {
  const fold = (text: string): string => text.normalize('NFKC').toLowerCase();
  const terms = fold(words).split(/\s+/).filter(Boolean);
  return (content) => {
    const folded = fold(content);
    return terms.every((term) => folded.includes(term));
  };
}

/** A scan, since a word or trigram index misses two-character Chinese terms, and would double the file. */
export function searchCases({ path, words }: { path: string; words: string }, job: ReviewJob): Promise<number[]> {
  const matches = matcherOf(words);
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
        for (const { id, content } of rows) if (matches(content)) found.push(id);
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
    filter.modelIds?.includes(record.model.id) !== false &&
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

function changesIn(
  items: Item[],
  { record }: Assessed,
  { reviewer, words }: NonNullable<ItemFilter['changedBy']>,
): OwnChange[] {
  const matches = matcherOf(words);
  const { position, question } = record.case;
  return items.flatMap(({ claim, verdict, ruling }) => {
    const isOwn = (decision: Decision): boolean => decision.reviewer === reviewer;
    const overridden =
      verdict !== null && ruling.current.filter(isOwn).some(({ value }) => (value ?? verdict) !== verdict);
    const comments = [...ruling.stale, ...ruling.current].filter(isOwn).flatMap(({ comment }) => comment.trim() || []);
    const comment = [...new Set(comments)].join('\n');
    const listed = (overridden || comment !== '') && matches(`${comment} ${claim.text} ${question}`);
    return listed ? [{ claimId: claim.id, position, claim: claim.text, comment, overridden }] : [];
  });
}

/** Her rulings and comments on claims that have left the answer, unless a reviewer removed them. */
function setAsideChangesIn(
  { record, assessment: { setAside = [] } }: Assessed,
  { reviewer, words }: NonNullable<ItemFilter['changedBy']>,
): OwnChange[] {
  const matches = matcherOf(words);
  const { position, question } = record.case;
  return setAside.flatMap(({ claim, records, removed }) => {
    const own = records.filter((it) => it.reviewer === reviewer && (it.value !== null || it.comment.trim() !== ''));
    const comment = own.flatMap((it) => it.comment.trim() || []).join('\n');
    const listed = !removed && own.length > 0 && matches(`${comment} ${claim.text} ${question}`);
    return listed
      ? [{ claimId: claim.id, position, claim: claim.text, comment, overridden: false, setAside: true }]
      : [];
  });
}

export function selectItems(
  { path, filter }: { path: string; filter: ItemFilter },
  job: ReviewJob,
): Promise<SelectedAnswer[]> {
  const wanted = filter.answerIds && new Set(filter.answerIds);
  const named = filter.items && new Set(filter.items.map(({ answerId, claimId }) => `${answerId} ${claimId}`));
  const select = (reader: ReviewReader): SelectedAnswer[] => {
    const selected: SelectedAnswer[] = [];
    const decided = 'SELECT json_group_array(case_id) FROM answers WHERE id IN (SELECT answer_id FROM decisions)';
    const only = filter.changedBy && new Set(reader.store.db.json<number[]>(decided));
    for (const { answers } of reader.cases(only))
      for (const assessed of answers) {
        const answerId = assessed.record.answer.id;
        if (!answerFits(assessed, filter) || wanted?.has(answerId) === false) continue;
        const items = assessed.assessment.items.filter(
          (item) => itemFits(item, assessed, filter) && named?.has(`${answerId} ${item.claim.id}`) !== false,
        );
        const changes = filter.changedBy && changesIn(items, assessed, filter.changedBy);
        const claimIds = changes?.map(({ claimId }) => claimId) ?? items.map((item) => item.claim.id);
        if (filter.changedBy) changes?.push(...setAsideChangesIn(assessed, filter.changedBy));
        if ((changes ?? claimIds).length > 0) selected.push({ answerId, claimIds, ...(changes && { changes }) });
      }
    return selected;
  };
  return readReview(path, select, job);
}
