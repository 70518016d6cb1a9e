import type { Handlers } from '../../../../shared/api/call';
import { UserError } from '../../../../shared/errors';
import type { Conditions, ExamSource, examCalls } from '../../../../shared/methods/exam/calls';
import { examFileMessages as messages } from '../../../../shared/methods/exam/messages/files';
import { examId, sittingOf } from '../../../../shared/methods/exam/model';
import { namedTemplate, ownTemplate } from '../../../../shared/methods/exam/prompts';
import type { Context } from '../../context';
import { unusedPath, writeWhole } from '../../files/files';
import type { OpenReview } from '../../review/open-review';
import { readModels } from '../../store/records';
import type { Exam } from './data/read-exam';
import type { Entrant } from './draft';
import type { ExamOrigin } from './enrol';
import { examJobs } from './jobs';

const reading = { label: messages.reading, deadlineMs: 300_000 };

function examReview(handle: string, { reviews }: Context): OpenReview {
  const review = reviews.get(handle);
  if (review.rules.method.id !== examId) throw new UserError(messages.notAnExamReview);
  return review;
}

function originOf(
  { paths, predictions, name, encoding, language, base, review, like }: ExamSource,
  context: Context,
): ExamOrigin {
  if (review !== undefined && like !== undefined) return { path: examReview(review, context).path, like };
  return {
    files: { paths, predictions, name, encoding, language, base, mayLookAround: context.host.fileAccess === 'any' },
  };
}

function entrantsOf(exam: Exam, models: string[], conditions: Conditions, { judges }: Context): Entrant[] {
  const { prompt, completions, variant, seed = null } = conditions;
  if (exam.predictions) {
    const [model = exam.predictions.name] = models;
    return [{ model, served: model, variant, asking: null, replies: exam.predictions.replies }];
  }
  if (models.length === 0) throw new UserError(messages.noModel);
  const hasChoices = exam.questions.some(({ choices }) => choices.length > 0);
  const template =
    conditions.template === undefined
      ? namedTemplate(prompt, exam.language)
      : ownTemplate(conditions.template, hasChoices);
  const asking = { prompt, template, completions, seed };
  return [...new Set(models)].map((model) => ({ model, served: judges.describe(model).model, variant, asking }));
}

export const examHandlers: Handlers<typeof examCalls, Context> = {
  'exam.preview': (input, context) => context.jobs.run(examJobs.preview, originOf(input, context), reading),

  'exam.readTemplate': (input, { jobs }) => jobs.run(examJobs.readTemplate, input),

  'exam.enrol': async (input, context) => {
    const { jobs, reviews, host } = context;
    const exam = await jobs.run(examJobs.load, originOf(input, context), reading);
    const entrants = entrantsOf(exam, input.models, input, context);
    const open = input.review === undefined ? undefined : examReview(input.review, context);
    const path = open?.shownPath ?? input.output ?? unusedPath(host.reviewsFolder, exam.name, 'review');
    let sittings: string[] = [];
    const review = await reviews.openAfter(path, async (target) => {
      sittings = await jobs.run(examJobs.save, { path: target, exam, entrants }, { label: messages.reading });
    });
    if (!exam.predictions) {
      const candidate = entrants.map(({ model, served }) => ({ id: model, model: served }));
      await review.changeRules({
        settings: { only: input.alone ? sittings : null },
        panel: { ...review.rules.panel, candidate },
      });
    }
    return { info: reviews.info(review), sittings, notices: exam.notices, files: exam.files };
  },

  'exam.reopen': async (input, context) => {
    const review = examReview(input.review, context);
    const { db } = review.store;
    const unfinished = db.json<number[]>('SELECT json_group_array(DISTINCT model_id) FROM answers WHERE text IS NULL');
    const sittings = readModels(db)
      .filter(({ id }) => unfinished.includes(id))
      .map(sittingOf);
    const candidate = [...new Map(sittings.map(({ model, served }) => [model, { id: model, model: served }])).values()];
    await review.changeRules({ settings: { only: null }, panel: { ...review.rules.panel, candidate } });
    return context.reviews.info(review);
  },

  'exam.leaderboard': ({ review }, context) =>
    context.jobs.run(examJobs.leaderboard, { path: examReview(review, context).path }),

  'exam.exportResults': async ({ review, modelId, output }, context) => {
    const { path } = examReview(review, context);
    await writeWhole(output, (partial) => context.jobs.run(examJobs.exportResults, { path, modelId, output: partial }));
    return null;
  },
};
