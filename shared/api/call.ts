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
 * Declares a call. The engine checks these input names for every call, so no handler has to remember:
 * `review` (an open review's handle), `path` or `paths` (files to read), `encoding` and `output` (a file to write).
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
/** For a call that reveals no vote, score or model name. */
export const blindSafe = { allowedWhileBlind: true };

/** The handlers of one table of calls. `Services` is what they need of the engine. */
export type Handlers<Calls extends Record<keyof Calls, Call>, Services> = {
  [Name in keyof Calls]: (
    input: InputOf<Calls[Name]>,
    services: Services,
  ) => OutputOf<Calls[Name]> | Promise<OutputOf<Calls[Name]>>;
};

/** A call's input as its handler gets it: checked, and with its defaults. */
export type InputOf<Declared extends Call> = z.output<Declared['input']>;
export type OutputOf<Declared extends Call> = Exclude<Declared['output'], undefined>;
