import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import type { ModelSettings } from '../../../../shared/api/judges';
import { messageOf, UserError } from '../../../../shared/errors';
import { expectedValues, setupMessages } from '../../../../shared/messages/judges';
import { decodeSettings, parseYaml } from '../../../../shared/settings-text';
import type { Text } from '../../../../shared/text';
import { isRecord } from '../../../../shared/validation';

/** One entry of GAPS's `config_model.yaml`. */
export interface ConfiguredModel {
  id: string;
  /** The file and the key, for messages. */
  place: string;
  settings: ModelSettings;
  keyVariable: string | undefined;
  addressVariable: string | undefined;
}

const LARGEST_FILE = 2 ** 20;
const name = z.union([z.string().trim().min(1), z.number().transform(String)]);
const variable = z.string().regex(/^[A-Za-z_]\w*$/);
const quotedNumber = z
  .string()
  .regex(/^\d+(\.\d+)?$/)
  .transform(Number);
const number = z.union([z.number(), quotedNumber]);
const price = number.pipe(z.number().min(0));

const entrySchema = z
  .object({
    model: name,
    api_key_env: variable,
    api_base_env: variable,
    temperature: number.pipe(z.number().min(0).max(2)),
    max_tokens: number.pipe(z.number().int().positive()),
    reasoning_effort: z.string().min(1),
    extra_body: z.record(z.string(), z.unknown()),
    input_price: price,
    output_price: price,
    cached_input_price: price,
  })
  .partial();

const expected: Record<string, Text> = {
  api_key_env: expectedValues.variable,
  api_base_env: expectedValues.variable,
  temperature: expectedValues.temperature,
  max_tokens: expectedValues.count,
  extra_body: expectedValues.section,
  input_price: expectedValues.price,
  output_price: expectedValues.price,
  cached_input_price: expectedValues.price,
};

export async function readSettingsFile(path: string): Promise<{ text: string; warnings: Text[] }> {
  try {
    const info = await stat(path);
    if (!info.isFile() || info.size > LARGEST_FILE) throw new Error('it is not a text file of at most 1 MB.');
    return await decodeSettings(await readFile(path), basename(path));
  } catch (error) {
    throw new UserError(setupMessages.unreadableFile(basename(path), messageOf(error)));
  }
}

function readYaml(source: string, file: string): unknown {
  try {
    return parseYaml(source);
  } catch (error) {
    throw new UserError(setupMessages.unreadableFile(file, messageOf(error)));
  }
}

function readEntry(id: string, entry: unknown, place: string, warnings: Text[]): ConfiguredModel {
  if (!isRecord(entry)) throw new UserError(setupMessages.wrongValue(place, expectedValues.section));
  for (const key of Object.keys(entry)) {
    if (!Object.hasOwn(entrySchema.shape, key)) warnings.push(setupMessages.unknownKey(`${place}.${key}`));
  }
  const parsed = entrySchema.safeParse(
    Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== null && value !== '')),
  );
  if (!parsed.success) {
    const key = String(parsed.error.issues[0]?.path[0]);
    throw new UserError(setupMessages.wrongValue(`${place}.${key}`, expected[key] ?? expectedValues.name));
  }
  const { data } = parsed;
  const { input_price: input, output_price: output, cached_input_price: cachedInput } = data;
  const isWhole = input !== undefined && output !== undefined;
  if (!isWhole && (input ?? output ?? cachedInput) !== undefined) throw new UserError(setupMessages.halfPrice(place));
  return {
    id,
    place,
    keyVariable: data.api_key_env,
    addressVariable: data.api_base_env,
    settings: {
      model: data.model ?? id,
      temperature: data.temperature,
      maxTokens: data.max_tokens,
      reasoningEffort: data.reasoning_effort,
      extraBody: data.extra_body,
      price: isWhole ? { input, output, cachedInput } : undefined,
    },
  };
}

export async function readModelConfig(path: string): Promise<{ models: ConfiguredModel[]; warnings: Text[] }> {
  const file = basename(path);
  const { text, warnings } = await readSettingsFile(path);
  const config = readYaml(text, file) ?? {};
  const { models = {}, ...others } = isRecord(config) ? config : { models: config };
  if (models !== null && !isRecord(models)) {
    throw new UserError(setupMessages.wrongValue(`${file}: models`, expectedValues.section));
  }
  for (const key of Object.keys(others)) warnings.push(setupMessages.unknownKey(`${file}: ${key}`));
  const entries = Object.entries(models ?? {});
  return { models: entries.map(([id, entry]) => readEntry(id, entry, `${file}: models.${id}`, warnings)), warnings };
}
