import { z } from 'zod';

export interface Call<Schema extends z.ZodType = z.ZodType, Output = unknown> {
  input: Schema;
  /** Carries the output's type only. */
  output?: Output;
  /** Calls on a review are refused while it is blind, unless they say that they reveal nothing. */
  allowedWhileBlind?: boolean;
  /** Its output is a review that it brings up to date, and so may be an open one. */
  updatesOutput?: boolean;
}

/**
 * Declares a call. The engine checks three input names for every call, so no handler has to remember:
 * `review` (an open review's handle), `path` or `paths` (files to read) and `output` (a file to write).
 */
export function call<Shape extends z.ZodRawShape>(
  shape: Shape,
  rules: Pick<Call, 'allowedWhileBlind' | 'updatesOutput'> = {},
): { returns<Output>(): Call<z.ZodObject<Shape>, Output> } {
  return { returns: () => ({ input: z.object(shape), ...rules }) };
}

export const review = z.string().min(1);
export const filePath = z.string().min(1);
export const rowId = z.number().int().positive();
