import { existsSync, readFileSync } from 'node:fs';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { messageOf, UserError } from '../../shared/errors';
import { verbatim } from '../../shared/text';
import { warn } from './terminal';

/** Notepad and PowerShell may save a text file as UTF-16, or with a byte-order mark. */
export function readSettingsText(path: string): string {
  const bytes = readFileSync(path);
  return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8').decode(bytes);
}

const isSection = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parseYaml(path: string): unknown {
  try {
    const document = parseDocument(readSettingsText(path), { merge: true });
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  } catch (error) {
    throw new UserError(verbatim(`${path} cannot be read as YAML: ${messageOf(error).split('\n')[0]} Mend it there.`));
  }
}

/** A key with nothing after it means "not set", as it does to GAPS. */
function withoutBlanks(value: unknown): unknown {
  if (!isSection(value)) return value;
  const entries = Object.entries(value).filter(([, field]) => field !== null && field !== '');
  return Object.fromEntries(entries.map(([key, field]) => [key, withoutBlanks(field)]));
}

function unknownKeys(value: unknown, schema: unknown, prefix = ''): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return unknownKeys(value, schema.unwrap(), prefix);
  }
  if (!(schema instanceof z.ZodObject) || !isSection(value)) return [];
  return Object.entries(value).flatMap(([key, field]) =>
    Object.hasOwn(schema.shape, key) ? unknownKeys(field, schema.shape[key], `${prefix}${key}.`) : [prefix + key],
  );
}

/** Reads a YAML file, as empty where it is absent. An unknown key warns; a wrong value names its file and key. */
export function readSettingsFile<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  const given = withoutBlanks(existsSync(path) ? parseYaml(path) : null) ?? {};
  for (const key of unknownKeys(given, schema)) warn(`${path}: the key ${key} is not known, and is ignored.`);
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const problems = result.error.issues.map(
    (issue) => `${path}: ${issue.path.join('.') || 'the file'} has a wrong value (${issue.message}).`,
  );
  throw new UserError(verbatim(problems.join('\n')));
}
