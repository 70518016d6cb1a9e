import { existsSync } from 'node:fs';
import { UserError } from '../../../../shared/errors';
import type { ExamPreview } from '../../../../shared/methods/exam/calls';
import { examFileMessages as messages } from '../../../../shared/methods/exam/messages/files';
import { examId, questionOf, sittingOf } from '../../../../shared/methods/exam/model';
import { readText } from '../../import/text';
import type { ReviewJob } from '../../review/method';
import { quietly, type ReviewReader, readReview } from '../../review/reader';
import { saveDraft } from '../../review/save-draft';
import { type Exam, type ExamFiles, readExam } from './data/read-exam';
import { type Entrant, examDraft, type Holdings, noHoldings, orderKey } from './draft';
import { earlierReplies } from './earlier-replies';

export type ExamOrigin = { files: ExamFiles } | { path: string; like: number };

/** The paper of an earlier sitting, so that another model can take it without the files. */
function paperOf(reader: ReviewReader, modelId: number): Exam {
  const model = reader.models.find(({ id }) => id === modelId);
  if (!model || reader.method.id !== examId) throw new UserError(messages.notAnExamReview);
  const { dataset, language, dropped, asking } = sittingOf(model);
  const exam: Exam = {
    name: dataset,
    language,
    dropped: { ...dropped },
    questions: [],
    predictions: null,
    notices: [],
    files: [],
  };
  for (const { record } of reader.answers()) {
    if (record.model.id !== modelId) continue;
    const question = questionOf(record.case);
    if (asking || !question.filtered) exam.questions.push(question);
    else exam.dropped[question.filtered] = (exam.dropped[question.filtered] ?? 0) + 1;
  }
  if (exam.questions.length === 0) throw new UserError(messages.noQuestions(dataset));
  return exam;
}

export function loadExam(origin: ExamOrigin, job: ReviewJob): Promise<Exam> {
  return 'files' in origin
    ? readExam(origin.files)
    : readReview(origin.path, (reader) => paperOf(reader, origin.like), job);
}

export async function previewExam(origin: ExamOrigin, job: ReviewJob): Promise<ExamPreview> {
  const { name, language, questions, dropped, predictions, notices } = await loadExam(origin, job);
  const first = questions.slice(0, 3);
  return {
    name,
    language,
    dropped,
    notices,
    first,
    questions: questions.length,
    predictions: predictions?.name ?? null,
  };
}

export async function readTemplate({ path, encoding }: { path: string; encoding?: string }): Promise<string> {
  return (await readText(path, { encoding, amongOthers: true })).text;
}

function shownOrders({ store }: ReviewReader): Holdings['orders'] {
  const rows = store.db.all<{ sitting: string; key: string; shown: string }>(
    `SELECT models.name AS sitting, cases.key, claims.detail -> 'order' AS shown
     FROM claims JOIN answers ON answers.id = claims.answer_id
       JOIN models ON models.id = answers.model_id JOIN cases ON cases.id = answers.case_id
     WHERE answers.text IS NOT NULL AND models.detail ->> '$.asking.seed' IS NOT NULL`,
  );
  return new Map(rows.map(({ sitting, key, shown }) => [orderKey(sitting, key), JSON.parse(shown)]));
}

function holdingsOf(reader: ReviewReader): Holdings {
  if (reader.method.id !== examId) throw new UserError(messages.notAnExamReview);
  const rows = reader.store.db.all<{ key: string; position: number; detail: string }>(
    'SELECT key, position, detail FROM cases',
  );
  const cases = new Map(rows.map(({ key, position, detail }) => [key, { position, detail: JSON.parse(detail) }]));
  return {
    models: reader.models,
    cases,
    notices: reader.notices,
    sample: reader.sample,
    source: reader.source,
    replies: earlierReplies(reader),
    orders: shownOrders(reader),
  };
}

/** Returns the sittings' names. */
export async function saveSittings(
  { path, exam, entrants }: { path: string; exam: Exam; entrants: Entrant[] },
  job: ReviewJob,
): Promise<string[]> {
  const draft = examDraft(
    exam,
    entrants,
    existsSync(path) ? await readReview(path, holdingsOf, quietly(job)) : noHoldings,
  );
  saveDraft(path, draft, job);
  return draft.models.map(({ name }) => name);
}
