import { z } from 'zod';
import { call, filePath, review, rowId } from '../../api/call';
import { encoding } from '../../api/encodings';
import type { ReviewInfo } from '../../api/review';
import type { Notice } from '../../model';
import type { Leaderboard } from './leaderboard';
import { type Dropped, type ExamLanguage, examLanguages, type Question } from './model';
import { defaultPrompt } from './prompts';

const sourceSchema = z.object({
  /** Questions, with any translations, metadata and predictions. Outside a window, folders too. */
  paths: z.array(filePath).max(1000).default([]),
  /** Those of `paths` that must hold predictions. */
  predictions: z.array(z.string()).default([]),
  /** One of the harness's names, to be found in the folder that `paths` gives. */
  name: z.string().optional(),
  encoding,
  /** By default the data's own. */
  language: z.enum(examLanguages).optional(),
  /** The number of the first choice, where a file's keys do not show it. */
  base: z.union([z.literal(0), z.literal(1)]).optional(),
  /** An open exam review, to which sittings are added. */
  review: review.optional(),
  /** In place of files, the questions of this sitting of that review. */
  like: rowId.optional(),
});
export type ExamSource = z.infer<typeof sourceSchema>;

const conditionsSchema = z.object({
  prompt: z.string().min(1).default(defaultPrompt),
  /** The user's own template, which `prompt` then merely names. */
  template: z.string().max(100_000).optional(),
  completions: z.boolean().default(false),
  /** Shuffles the choices. */
  seed: z.number().int().optional(),
  /** The adapter or quantisation that the server runs, which tells sittings of one model apart. */
  variant: z.string().max(500).default(''),
});
export type Conditions = z.infer<typeof conditionsSchema>;

export interface ExamPreview {
  name: string;
  language: ExamLanguage;
  questions: number;
  dropped: Dropped;
  /** The name of the ready-made predictions among the files. */
  predictions: string | null;
  notices: Notice[];
  first: Question[];
}

export interface Enrolment {
  info: ReviewInfo;
  /** The names of this call's sittings, new or resumed. */
  sittings: string[];
  /** Every file that was read, those in folders included. */
  files: string[];
  notices: Notice[];
}

export const examCalls = {
  'exam.preview': call(sourceSchema.shape).returns<ExamPreview>(),
  'exam.readTemplate': call({ path: filePath, encoding }).returns<string>(),
  /**
   * Adds a sitting for each model, or one for the predictions, to `review`, to the file `output`, or to a new review.
   * It asks nothing: the next run does.
   */
  'exam.enrol': call(
    {
      ...sourceSchema.shape,
      ...conditionsSchema.shape,
      models: z.array(z.string().trim().min(1)).max(50).default([]),
      output: filePath.optional(),
      /** Keeps the next run from finishing other sittings, which may have been meant for another server. */
      alone: z.boolean().default(false),
    },
    { updatesOutput: true },
  ).returns<Enrolment>(),
  /** Readies the next run to finish every unfinished sitting. */
  'exam.reopen': call({ review }).returns<ReviewInfo>(),
  'exam.leaderboard': call({ review }).returns<Leaderboard>(),
  /** The harness's `_eval.jsonl` for one sitting. */
  'exam.exportResults': call({ review, modelId: rowId, output: filePath }).returns<null>(),
};
