import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { messageOf } from '../../shared/errors';
import { isRecord } from '../../shared/validation';
import { usageError, warn } from './terminal';

/** Loaded only when needed, since most commands find no settings file. */
const settingsText = (): Promise<typeof import('../../shared/settings-text')> => import('../../shared/settings-text');

export async function readSettingsText(path: string): Promise<string> {
  const { text, warnings } = await (await settingsText()).decodeSettings(readFileSync(path), path);
  warnings.forEach(warn);
  return text;
}

async function readYaml(path: string): Promise<unknown> {
  try {
    return (await settingsText()).parseYaml(await readSettingsText(path));
  } catch (error) {
    throw usageError(`${path} cannot be read as YAML: ${messageOf(error)} Mend it there.`);
  }
}

/** A key with nothing after it means "not set", as it does to GAPS. */
function withoutBlanks(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, field]) => field !== null && field !== '');
  return Object.fromEntries(entries.map(([key, field]) => [key, withoutBlanks(field)]));
}

function unknownKeys(value: unknown, schema: unknown, prefix = ''): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return unknownKeys(value, schema.unwrap(), prefix);
  }
  if (!(schema instanceof z.ZodObject) || !isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, field]) =>
    Object.hasOwn(schema.shape, key) ? unknownKeys(field, schema.shape[key], `${prefix}${key}.`) : [prefix + key],
  );
}

/** Reads a YAML file, as empty where it is absent. An unknown key warns; a wrong value names its file and key. */
export async function readSettingsFile<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
): Promise<z.output<Schema>> {
  const given = withoutBlanks(existsSync(path) ? await readYaml(path) : null) ?? {};
  for (const key of unknownKeys(given, schema)) warn(`${path}: the key ${key} is not known, and is ignored.`);
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const problems = result.error.issues.map(
    (issue) => `${path}: ${issue.path.join('.') || 'the file'} has a wrong value (${issue.message}).`,
  );
  throw usageError(problems.join('\n'));
}
