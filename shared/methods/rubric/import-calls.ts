import { z } from 'zod';
import { call, filePath } from '../../api/call';
import { encoding } from '../../api/encodings';
import type { ReviewInfo } from '../../api/review';
import type { Notice } from '../../model';
import type { Text } from '../../text';

export const inputExtensions = ['xlsx', 'xlsm', 'xlsb', 'xls', 'ods', 'csv', 'tsv', 'txt', 'json', 'jsonl'] as const;

const column = z.string().min(1);

/** Whatever is left out is detected. Null says that there is no such column. */
const mappingSchema = z.object({
  sheet: z.string().optional(),
  questionColumn: column.optional(),
  /** Holds a whole rubric in each cell or, with a `levelColumn`, one claim. */
  rubricColumn: column.optional(),
  levelColumn: column.nullable().optional(),
  categoryColumn: column.nullable().optional(),
  answerColumns: z.array(column).optional(),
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
  cases: InspectedCase[];
  notices: Notice[];
}

/** The first cases, with long texts shortened, and the notices, those about skipped rows first. */
export interface ImportPreview extends Inspection {
  fileName: string;
  /** Empty for a format that has no sheets. */
  sheets: string[];
  /** The columns that can be chosen. */
  columns: string[];
  /** Why no review can be made with this mapping. */
  obstacle: Text | null;
}

const reading = {
  path: filePath,
  encoding,
  mapping: mappingSchema.optional(),
  /** A named column that the file lacks gives way to the detected one, with a warning. */
  fallbackToDetected: z.union([z.boolean(), z.array(mappingSchema.keyof())]).optional(),
  /** Reads only so many cases. */
  maxRows: z.number().int().positive().optional(),
  /** Rubric settings, laid over those that the file itself holds. */
  settings: z.record(z.string(), z.json()).optional(),
};
export type ImportRequest = z.infer<z.ZodObject<typeof reading>>;

export const importCalls = {
  'import.preview': call(reading).returns<ImportPreview>(),
  /** Everything that was read, whole. */
  'import.inspect': call(reading).returns<Inspection>(),
  /** Makes `output`, or brings it up to date. By default it makes a new file in the reviews folder. */
  'import.create': call({ ...reading, output: filePath.optional() }, { updatesOutput: true }).returns<ReviewInfo>(),
  /** Writes a workbook with one claim a row, to fill in. */
  'import.template': call({ output: filePath }).returns<null>(),
};
