import { z } from 'zod';
import { call, filePath, review } from '../../../api/call';
import { encoding } from '../../../api/encodings';
import { modelLabelSchema } from '../../../api/review';
import { choicesSchema, type Find } from '../../../identifiers/masking';
import type { Model, Notice } from '../../../model';
import type { Text } from '../../../text';
import type { Comparison } from './compare';

/** Stands for the file's name where there is no file. */
export const PASTED = 'Pasted text';

const column = z.string().min(1);

const addition = {
  review,
  /** A file, or else `text`: cells as they are copied from a spreadsheet. */
  path: filePath.optional(),
  text: z.string().optional(),
  encoding,
  sheet: z.string().optional(),
  questionColumn: column.optional(),
  answerColumns: z.array(column).optional(),
  /** What becomes of likely patient identifiers. Those that the review has masked before are masked in any case. */
  identifiers: choicesSchema.optional(),
  /**
   * Whether a question that the review lacks, and that comes with no rubric, becomes a case. Where others match, it may
   * only be misspelt. By default it does so in a review with no cases, and is left out otherwise.
   */
  newCases: z.enum(['always', 'unlessOthersMatch', 'never']).optional(),
  /** Whether the first row holds headings, where that cannot be told from their names. */
  hasHeadings: z.boolean().optional(),
  /** By the file's column. `into` names the review's model whose answers they are. `follows` names the review's model of which it is the next version, and null says that there is none. */
  labels: z
    .array(
      modelLabelSchema
        .omit({ modelId: true })
        .extend({ column, into: column.optional(), follows: column.nullable().optional() }),
    )
    .default([]),
};
export type AdditionRequest = Omit<z.output<z.ZodObject<typeof addition>>, 'review'>;

/** What becomes of one column of answers. */
export interface AddedColumn {
  /** Its name in the file. */
  column: string;
  /** The name of the model that holds it in the review. */
  model: string;
  displayName: string;
  isNew: boolean;
  follows: string | null;
  /** The answers that the review lacks. */
  answers: number;
  /** Those of them that repeat an earlier answer to the case, and take over its votes and decisions. */
  takenOver: number;
  /** The review's cases that it has no answer to afterwards. */
  missing: number;
}

export interface Addition {
  fileName: string;
  /** Empty for a format that has no sheets. */
  sheets: string[];
  sheet: string;
  /** The columns that can be chosen, and those in use. */
  choices: string[];
  questionColumn: string | null;
  answerColumns: string[];
  /** The file's questions, and those that the review has. */
  questions: number;
  matched: number;
  /** Questions that the review lacks, and that become cases. */
  newCases: number;
  /** Those that it lacks and that come with no rubric, and whether they are among the new cases. */
  unknown: { questions: number; added: boolean };
  /** Whether the first row was taken for headings. Absent where its names leave no doubt. */
  hasHeadings?: boolean;
  columns: AddedColumn[];
  /** The first matches, shortened. `case` is the review's 1-based data row. */
  examples: { case: number; question: string; answer: string }[];
  notices: Notice[];
  /** Likely patient identifiers in the file that the review has neither masked nor kept. */
  finds: Find[];
  /** Why nothing can be added. */
  obstacle: Text | null;
  obstacleCode?: string;
  /** False when the review has all of it already. */
  changes: boolean;
}

export interface ModelComparison extends Comparison {
  baseline: Model;
  candidate: Model;
  /** The review has an audit, whose correction is no part of these figures. */
  audited: boolean;
  /** One of the two has further samples, which are no part of them either. */
  sampled: boolean;
}

/** A recent review that has most of a file's questions. */
export interface RelatedReview {
  path: string;
  title: string;
  matched: number;
}

export const versionCalls = {
  /** What `answers.add` would do. */
  'answers.preview': call(addition).returns<Addition>(),
  /** Takes new answers and cases into a review, whole or not at all. */
  'answers.add': call(addition).returns<Addition>(),
  /** The file of the last addition that can be taken back. */
  'answers.last': call({ review }).returns<{ fileName: string; at: string } | null>(),
  /** Sets the last addition aside. Its votes and decisions come back if it is added again. */
  'answers.undo': call({ review }).returns<null>(),
  'answers.relatedReviews': call({ path: filePath }).returns<RelatedReview[]>(),
  /** Each model goes by its column's name, or by the name that it is shown by. */
  'versions.compare': call({ review, baseline: column, candidate: column }).returns<ModelComparison>(),
};
