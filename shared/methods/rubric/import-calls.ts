import { z } from 'zod';
import { call, filePath } from '../../api/call';
import { encoding } from '../../api/encodings';
import type { ReviewInfo } from '../../api/review';
import type { CellIdentifier } from '../../identifiers/kinds';
import { choicesSchema, type Find } from '../../identifiers/masking';
import type { Notice } from '../../model';
import type { Text } from '../../text';

export const inputExtensions = ['xlsx', 'xlsm', 'xlsb', 'xls', 'ods', 'csv', 'tsv', 'txt', 'json', 'jsonl'] as const;

const column = z.string().min(1);

/** Where the claims are: a whole rubric in one cell, one claim a row, or a column of claims for each level. */
export const claimLayouts = ['rubrics', 'claims', 'lists'] as const;
export type ClaimLayout = (typeof claimLayouts)[number];

/** What a person's label stands for. With `none` it is kept as her comment, and decides nothing. */
export const labelMeanings = ['met', 'not_met', 'none'] as const;
export type LabelMeaning = (typeof labelMeanings)[number];

/** Whatever is left out is detected. Null says that there is no such column. */
const mappingSchema = z.object({
  sheet: z.string().optional(),
  questionColumn: column.optional(),
  layout: z.enum(claimLayouts).optional(),
  /** Holds a whole rubric in each cell or, in the layout `claims`, one claim. */
  rubricColumn: column.nullable().optional(),
  levelColumn: column.nullable().optional(),
  categoryColumn: column.nullable().optional(),
  answerColumns: z.array(column).optional(),
  /** Each holds a list of claims, whose level is the column's name. */
  listColumns: z.array(column).optional(),
  /** Names the model whose answer the row holds. There is then one answer column. */
  modelColumn: column.nullable().optional(),
  /** Each holds one reviewer's labels, which become her decisions. */
  labelColumns: z.array(column).optional(),
  /** Names the reviewer whose label the row holds. There is then one label column. */
  reviewerColumn: column.nullable().optional(),
  /** The level that each level in the file stands for. The empty name is that of claims with no level. */
  levels: z.record(z.string(), z.string()).optional(),
  labels: z.record(z.string(), z.enum(labelMeanings)).optional(),
});
export type Mapping = z.infer<typeof mappingSchema>;

/** The sheet and columns in use. Null is "none found". */
export interface FoundMapping {
  sheet: string;
  questionColumn: string | null;
  rubricColumn: string | null;
  levelColumn: string | null;
  categoryColumn: string | null;
  answerColumns: string[];
  layout: ClaimLayout;
  listColumns: string[];
  modelColumn: string | null;
  labelColumns: string[];
  reviewerColumn: string | null;
}

/** How one level in the file was read. Either name is empty for "no level". */
export interface LevelReading {
  written: string;
  level: string;
  claims: number;
}

/** How one label in the file was read, and how many cells hold it. */
export interface LabelReading {
  written: string;
  meaning: LabelMeaning;
  cells: number;
}

export interface InspectedCase {
  /** The 1-based data row. */
  row: number;
  question: string;
  category: string;
  claims: { claim: string; level: string; points: number }[];
  answers: Record<string, string>;
}

export interface ImportCounts {
  cases: number;
  claims: number;
  /** Empty answers are not counted. */
  answers: number;
  votes: number;
  decisions: number;
}

export interface Inspection {
  mapping: FoundMapping;
  counts: ImportCounts;
  /** The models under test. */
  models: string[];
  levels: LevelReading[];
  labels: LabelReading[];
  /** The people whose labels were read. */
  reviewers: string[];
  cases: InspectedCase[];
  notices: Notice[];
}

export interface FullInspection extends Inspection {
  /** Likely patient identifiers, in any column. `row` is the number that `cases` gives. */
  identifiers: CellIdentifier[];
}

/** The first cases, with long texts shortened, and the notices, those about skipped rows first. */
export interface ImportPreview extends Inspection {
  fileName: string;
  /** Empty for a format that has no sheets. */
  sheets: string[];
  /** The columns that can be chosen. */
  columns: string[];
  /** The start of those columns' cells in the first rows. */
  firstRows: string[][];
  /** The points of each level that a claim can be given. */
  points: Record<string, number>;
  /** Why no review can be made with this mapping. */
  obstacle: Text | null;
  /** Likely patient identifiers, to be masked, kept or dropped. */
  finds: Find[];
}

const reading = {
  path: filePath,
  encoding,
  mapping: mappingSchema.optional(),
  /** A named column that the file lacks gives way to the detected one, with a warning. */
  fallbackToDetected: z.union([z.boolean(), z.array(mappingSchema.keyof())]).optional(),
  /** Meanings that were picked from a list cannot be misspelt, so one that is left over gets no warning. */
  allowUnusedMeanings: z.boolean().optional(),
  /** In a file that has rubrics, a case whose own is empty waits for one. By default it is skipped, with a notice. */
  keepWithoutRubric: z.boolean().optional(),
  /** What becomes of likely patient identifiers. Those that the review has masked before are masked in any case. */
  identifiers: choicesSchema.optional(),
  /** Reads only so many cases. */
  maxRows: z.number().int().positive().optional(),
  /** Rubric settings, laid over those that the file itself holds. */
  settings: z.record(z.string(), z.json()).optional(),
};
export type ImportRequest = z.infer<z.ZodObject<typeof reading>>;

export const importCalls = {
  'import.preview': call(reading).returns<ImportPreview>(),
  /** Everything that was read, whole. */
  'import.inspect': call(reading).returns<FullInspection>(),
  /** Makes `output`, or brings it up to date. By default it makes a new file in the reviews folder. */
  'import.create': call({ ...reading, output: filePath.optional() }, { updatesOutput: true }).returns<ReviewInfo>(),
  /** Writes a workbook with one claim a row, to fill in. */
  'import.template': call({ output: filePath }).returns<null>(),
};
