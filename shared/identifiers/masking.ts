import { z } from 'zod';
import { type IdentifierKind, identifierKinds } from './kinds';

/** `drop` takes out a column that is named for identifiers, or else the cases in which the value was found. It masks too. */
export const identifierChoices = ['mask', 'keep', 'drop'] as const;
export type IdentifierChoice = (typeof identifierChoices)[number];

export const choicesSchema = z.object({
  /** For every find that `each` does not name, and that was not kept before. */
  all: z.enum(identifierChoices).optional(),
  /** By a find's `id`. */
  each: z.record(z.string(), z.enum(identifierChoices)).optional(),
  /** Values that the scan missed. */
  also: z.array(z.object({ kind: z.enum(identifierKinds), text: z.string().trim().min(1).max(300) })).optional(),
});
export type IdentifierChoices = z.infer<typeof choicesSchema>;

/** One likely identifier wherever it stands, or one whole column that is named for identifiers. */
export interface Find {
  id: string;
  kind: IdentifierKind;
  /** For a column, its first value. */
  text: string;
  column?: string;
  /** How many different values it stands for. */
  values: number;
  /** How often the scan found it. Masking also reaches the places where it has no label. */
  places: number;
  /** The first 1-based data rows that hold it. None where only the review's title or history does. */
  cases: number[];
  caseCount: number;
  /** Its first place, with the words around it. Empty for a column, and while the review is blind. */
  excerpt: string;
}

export interface IdentifierList {
  /** Neither masked nor kept. */
  finds: Find[];
  kept: Find[];
  /** How many values have been masked. */
  masked: number;
}

export interface MaskingOutcome {
  /** How many values were masked, and how many were kept. */
  masked: number;
  kept: number;
  droppedCases: number;
  droppedColumns: string[];
  /** Other copies of this review that the app knows of. They are not changed. */
  copies: string[];
  /** The name of the review's file holds a masked value. */
  inFileName: boolean;
}
