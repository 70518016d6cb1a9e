import type { z } from 'zod';
import { UserError } from './errors';
import { callMessages } from './messages/engine';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Parses a value, or throws a `UserError` that names the first wrong field. */
export function validated<Schema extends z.ZodType>(schema: Schema, value: unknown, name: string): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new UserError(callMessages.badValue(issue?.path.join('.') || name, issue?.message ?? ''));
}
